# Only the sanitizers' build has the coverage that guides libFuzzer. scripts/fuzz runs it.
if(FELTWORK_FUZZ)
  add_executable(fuzz_game game_fuzzer.cpp)
  target_link_libraries(fuzz_game PRIVATE test_support)
  target_link_options(fuzz_game PRIVATE -fsanitize=fuzzer)
  target_compile_options(feltwork_rules PRIVATE -fsanitize=fuzzer-no-link)
endif()
