# Builds the web client into the share folder.
set(web ${PROJECT_SOURCE_DIR}/web)

# The tracker's npm package. It is built where it lies, so that `npm pack` finds it there.
set(tracker ${PROJECT_SOURCE_DIR}/packages/tracker)
set(card_weights ${PROJECT_SOURCE_DIR}/src/vision/cards/cards.weights)
file(GLOB tracker_sources CONFIGURE_DEPENDS ${tracker}/src/*)
add_custom_command(OUTPUT ${tracker}/dist/vision.wasm
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${tracker}/dist
  COMMAND ${web}/node_modules/.bin/tsc -p ${tracker}
  COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_BINARY_DIR}/wasm/vision.wasm ${card_weights}
    ${PROJECT_SOURCE_DIR}/src/vision/head/NOTICE ${tracker}/dist
  COMMAND ${CMAKE_COMMAND} -E copy ${FELTWORK_FACE_WEIGHTS} ${tracker}/dist/face.tflite
  DEPENDS ${FELTWORK_WEB_PACKAGES} ${tracker_sources} ${tracker}/tsconfig.json ${PROJECT_BINARY_DIR}/wasm/vision.wasm ${card_weights}
  COMMENT "Building the tracker's package"
  VERBATIM)
add_custom_target(tracker_package DEPENDS ${tracker}/dist/vision.wasm)
add_dependencies(tracker_package web_packages vision_wasm)
add_dependencies(product tracker_package)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${web}/plugins/* ${web}/public/* ${web}/src/* ${web}/texts/*)
file(GLOB game_texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/games/*/texts/*)
add_custom_command(OUTPUT ${FELTWORK_SHARE}/web/index.html
  COMMAND ${CMAKE_COMMAND} -E env FELTWORK_WEB_OUT=${FELTWORK_SHARE}/web
    FELTWORK_WASM=${PROJECT_BINARY_DIR}/wasm/vision.wasm ${FELTWORK_NPM} run --silent build -- --logLevel warn
  DEPENDS ${FELTWORK_WEB_PACKAGES} ${sources} ${tracker_sources} ${game_texts} ${web}/index.html ${web}/vite.config.ts
    ${PROJECT_BINARY_DIR}/wasm/vision.wasm ${card_weights}
  WORKING_DIRECTORY ${web}
  COMMENT "Building the web client"
  VERBATIM)
add_custom_target(web DEPENDS ${FELTWORK_SHARE}/web/index.html)
add_dependencies(web web_packages vision_wasm)
add_dependencies(product web)

install(DIRECTORY ${FELTWORK_SHARE}/web DESTINATION share/feltwork)
