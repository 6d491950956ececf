find_package(CLI11 REQUIRED)

feltwork_library(bundled SOURCES bundled.cpp USES feltwork_table feltwork_pilotta)

add_executable(feltwork main.cpp replay.cpp serve.cpp simulate.cpp)
target_include_directories(feltwork PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(feltwork PRIVATE FELTWORK_VERSION="${PROJECT_VERSION}")
target_link_libraries(feltwork PRIVATE CLI11::CLI11 feltwork_bundled feltwork_net)
include(camera_commands.cmake OPTIONAL)

set_target_properties(feltwork PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
file(CREATE_LINK bin/feltwork ${PROJECT_BINARY_DIR}/feltwork SYMBOLIC)
add_dependencies(product feltwork)
