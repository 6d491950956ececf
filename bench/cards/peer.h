// What a shared library exports so that `bench_cards --peer LIBRARY.so` can run our networks on it.
#pragma once

#include "vision/network/convolution.h"

extern "C" {

const char* peer_name();

// Prepares a network for batches of one size, and keeps a batch: by input, row, column and channel. Not
// timed.
void peer_prepare(const feltwork::vision::Convolution* layers, int layer_count, const float* inputs,
                  int batch, int width, int height);

// Runs the batch on the calling thread alone. Returns the first output of the first pixel of the first input.
float peer_run();
}
