// A residual block: each channel is filtered by itself, a convolution with a kernel of 1 mixes them, and the
// block's input is added.
#pragma once

#include "vision/network/convolution.h"

namespace feltwork::vision {

// With a stride of 2, it is padded only to the right and below, and what is added is the most of each two by
// two pixels. It has no biases: the convolution's can stand for them.
struct Depthwise {
  static constexpr int kernel = 3;
  static constexpr int places = kernel * kernel;

  int stride = 1;
  std::vector<Convolution::Line> weights;  // by panel, kernel row and kernel column

  float& weight(int channel, int place) {
    return weights[channel / Convolution::panel * places + place].values[channel % Convolution::panel];
  }
};

// `mixing` must add, and have no fewer outputs than inputs. Both tensors have whole panels, and `input` a
// pixel of padding. `strip` is memory to work in.
void run_block(const Depthwise& depthwise, const Convolution& mixing, const Tensor& input,
               const Tensor& output, std::vector<Convolution::Line>& strip);

}  // namespace feltwork::vision
