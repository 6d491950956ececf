feltwork_test(counter SOURCES counter_test.cpp USES test_support)
