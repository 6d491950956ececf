find_package(PkgConfig REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET GLOBAL cairo)

feltwork_library(print SOURCES canvas.cpp mat.cpp)
target_link_libraries(feltwork_print PRIVATE feltwork_vision PkgConfig::cairo)
