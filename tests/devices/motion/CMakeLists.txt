feltwork_test(motion SOURCES gestures_test.cpp handling_test.cpp stroke_test.cpp warping_test.cpp
  USES feltwork_motion hwy::hwy)

feltwork_test(gesture_command SOURCES command_test.cpp USES feltwork_motion test_programs Boost::json)
add_dependencies(test_gesture_command feltwork)
