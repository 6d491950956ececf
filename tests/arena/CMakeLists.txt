add_library(test_arena_table STATIC arena_table.cpp props_scene.cpp)
target_link_libraries(test_arena_table PUBLIC feltwork_scenes test_support)

# The browser tests feed its video to Chromium as a camera.
add_executable(render_props_video render_props_video.cpp)
target_link_libraries(render_props_video PRIVATE test_arena_table CLI11::CLI11)
set_target_properties(render_props_video PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

feltwork_test(arena
  SOURCES motion_test.cpp physics_test.cpp real_things_test.cpp robot_test.cpp rules_test.cpp
  USES test_arena_table test_client)
