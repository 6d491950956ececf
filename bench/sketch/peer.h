// What a shared library exports so that `bench_sketch --peer LIBRARY.so` can give it our frames.
#pragma once

#include <cstdint>

extern "C" {

const char* peer_name();

// Traces a frame of RGBA pixels on the calling thread alone, and counts its black and its coloured shapes.
void peer_read(const std::uint8_t* pixels, int width, int height, int* fixed, int* movable);
}
