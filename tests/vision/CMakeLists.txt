feltwork_library(scenes SOURCES mat_scene.cpp programs.cpp scene.cpp steadiness.cpp USES feltwork_print feltwork_vision)
target_include_directories(feltwork_scenes PUBLIC ${PROJECT_SOURCE_DIR})

# The browser tests feed its video to Chromium as a camera.
add_executable(render_mat_video render_mat_video.cpp)
target_link_libraries(render_mat_video PRIVATE feltwork_scenes)
set_target_properties(render_mat_video PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
