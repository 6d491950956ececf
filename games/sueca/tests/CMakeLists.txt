feltwork_test(sueca SOURCES sueca_test.cpp USES test_support)
