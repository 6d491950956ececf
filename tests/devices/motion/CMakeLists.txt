feltwork_test(motion SOURCES handling_test.cpp USES feltwork_motion)
