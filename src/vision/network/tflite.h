// Reads a TensorFlow Lite model that is built as BlazeFace is. docs/networks.md says which those are.
#pragma once

#include "vision/network/network.h"

namespace feltwork::vision {

// Its branches are the convolutions that make up the model's outputs, in their order. Nothing if the bytes
// are damaged, or the model is of another kind. Each side of an input must be even wherever a stride halves
// it.
std::optional<Network> network_from_tflite(std::span<const std::uint8_t> bytes);

}  // namespace feltwork::vision
