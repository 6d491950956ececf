feltwork_test(devices
  SOURCES command_test.cpp link_test.cpp receiver_test.cpp sending_test.cpp
  USES feltwork_devices feltwork_scenes Boost::json)
add_dependencies(test_devices feltwork)

feltwork_test(robot SOURCES nxt_test.cpp robot_test.cpp sketch_test.cpp USES feltwork_devices test_programs)
target_include_directories(test_robot PRIVATE fake_arduino)

add_subdirectory(motion)
