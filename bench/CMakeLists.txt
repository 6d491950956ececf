add_compile_options(${FELTWORK_COLD_OPTIONS})

add_executable(bench_host host.cpp)
target_link_libraries(bench_host PRIVATE test_client)
set_target_properties(bench_host PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(bench_busy_host busy_host.cpp)
target_link_libraries(bench_busy_host PRIVATE test_client)
set_target_properties(bench_busy_host PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(bench_real_cards real_cards.cpp)
target_link_libraries(bench_real_cards PRIVATE test_real_table)
set_target_properties(bench_real_cards PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(bench_arena arena.cpp)
target_link_libraries(bench_arena PRIVATE test_arena_table test_client)
set_target_properties(bench_arena PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(bench_devices devices.cpp)
target_link_libraries(bench_devices PRIVATE test_gadget)
set_target_properties(bench_devices PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

foreach(name playouts solver)
  add_executable(bench_${name} ${name}.cpp)
  target_link_libraries(bench_${name} PRIVATE feltwork_cards)
  target_include_directories(bench_${name} PRIVATE ${PROJECT_SOURCE_DIR})
  set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()

add_executable(bench_bots bots.cpp)
target_link_libraries(bench_bots PRIVATE test_support)
set_target_properties(bench_bots PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(bench_taught_decks taught_decks.cpp)
target_link_libraries(bench_taught_decks PRIVATE feltwork_frames feltwork_scenes)
set_target_properties(bench_taught_decks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Builds a peer as a library that `program` loads, and adds its path to `peers`.
macro(add_peer program name source)
  add_library(${name} MODULE ${source})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE ${ARGN})
  add_dependencies(${program} ${name})
  string(APPEND peers "\"$<TARGET_FILE:${name}>\",")
endmacro()

add_subdirectory(cards)
add_subdirectory(gestures)
add_subdirectory(head)
add_subdirectory(markers)
add_subdirectory(sketch)
add_subdirectory(targets)
