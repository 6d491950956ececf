find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)

feltwork_library(net
  SOURCES addresses.cpp api.cpp certificate.cpp eye_api.cpp files.cpp host_api.cpp http.cpp qr.cpp rate_limit.cpp server.cpp
          socket.cpp studio_api.cpp table_api.cpp tickets.cpp agent_api.cpp device_api.cpp gadget_link.cpp gadgets.cpp
          frame_fields.cpp raw_session.cpp level_api.cpp
  USES feltwork_print feltwork_studio OpenSSL::SSL PkgConfig::qrcodegen ZLIB::ZLIB)

file(MAKE_DIRECTORY ${FELTWORK_SHARE})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs/openapi.json ${FELTWORK_SHARE}/openapi.json SYMBOLIC)
install(FILES ${PROJECT_SOURCE_DIR}/docs/openapi.json DESTINATION share/feltwork)
