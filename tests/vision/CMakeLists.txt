feltwork_library(scenes SOURCES mat_scene.cpp scene.cpp steadiness.cpp USES feltwork_print feltwork_vision test_programs)
target_include_directories(feltwork_scenes PUBLIC ${PROJECT_SOURCE_DIR})

# The browser tests feed its video to Chromium as a camera.
add_executable(render_mat_video render_mat_video.cpp)
target_link_libraries(render_mat_video PRIVATE feltwork_scenes)
set_target_properties(render_mat_video PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(Boost 1.81 REQUIRED COMPONENTS json)
find_package(hwy REQUIRED)
feltwork_test(vision
  SOURCES detector_test.cpp pose_test.cpp see_test.cpp stages_test.cpp
  USES feltwork_scenes Boost::json hwy::hwy)
add_dependencies(test_vision feltwork)

if(TARGET vision_wasm)
  add_test(NAME WebAssembly.TracksTheMat COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/wasm_test.mjs
    ${PROJECT_BINARY_DIR}/wasm/vision.wasm $<TARGET_FILE:render_mat_video>)
endif()
