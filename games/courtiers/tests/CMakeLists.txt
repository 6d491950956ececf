feltwork_test(courtiers SOURCES courtiers_test.cpp USES test_support)
