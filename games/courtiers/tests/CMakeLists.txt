feltwork_test(courtiers SOURCES bot_test.cpp courtiers_test.cpp real_cards_test.cpp USES test_real_table test_support)
