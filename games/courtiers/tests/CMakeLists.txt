feltwork_test(courtiers SOURCES courtiers_test.cpp real_cards_test.cpp USES test_real_table test_support)
