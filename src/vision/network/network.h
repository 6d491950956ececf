// A small convolutional network. docs/networks.md gives its file format.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "vision/network/convolution.h"

namespace feltwork::vision {

class Network {
 public:
  // Takes one network from the front of `bytes`. Nothing if they do not start with a whole one.
  static std::optional<Network> take(std::span<const std::uint8_t>& bytes);

  const std::vector<Convolution>& layers() const { return layers_; }

  // Room for an input, which the caller fills before each `run`. It must leave the last layer a pixel to work
  // on.
  Tensor input(int width, int height);

  // The outputs hold until the next `input`.
  Tensor run();

 private:
  Network() = default;

  Tensor room(std::size_t for_layer, int width, int height);

  std::vector<Convolution> layers_;
  std::array<std::vector<Convolution::Line>, 2> rooms_;  // each layer reads one and writes the other
  Tensor input_;
};

}  // namespace feltwork::vision
