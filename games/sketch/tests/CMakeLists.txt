feltwork_test(sketch_game SOURCES page_test.cpp sketch_test.cpp USES test_arena_table test_client PkgConfig::box2d)
