# Installs the npm packages. The client is made from them, and one holds the face detector's weights.
find_program(FELTWORK_NPM npm REQUIRED)

set(FELTWORK_WEB_PACKAGES ${PROJECT_SOURCE_DIR}/web/node_modules/.package-lock.json)
set(FELTWORK_FACE_WEIGHTS
  ${PROJECT_SOURCE_DIR}/web/node_modules/@mediapipe/face_detection/face_detection_short_range.tflite)

# A build folder that has not run the command before leaves alone the packages that another has installed.
add_custom_command(OUTPUT ${FELTWORK_WEB_PACKAGES}
  COMMAND sh -c "test node_modules/.package-lock.json -nt package-lock.json -a node_modules/.package-lock.json -nt package.json || '${FELTWORK_NPM}' ci --no-audit --no-fund --loglevel=error"
  DEPENDS ${PROJECT_SOURCE_DIR}/web/package.json ${PROJECT_SOURCE_DIR}/web/package-lock.json
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/web
  COMMENT "Installing the npm packages"
  VERBATIM)
add_custom_target(web_packages DEPENDS ${FELTWORK_WEB_PACKAGES})
