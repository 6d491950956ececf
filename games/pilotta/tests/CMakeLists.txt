feltwork_test(pilotta SOURCES bot_test.cpp deal_test.cpp declarations_test.cpp scoring_test.cpp USES test_support)
