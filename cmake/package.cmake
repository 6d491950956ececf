# `cmake --install build` and `cpack --config build/CPackConfig.cmake`.
install(TARGETS feltwork DESTINATION bin)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/feltwork)
install(FILES src/vision/markers/codes/NOTICE DESTINATION share/doc/feltwork)
install(DIRECTORY docs examples DESTINATION share/doc/feltwork)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Feltwork authors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Phones join by QR code and show the game flat or in augmented reality,\nand bots fill the empty seats.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-ebgaramond, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libhwy-dev)
include(CPack)
