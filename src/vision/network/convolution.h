// One layer of a network. A fully connected layer is one whose kernel is as large as its input.
#pragma once

#include <array>
#include <vector>

#include "vision/network/tensor.h"

namespace feltwork::vision {

struct Convolution {
  // Outputs are worked out in panels of this many, so the last panel may have some to spare. They are 0.
  static constexpr int panel = 16;

  // The same for one output of each panel. It fills a cache line, and the widest vector.
  struct alignas(panel * sizeof(float)) Line {
    std::array<float, panel> values{};
  };

  int inputs = 0;  // channels, with any that the layer before has to spare
  int outputs = 0;
  int kernel = 1;
  int stride = 1;
  int padding = 0;
  bool rectifies = false;
  int overhang = 0;           // further padding, to the right and below
  bool adds = false;          // its sums start from what the output holds, and not from the biases
  bool clears_spares = true;  // which only a reader with a wider kernel than 1 needs
  std::vector<Line> biases;   // by panel
  std::vector<Line> weights;  // by panel, kernel row, kernel column and input

  int panels() const { return (outputs + panel - 1) / panel; }
  int taps() const { return kernel * kernel * inputs; }
  int size_from(int input_size) const { return (input_size + 2 * padding + overhang - kernel) / stride + 1; }

  // Makes room for them all, at 0.
  void clear_weights() {
    biases.assign(panels(), {});
    weights.assign(static_cast<std::size_t>(panels()) * taps(), {});
  }

  float& bias(int output) { return biases[output / panel].values[output % panel]; }

  // `place` counts through the kernel by rows.
  float& weight(int output, int place, int input) {
    return weights[output / panel * taps() + place * inputs + input].values[output % panel];
  }
};

// `input` must have the layer's padding and overhang round it, and `output` whole panels, aligned as a Line
// is.
void convolve(const Convolution& layer, const Tensor& input, const Tensor& output);

}  // namespace feltwork::vision
