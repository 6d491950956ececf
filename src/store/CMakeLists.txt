find_package(OpenSSL 3 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)

feltwork_library(store
  SOURCES base64.cpp database.cpp file.cpp sqlite.cpp sqlite_store.cpp
  USES OpenSSL::Crypto SQLite::SQLite3 Threads::Threads)
