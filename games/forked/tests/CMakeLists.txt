feltwork_test(forked SOURCES forked_test.cpp USES test_arena_table)
