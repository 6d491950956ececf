find_package(CLI11 REQUIRED)
find_package(Boost 1.81 REQUIRED COMPONENTS json)

add_executable(bench_targets contenders.cpp jobs.cpp main.cpp presses.cpp)
target_link_libraries(bench_targets PRIVATE feltwork_frames feltwork_scenes Boost::json CLI11::CLI11 ${CMAKE_DL_LIBS})
set_target_properties(bench_targets PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(FELTWORK_WEB)
  add_dependencies(bench_targets vision_wasm)
endif()

set(peers)
find_path(FELTWORK_OPENCV_VIDEO_HEADERS opencv2/video/tracking.hpp PATH_SUFFIXES opencv4)
if(FELTWORK_OPENCV_VIDEO_HEADERS)
  add_peer(bench_targets peer_opencv_targets opencv_peer.cpp
    -lopencv_calib3d -lopencv_core -lopencv_features2d -lopencv_imgproc -lopencv_video)
  target_include_directories(peer_opencv_targets SYSTEM PRIVATE ${FELTWORK_OPENCV_VIDEO_HEADERS})
endif()

target_compile_definitions(bench_targets PRIVATE "FELTWORK_PEERS=${peers}"
  FELTWORK_SOURCE="${PROJECT_SOURCE_DIR}" FELTWORK_WASM="${PROJECT_BINARY_DIR}/wasm/vision.wasm")
