find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)

feltwork_library(net
  SOURCES addresses.cpp api.cpp certificate.cpp eye_api.cpp files.cpp host_api.cpp http.cpp qr.cpp rate_limit.cpp server.cpp
          socket.cpp studio_api.cpp table_api.cpp tickets.cpp
  USES feltwork_print feltwork_studio OpenSSL::SSL PkgConfig::qrcodegen ZLIB::ZLIB)
