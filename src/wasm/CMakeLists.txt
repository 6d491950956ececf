# Compiles the vision library again, for the browser, into wasm/vision.wasm.
find_program(FELTWORK_WASM_COMPILER clang++-19 REQUIRED)
find_path(FELTWORK_HIGHWAY_HEADERS hwy/highway.h REQUIRED)
find_path(FELTWORK_EIGEN_HEADERS Eigen/Core PATH_SUFFIXES eigen3 REQUIRED)

# Highway's and FlatBuffers' headers lie among the host's own, which must stay off the path.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers} ${PROJECT_BINARY_DIR}/wasm)
file(CREATE_LINK ${FELTWORK_HIGHWAY_HEADERS}/hwy ${headers}/hwy SYMBOLIC)
file(CREATE_LINK ${FELTWORK_FLATBUFFERS_HEADERS}/flatbuffers ${headers}/flatbuffers SYMBOLIC)

get_target_property(sources feltwork_vision SOURCES)
get_target_property(options feltwork_vision COMPILE_OPTIONS)
list(FILTER sources EXCLUDE REGEX _weights)
list(REMOVE_ITEM options -pthread)
list(TRANSFORM sources PREPEND vision/)
set(machine --target=wasm32-wasi -msimd128 -mbulk-memory -mnontrapping-fptoint -O2)

set(own_sources card_exports.cpp foreground_exports.cpp frame_buffer.cpp head_exports.cpp marker_exports.cpp pose_result.cpp
  runtime.cpp sketch_exports.cpp target_exports.cpp taught_exports.cpp)
list(TRANSFORM own_sources PREPEND wasm/ OUTPUT_VARIABLE entry)

set(hot "sketch/|masks|network/network|cards/(card_reader|index|joining)|targets/(alignment|anchors|finder|seeds|overlay)|geometry/(polygon|consensus)")

set(objects)
foreach(source ${sources} ${entry})
  string(MAKE_C_IDENTIFIER ${source} name)
  set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}.o)
  # Phones download the module, so it is made small, except where that was found to slow it.
  file(STRINGS ${PROJECT_SOURCE_DIR}/src/${source} kernels REGEX "^#include <hwy/highway.h>")
  set(effort -Os)
  if(kernels OR source MATCHES "^vision/(${hot})")
    set(effort -O2)
  elseif(source MATCHES "tflite|head_detector|_exports|deck_file")
    set(effort -Oz)
  endif()
  add_custom_command(OUTPUT ${object}
    COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${FELTWORK_WASM_COMPILER} ${machine} ${effort} ${options} -std=c++20 -fno-rtti
      -DNDEBUG -DHWY_COMPILE_ONLY_STATIC -I${PROJECT_SOURCE_DIR}/src -isystem ${headers}
      -isystem ${FELTWORK_EIGEN_HEADERS} -MD -MF ${object}.d -c ${PROJECT_SOURCE_DIR}/src/${source} -o ${object}
    DEPENDS ${PROJECT_SOURCE_DIR}/src/${source}
    DEPFILE ${object}.d
    COMMENT "Building WebAssembly object ${source}"
    VERBATIM)
  list(APPEND objects ${object})
endforeach()

set(module ${PROJECT_BINARY_DIR}/wasm/vision.wasm)
add_custom_command(OUTPUT ${module}
  COMMAND ${FELTWORK_WASM_COMPILER} ${machine} -mexec-model=reactor -Wl,--strip-all,--compress-relocations,--stack-first,-z,stack-size=262144
    ${objects} -o ${module}
  DEPENDS ${objects}
  COMMENT "Linking wasm/vision.wasm"
  VERBATIM)
add_custom_target(vision_wasm DEPENDS ${module})

# Linked into nothing: it puts the exports before clang-tidy and editors.
if(FELTWORK_TESTS)
  add_library(feltwork_wasm_exports OBJECT ${own_sources})
  target_link_libraries(feltwork_wasm_exports PRIVATE feltwork_vision)
endif()
