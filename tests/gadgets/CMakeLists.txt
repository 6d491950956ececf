feltwork_test(gateway SOURCES dicebox_sketch_test.cpp link_command_test.cpp mesh_test.cpp protocol_test.cpp
  USES feltwork_devices test_programs)
target_include_directories(test_gateway PRIVATE ../devices/fake_arduino)
add_dependencies(test_gateway feltwork)

# The benchmark uses it too.
add_library(test_gadget STATIC gadget.cpp)
target_link_libraries(test_gadget PUBLIC test_client)

feltwork_test(gadgets SOURCES boards_test.cpp hosting_test.cpp skirmish_test.cpp table_test.cpp USES test_gadget)
