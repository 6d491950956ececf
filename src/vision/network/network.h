// A small convolutional network. docs/networks.md gives its file format.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "vision/network/block.h"

namespace feltwork::vision {

// One convolution or, with a depthwise filter before it, a residual block. The first cannot be a block.
struct Layer {
  Convolution convolution;
  std::optional<Depthwise> depthwise;

  int margin() const { return depthwise ? 1 : convolution.padding + convolution.overhang; }
  int size_from(int size) const { return depthwise ? size / depthwise->stride : convolution.size_from(size); }
};

// A further output: a convolution with a kernel of 1, on what a layer gives.
struct Branch {
  std::size_t after = 0;
  Convolution convolution;
};

class Network {
 public:
  static constexpr int most_channels = 1024;
  static constexpr int largest_kernel = 16;

  // There must be a layer, and each must fit the one before.
  explicit Network(std::vector<Layer> layers, std::vector<Branch> branches = {});

  // Takes one network from the front of `bytes`. Nothing if they do not start with a whole one.
  static std::optional<Network> take(std::span<const std::uint8_t>& bytes);

  const std::vector<Layer>& layers() const { return layers_; }
  const std::vector<Branch>& branches() const { return branches_; }
  int inputs() const { return layers_.front().convolution.inputs; }
  int outputs() const { return layers_.back().convolution.outputs; }

  // Room for an input, which the caller fills before each `run`. It must leave the last layer a pixel to work
  // on.
  Tensor input(int width, int height);

  // The outputs hold until the next `input`, and so do the branches'.
  Tensor run();
  const Tensor& branch_output(std::size_t branch) const { return branch_outputs_[branch]; }

 private:
  using Lines = std::vector<Convolution::Line>;

  Tensor room(std::size_t for_layer, int width, int height);
  void run_branches(std::size_t after, const Tensor& tensor);

  std::vector<Layer> layers_;
  std::vector<Branch> branches_;
  std::array<Lines, 2> rooms_;  // each layer reads one and writes the other
  Lines strip_;
  std::vector<Lines> branch_rooms_;
  std::vector<Tensor> branch_outputs_;
  Tensor input_;
};

}  // namespace feltwork::vision
