cmake_minimum_required(VERSION 3.25)
project(feltwork VERSION 0.1.0 DESCRIPTION "A mixed-reality game table" LANGUAGES CXX)

option(FELTWORK_TESTS "Build the tests and benchmarks" OFF)
option(FELTWORK_WEB "Build the web client and its WebAssembly" ON)

include(cmake/targets.cmake)

# So that a library found in one folder can be named in the next.
set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)

foreach(folder vision world rules cards bots store table print net)
  if(EXISTS ${PROJECT_SOURCE_DIR}/src/${folder}/CMakeLists.txt)
    add_subdirectory(src/${folder})
  endif()
endforeach()
add_subdirectory(games/pilotta)
add_subdirectory(src/cli)
if(FELTWORK_WEB AND EXISTS ${PROJECT_SOURCE_DIR}/src/wasm/CMakeLists.txt)
  add_subdirectory(src/wasm)
endif()
if(FELTWORK_TESTS)
  foreach(folder tests/vision tests/print bench/markers)
    if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
      add_subdirectory(${folder})
    endif()
  endforeach()
endif()
