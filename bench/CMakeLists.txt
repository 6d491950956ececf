add_executable(bench_host host.cpp)
target_link_libraries(bench_host PRIVATE test_client)
set_target_properties(bench_host PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(bench_real_cards real_cards.cpp)
target_link_libraries(bench_real_cards PRIVATE test_real_table)
set_target_properties(bench_real_cards PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(markers)
