#include "vision/network/block.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/network/block.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, Convolution::panel>;
using Vector = hn::Vec<Floats>;
constexpr int lanes = hn::MaxLanes(Floats());
constexpr int panel = Convolution::panel;
constexpr int kernel = Depthwise::kernel;

// One vector of channels along one row. The steps are in values.
struct Run {
  const float* input;  // the top left of the first window
  int input_step;
  int input_row_step;
  float* filtered;
  float* sums;
  int sum_step;
  int width;
};

// WebAssembly's own maximum minds NaNs, and takes several instructions.
HWY_INLINE Vector larger(Vector a, Vector b) {
  return hn::IfThenElse(hn::Lt(a, b), b, a);
}

// The weights stay in registers. Each column of three inputs is loaded once, and serves every window that
// holds it.
template <int Stride>
HWY_INLINE void filter_run(const float* weights, Vector bias, Run run) {
  const Floats d;
  Vector taps[Depthwise::places];
#pragma GCC unroll 9
  for (int place = 0; place < Depthwise::places; ++place) {
    taps[place] = hn::Load(d, weights + place * panel);
  }
  const auto at = [&](int column, int row) HWY_ATTR {
    return hn::Load(d, run.input + column * run.input_step + row * run.input_row_step);
  };
  const auto weighed = [&](int column, int tap) HWY_ATTR {
    const Vector upper = hn::MulAdd(at(column, 1), taps[kernel + tap], hn::Mul(at(column, 0), taps[tap]));
    return hn::MulAdd(at(column, 2), taps[2 * kernel + tap], upper);
  };
  Vector begun = hn::Add(weighed(0, 0), weighed(1, 1));
  Vector next = weighed(1, 0);
  for (int x = 0; x < run.width; ++x) {
    Vector filtered;
    Vector shortcut;
    if constexpr (Stride == 1) {
      filtered = hn::Add(begun, weighed(2, 2));
      begun = hn::Add(next, weighed(2, 1));
      next = weighed(2, 0);
      shortcut = at(1, 1);
    } else {
      filtered = hn::Add(hn::Add(weighed(0, 0), weighed(1, 1)), weighed(2, 2));
      shortcut = larger(larger(at(0, 0), at(1, 0)), larger(at(0, 1), at(1, 1)));
    }
    hn::Store(filtered, d, run.filtered);
    hn::Store(hn::Add(shortcut, bias), d, run.sums);
    run.input += Stride * run.input_step;
    run.filtered += run.input_step;
    run.sums += run.sum_step;
  }
}

// Filters the rows from `top` on, and starts their sums from the biases and the block's input.
void filter_strip(const Depthwise& depthwise, const Convolution& mixing, const Tensor& input, int top,
                  const Tensor& filtered, const Tensor& sums) {
  const Floats d;
  const int padding = depthwise.stride == 1 ? 1 : 0;
  for (int y = 0; y < sums.height; ++y) {
    const float* row = input.at(-padding, (top + y) * depthwise.stride - padding);
    for (int first = 0; first < mixing.outputs; first += lanes) {
      const Vector bias = hn::Load(d, &mixing.biases[first / panel].values[first % panel]);
      if (first >= mixing.inputs) {
        for (int x = 0; x < sums.width; ++x) {
          hn::Store(bias, d, sums.at(x, y) + first);
        }
        continue;
      }
      const float* weights =
          depthwise.weights[first / panel * Depthwise::places].values.data() + first % panel;
      const Run run{row + first,           input.pixel_step, input.row_step, filtered.at(0, y) + first,
                    sums.at(0, y) + first, sums.pixel_step,  sums.width};
      depthwise.stride == 1 ? filter_run<1>(weights, bias, run) : filter_run<2>(weights, bias, run);
    }
  }
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {

HWY_EXPORT(filter_strip);

// A strip of rows is mixed while it is still in the nearest cache.
void run_block(const Depthwise& depthwise, const Convolution& mixing, const Tensor& input,
               const Tensor& output, std::vector<Convolution::Line>& strip) {
  constexpr int strip_pixels = 64;
  const int rows = std::max(1, strip_pixels / std::max(1, output.width));
  const int row_step = output.width * input.pixel_step;
  strip.resize(std::max<std::size_t>(strip.size(), rows * row_step / Convolution::panel));
  for (int top = 0; top < output.height; top += rows) {
    const int height = std::min(rows, output.height - top);
    const Tensor filtered{reinterpret_cast<float*>(strip.data()), output.width, height, input.pixel_step,
                          row_step};
    const Tensor sums{output.at(0, top), output.width, height, output.pixel_step, output.row_step};
    HWY_DYNAMIC_DISPATCH(filter_strip)(depthwise, mixing, input, top, filtered, sums);
    convolve(mixing, filtered, sums);
  }
}

}  // namespace feltwork::vision
#endif
