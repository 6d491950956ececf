add_executable(train_knack knack.cpp)
target_link_libraries(train_knack PRIVATE feltwork_cards)
target_include_directories(train_knack PRIVATE ${PROJECT_SOURCE_DIR})
set_target_properties(train_knack PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
