// What a shared library exports so that bench_head can run its face detector.
#pragma once

extern "C" {

const char* peer_name();

// Looks at red, green, blue and a spare byte for each pixel, on the calling thread alone. False if it sees no
// face; else `face` gets the x and y of the largest one's middle, and its size.
bool peer_find(const unsigned char* pixels, int width, int height, double* face);
}
