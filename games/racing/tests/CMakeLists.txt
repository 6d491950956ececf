feltwork_test(racing SOURCES racing_test.cpp USES test_arena_table)
