# Builds the web client into the share folder.
find_program(FELTWORK_NPM npm REQUIRED)
set(web ${PROJECT_SOURCE_DIR}/web)

set(packages ${web}/node_modules/.package-lock.json)
add_custom_command(OUTPUT ${packages}
  COMMAND ${FELTWORK_NPM} ci --no-audit --no-fund --loglevel=error
  DEPENDS ${web}/package.json ${web}/package-lock.json
  WORKING_DIRECTORY ${web}
  COMMENT "Installing the web client's packages"
  VERBATIM)
add_custom_target(web_packages DEPENDS ${packages})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${web}/plugins/* ${web}/public/* ${web}/src/* ${web}/texts/*)
file(GLOB game_texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/games/*/texts/*)
add_custom_command(OUTPUT ${FELTWORK_SHARE}/web/index.html
  COMMAND ${CMAKE_COMMAND} -E env FELTWORK_WEB_OUT=${FELTWORK_SHARE}/web
    FELTWORK_WASM=${PROJECT_BINARY_DIR}/wasm/vision.wasm ${FELTWORK_NPM} run --silent build -- --logLevel warn
  DEPENDS ${packages} ${sources} ${game_texts} ${web}/index.html ${web}/vite.config.ts
    ${PROJECT_BINARY_DIR}/wasm/vision.wasm
  WORKING_DIRECTORY ${web}
  COMMENT "Building the web client"
  VERBATIM)
add_custom_target(web DEPENDS ${FELTWORK_SHARE}/web/index.html)
add_dependencies(web web_packages vision_wasm)
add_dependencies(product web)

install(DIRECTORY ${FELTWORK_SHARE}/web DESTINATION share/feltwork)
