feltwork_test(pilotta SOURCES deal_test.cpp declarations_test.cpp scoring_test.cpp USES test_support)
