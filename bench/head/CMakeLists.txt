add_executable(bench_head main.cpp)
target_link_libraries(bench_head PRIVATE feltwork_faces feltwork_frames ${CMAKE_DL_LIBS})
set_target_properties(bench_head PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(FELTWORK_WEB)
  add_dependencies(bench_head vision_wasm)
endif()

set(peers)
find_path(FELTWORK_OPENCV_OBJDETECT_HEADERS opencv2/objdetect.hpp PATH_SUFFIXES opencv4)
find_file(FELTWORK_HAAR_CASCADE haarcascade_frontalface_default.xml PATHS /usr/share/opencv4/haarcascades)
if(FELTWORK_OPENCV_OBJDETECT_HEADERS AND FELTWORK_HAAR_CASCADE)
  add_peer(bench_head peer_opencv_haar opencv_peer.cpp -lopencv_objdetect -lopencv_imgproc -lopencv_core)
  target_include_directories(peer_opencv_haar SYSTEM PRIVATE ${FELTWORK_OPENCV_OBJDETECT_HEADERS})
  target_compile_definitions(peer_opencv_haar PRIVATE FELTWORK_HAAR_CASCADE="${FELTWORK_HAAR_CASCADE}")
endif()

target_compile_definitions(bench_head PRIVATE "FELTWORK_PEERS=${peers}" FELTWORK_SOURCE="${PROJECT_SOURCE_DIR}"
  FELTWORK_WASM="${PROJECT_BINARY_DIR}/wasm/vision.wasm" FELTWORK_FACE_WEIGHTS="${FELTWORK_FACE_WEIGHTS}")
