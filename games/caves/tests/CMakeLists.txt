feltwork_test(caves SOURCES fighting_test.cpp items_test.cpp keeper_test.cpp match_test.cpp USES test_support)
