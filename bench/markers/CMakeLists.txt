find_package(CLI11 REQUIRED)
find_package(Boost 1.81 REQUIRED COMPONENTS json)

add_executable(bench_markers contenders.cpp main.cpp pictures.cpp)
target_link_libraries(bench_markers PRIVATE feltwork_frames feltwork_scenes Boost::json CLI11::CLI11 ${CMAKE_DL_LIBS})
set_target_properties(bench_markers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(FELTWORK_WEB)
  add_dependencies(bench_markers vision_wasm)
endif()

# Each peer that is installed becomes a library with the interface of peer.h.
set(peers)

find_library(FELTWORK_APRILTAG apriltag)
if(FELTWORK_APRILTAG)
  foreach(decimation 2 1)
    add_peer(bench_markers peer_apriltag_${decimation} apriltag_peer.cpp ${FELTWORK_APRILTAG})
    target_compile_definitions(peer_apriltag_${decimation} PRIVATE DECIMATION=${decimation})
  endforeach()
endif()

find_path(FELTWORK_OPENCV_HEADERS opencv2/aruco/dictionary.hpp PATH_SUFFIXES opencv4)
if(FELTWORK_OPENCV_HEADERS)
  add_peer(bench_markers peer_opencv opencv_peer.cpp -lopencv_aruco -lopencv_core)
  target_include_directories(peer_opencv SYSTEM PRIVATE ${FELTWORK_OPENCV_HEADERS})
endif()

target_compile_definitions(bench_markers PRIVATE "FELTWORK_PEERS=${peers}"
  FELTWORK_SOURCE="${PROJECT_SOURCE_DIR}" FELTWORK_WASM="${PROJECT_BINARY_DIR}/wasm/vision.wasm")
