find_package(CLI11 REQUIRED)

# The tests and benchmarks use these as well.
feltwork_library(bundled SOURCES bundled.cpp USES feltwork_pieces feltwork_pilotta feltwork_table)
feltwork_library(frames SOURCES ffmpeg.cpp frames.cpp jpeg_end.cpp orientation.cpp USES feltwork_vision)
feltwork_library(traces SOURCES traces.cpp USES feltwork_motion feltwork_store Boost::json)

add_executable(feltwork annotation.cpp gesture.cpp host_camera.cpp host_robot.cpp host_tuio.cpp link.cpp lint.cpp main.cpp print.cpp recognisers.cpp reference.cpp replay.cpp see.cpp serve.cpp simulate.cpp
  sketch_recogniser.cpp teach.cpp tuio.cpp)
target_include_directories(feltwork PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(feltwork PRIVATE FELTWORK_VERSION="${PROJECT_VERSION}")
target_link_libraries(feltwork PRIVATE CLI11::CLI11 PkgConfig::cairo feltwork_bundled feltwork_devices feltwork_frames feltwork_net feltwork_traces)

set_target_properties(feltwork PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
file(CREATE_LINK bin/feltwork ${PROJECT_BINARY_DIR}/feltwork SYMBOLIC)
add_dependencies(product feltwork)
