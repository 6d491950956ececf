feltwork_test(window SOURCES window_test.cpp USES test_arena_table)
