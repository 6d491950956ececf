add_executable(bench_sketch main.cpp)
target_link_libraries(bench_sketch PRIVATE feltwork_frames feltwork_scenes CLI11::CLI11 ${CMAKE_DL_LIBS})
set_target_properties(bench_sketch PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(FELTWORK_WEB)
  add_dependencies(bench_sketch vision_wasm)
endif()

set(peers)
find_path(FELTWORK_OPENCV_IMGPROC_HEADERS opencv2/imgproc.hpp PATH_SUFFIXES opencv4)
if(FELTWORK_OPENCV_IMGPROC_HEADERS)
  foreach(bare 0 1)
    add_peer(bench_sketch peer_opencv_sketch${bare} opencv_peer.cpp -lopencv_imgproc -lopencv_core)
    target_include_directories(peer_opencv_sketch${bare} SYSTEM PRIVATE ${FELTWORK_OPENCV_IMGPROC_HEADERS})
    target_compile_definitions(peer_opencv_sketch${bare} PRIVATE BARE=${bare})
  endforeach()
endif()

target_compile_definitions(bench_sketch PRIVATE "FELTWORK_PEERS=${peers}"
  FELTWORK_SOURCE="${PROJECT_SOURCE_DIR}" FELTWORK_WASM="${PROJECT_BINARY_DIR}/wasm/vision.wasm")
