# feltwork_fuzzer(NAME GUIDE [target...]) builds fuzz_NAME, led by the coverage of the library GUIDE.
function(feltwork_fuzzer name guide)
  add_executable(fuzz_${name} ${name}_fuzzer.cpp)
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(fuzz_${name} PRIVATE ${ARGN} ${guide})
  set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_compile_options(${guide} PRIVATE -fsanitize=fuzzer-no-link)
endfunction()

# Only the sanitizers' build has that coverage. scripts/fuzz runs them.
if(FELTWORK_FUZZ)
  feltwork_fuzzer(game feltwork_rules test_support)
  feltwork_fuzzer(gateway feltwork_devices)
  feltwork_fuzzer(tuio feltwork_devices)
endif()
