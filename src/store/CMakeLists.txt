find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)

feltwork_library(store SOURCES database.cpp file.cpp sqlite.cpp sqlite_store.cpp USES SQLite::SQLite3 Threads::Threads)
