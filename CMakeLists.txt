cmake_minimum_required(VERSION 3.25)
project(feltwork VERSION 0.1.0 DESCRIPTION "A mixed-reality game table" LANGUAGES CXX)

option(FELTWORK_TESTS "Build the tests and benchmarks" OFF)
option(FELTWORK_FUZZ "With the tests, build the fuzzer" OFF)
set(FELTWORK_COLD_OPTIONS "" CACHE STRING "For code that takes longer to optimise than the tests spend in it")
option(FELTWORK_WEB "Build the web client" ON)

include(cmake/targets.cmake)
include(cmake/npm.cmake)

# So that a library found in one folder can be named in the next.
set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS scripts/folders.txt)
file(STRINGS scripts/folders.txt patterns REGEX "^[^#]")
foreach(pattern ${patterns})
  file(GLOB lists CONFIGURE_DEPENDS ${pattern}/CMakeLists.txt)
  foreach(list ${lists})
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endforeach()

foreach(target feltwork feltwork_devices feltwork_net feltwork_store feltwork_studio)
  target_compile_options(${target} PRIVATE ${FELTWORK_COLD_OPTIONS})
endforeach()

if(FELTWORK_WEB)
  include(cmake/web.cmake)
endif()
include(cmake/package.cmake)

if(FELTWORK_TESTS)
  add_subdirectory(tests)
  add_subdirectory(bench)
  add_subdirectory(training)
endif()

include(cmake/precompiled.cmake)
