# Compiler settings, and the functions with which each folder declares its target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(FELTWORK_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Werror -Wno-missing-field-initializers)
add_compile_options(${FELTWORK_WARNINGS} -pthread)

# The build folder is laid out as an installation is, so the program finds its files in one way.
set(FELTWORK_SHARE ${PROJECT_BINARY_DIR}/share/feltwork)

# Everything that ./run needs.
add_custom_target(product ALL)

# feltwork_library(FOLDER SOURCES file... [USES target...]) declares the library feltwork_FOLDER.
function(feltwork_library folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_library(feltwork_${folder} STATIC ${arg_SOURCES})
  target_include_directories(feltwork_${folder} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  target_link_libraries(feltwork_${folder} PUBLIC ${arg_USES})
endfunction()

# feltwork_game(ID [SOURCES file... USES target...]) bundles the game in the current folder: its rules,
# texts, art and sounds, and its C++ steps, if it has any, as the library feltwork_ID.
function(feltwork_game id)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  if(arg_SOURCES)
    feltwork_library(${id} SOURCES ${arg_SOURCES} USES ${arg_USES})
    target_include_directories(feltwork_${id} PUBLIC ${PROJECT_SOURCE_DIR}/games)
  endif()
  file(MAKE_DIRECTORY ${FELTWORK_SHARE}/games)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${FELTWORK_SHARE}/games/${id} SYMBOLIC)
  install(DIRECTORY ./ DESTINATION share/feltwork/games/${id} REGEX "/tests$|[.](cpp|h|txt)$" EXCLUDE)
endfunction()

if(FELTWORK_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  include(GoogleTest)
endif()

# feltwork_test(NAME SOURCES file... [USES target...] [HOT]) declares the test program test_NAME. A HOT one runs
# long enough to be worth optimising in every build.
# Tests reach the built program as FELTWORK_PROGRAM and the checkout as FELTWORK_SOURCE.
function(feltwork_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "HOT" "" "SOURCES;USES")
  add_executable(test_${name} ${arg_SOURCES})
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(test_${name} PRIVATE ${arg_USES} GTest::gmock GTest::gtest_main rapidcheck)
  if(NOT arg_HOT)
    target_compile_options(test_${name} PRIVATE ${FELTWORK_COLD_OPTIONS})
  endif()
  target_compile_definitions(test_${name} PRIVATE
    FELTWORK_PROGRAM="${PROJECT_BINARY_DIR}/feltwork" FELTWORK_SOURCE="${PROJECT_SOURCE_DIR}")
  gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()
