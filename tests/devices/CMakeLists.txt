feltwork_test(devices
  SOURCES command_test.cpp link_test.cpp receiver_test.cpp sending_test.cpp
  USES feltwork_devices feltwork_scenes Boost::json)
add_dependencies(test_devices feltwork)
