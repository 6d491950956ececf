feltwork_test(eights SOURCES eights_test.cpp USES test_support)
