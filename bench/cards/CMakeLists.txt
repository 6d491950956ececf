add_executable(bench_cards main.cpp)
target_link_libraries(bench_cards PRIVATE feltwork_frames test_programs CLI11::CLI11 ${CMAKE_DL_LIBS})
set_target_properties(bench_cards PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(FELTWORK_WEB)
  add_dependencies(bench_cards vision_wasm)
endif()

set(peers)
find_path(FELTWORK_OPENCV_DNN_HEADERS opencv2/dnn.hpp PATH_SUFFIXES opencv4)
if(FELTWORK_OPENCV_DNN_HEADERS)
  add_peer(bench_cards peer_opencv_dnn opencv_peer.cpp -lopencv_dnn -lopencv_core)
  target_include_directories(peer_opencv_dnn PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(peer_opencv_dnn SYSTEM PRIVATE ${FELTWORK_OPENCV_DNN_HEADERS})
endif()

target_compile_definitions(bench_cards PRIVATE "FELTWORK_PEERS=${peers}"
  FELTWORK_SOURCE="${PROJECT_SOURCE_DIR}" FELTWORK_WASM="${PROJECT_BINARY_DIR}/wasm/vision.wasm")
