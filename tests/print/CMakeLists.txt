feltwork_test(print SOURCES mat_test.cpp USES feltwork_scenes)
add_dependencies(test_print feltwork)
