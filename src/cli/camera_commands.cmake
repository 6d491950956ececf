# Reading pictures is a library of its own, which the tests and benchmarks use too.
feltwork_library(frames SOURCES ffmpeg.cpp frames.cpp orientation.cpp USES feltwork_vision)
target_sources(feltwork PRIVATE annotation.cpp print.cpp see.cpp)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
target_link_libraries(feltwork PRIVATE feltwork_frames feltwork_print PkgConfig::cairo)
