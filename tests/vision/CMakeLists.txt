feltwork_library(scenes SOURCES following.cpp mat_scene.cpp picture_scene.cpp scene.cpp stage.cpp steadiness.cpp taught_scene.cpp
  drawing_motifs.cpp drawing_scene.cpp video_file.cpp
  USES PkgConfig::cairo feltwork_print feltwork_vision test_programs)
target_include_directories(feltwork_scenes PUBLIC ${PROJECT_SOURCE_DIR})

# The browser tests feed their videos to Chromium as a camera.
find_package(CLI11 REQUIRED)
foreach(program render_mat_video render_target_video)
  add_executable(${program} ${program}.cpp)
  target_link_libraries(${program} PRIVATE feltwork_scenes CLI11::CLI11)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()

find_package(Boost 1.81 REQUIRED COMPONENTS json)
find_package(hwy REQUIRED)
feltwork_test(vision
  SOURCES detector_test.cpp pose_test.cpp see_target_test.cpp see_test.cpp stages_test.cpp target_test.cpp
    target_tracker_test.cpp
  USES feltwork_scenes Boost::json hwy::hwy)
add_dependencies(test_vision feltwork)
feltwork_test(networks SOURCES joining_test.cpp network_test.cpp USES feltwork_vision Boost::json hwy::hwy)
feltwork_test(foreground SOURCES foreground_test.cpp USES feltwork_scenes)
feltwork_test(drawings SOURCES polygon_test.cpp sketch_test.cpp USES feltwork_scenes Boost::json hwy::hwy)
add_dependencies(test_drawings feltwork)
feltwork_test(taught SOURCES taught_test.cpp USES feltwork_scenes hwy::hwy)
add_dependencies(test_taught feltwork)

feltwork_library(faces SOURCES face_scene.cpp USES feltwork_vision test_programs)
add_executable(render_face_video render_face_video.cpp)
target_link_libraries(render_face_video PRIVATE feltwork_faces)
set_target_properties(render_face_video PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
feltwork_test(head SOURCES head_test.cpp USES feltwork_faces Boost::json)
add_dependencies(test_head feltwork)

if(FELTWORK_WEB)
  add_test(NAME WebAssembly.ReadsADrawing COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/wasm_sketch_test.mjs
    ${PROJECT_BINARY_DIR}/wasm/vision.wasm)
  add_test(NAME WebAssembly.FollowsAHead COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/wasm_head_test.mjs
    ${PROJECT_BINARY_DIR}/wasm/vision.wasm ${FELTWORK_FACE_WEIGHTS} $<TARGET_FILE:render_face_video>)
  add_test(NAME WebAssembly.IsTaughtADeck COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/taught_wasm_test.mjs
    ${PROJECT_BINARY_DIR}/wasm/vision.wasm)
  add_test(NAME WebAssembly.WatchesTheForeground COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/wasm_foreground_test.mjs
    ${PROJECT_BINARY_DIR}/wasm/vision.wasm)
  add_test(NAME WebAssembly.TracksTheMat COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/wasm_test.mjs
    ${PROJECT_BINARY_DIR}/wasm/vision.wasm $<TARGET_FILE:render_mat_video>)
  add_test(NAME WebAssembly.TracksAPicture COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/wasm_target_test.mjs
    ${PROJECT_BINARY_DIR}/wasm/vision.wasm $<TARGET_FILE:render_target_video>)
endif()
