#include "vision/network/convolution.h"

#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/network/convolution.cpp"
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

// Where a tile's pixels are read and written. The last tile repeats its last pixel.
template <int Pixels>
struct Tile {
  std::array<const float*, Pixels> windows;
  std::array<float*, Pixels> results;
};

// Sums for `Vectors` vectors of outputs, from `first` on, at each pixel of the tile. They stay in registers,
// so each weight is loaded once a tile, and each input once for all the outputs.
template <int Pixels, int Vectors>
HWY_INLINE void convolve_tile(const Convolution& layer, int first, const Tile<Pixels>& tile, int row_step) {
  const Floats d;
  const int run = layer.kernel * layer.inputs;
  const int panel_step = layer.taps() * panel;
  const float* weights = layer.weights[first / panel * layer.taps()].values.data() + first % panel;
  const float* biases = layer.biases[first / panel].values.data() + first % panel;
  Vector sums[Pixels][Vectors];
#pragma GCC unroll 32
  for (int sum = 0; sum < Pixels * Vectors; ++sum) {
    const float* start = layer.adds ? tile.results[sum / Vectors] + first : biases;
    sums[sum / Vectors][sum % Vectors] = hn::Load(d, start + sum % Vectors * lanes);
  }
  for (int row = 0; row < layer.kernel; ++row) {
    const std::ptrdiff_t start = static_cast<std::ptrdiff_t>(row) * row_step;
#pragma GCC unroll 2
    for (std::ptrdiff_t tap = start; tap < start + run; ++tap, weights += panel) {
#pragma GCC unroll 32
      for (int sum = 0; sum < Pixels * Vectors; ++sum) {
        const int output = sum % Vectors * lanes;
        const Vector weight = hn::Load(d, weights + output / panel * panel_step + output % panel);
        Vector& total = sums[sum / Vectors][sum % Vectors];
        total = hn::MulAdd(hn::Set(d, tile.windows[sum / Vectors][tap]), weight, total);
      }
    }
  }
  const Vector least = hn::Set(d, layer.rectifies ? 0 : std::numeric_limits<float>::lowest());
#pragma GCC unroll 32
  for (int sum = 0; sum < Pixels * Vectors; ++sum) {
    const Vector total = sums[sum / Vectors][sum % Vectors];
    hn::Store(hn::IfThenElse(hn::Lt(total, least), least, total), d,
              tile.results[sum / Vectors] + first + sum % Vectors * lanes);
  }
}

// Works out the outputs from `from` to just short of `to`.
template <int Pixels, int Vectors>
HWY_NOINLINE void convolve_tiles(const Convolution& layer, const Tensor& input, const Tensor& output,
                                 int from, int to) {
  const int window_step = layer.stride * input.pixel_step;
  int x = 0;
  int y = 0;
  const float* window = input.at(-layer.padding, -layer.padding);
  float* result = output.values;
  for (int left = output.width * output.height; left > 0;) {
    Tile<Pixels> tile;
#pragma GCC unroll 32
    for (int pixel = 0; pixel < Pixels; ++pixel) {
      tile.windows[pixel] = window;
      tile.results[pixel] = result;
      if (--left > 0 && ++x < output.width) {
        window += window_step;
        result += output.pixel_step;
      } else if (left > 0) {
        x = 0;
        window = input.at(-layer.padding, ++y * layer.stride - layer.padding);
        result = output.at(0, y);
      }
    }
    for (int first = from; first < to; first += Vectors * lanes) {
      convolve_tile<Pixels, Vectors>(layer, first, tile, input.row_step);
    }
  }
}

// Tiles are as large as the registers allow: 32 of them with the widest vectors, and otherwise 16.
void convolve_lanes(const Convolution& layer, const Tensor& input, const Tensor& output) {
  const bool is_one_pixel = output.width * output.height == 1;
  const int all = layer.clears_spares ? layer.panels() * panel : (layer.outputs + lanes - 1) / lanes * lanes;
  if constexpr (lanes < panel) {
    if (is_one_pixel) {
      convolve_tiles<1, panel / lanes>(layer, input, output, 0, all);
      return;
    }
    const int in_pairs = all - all % (2 * lanes);
    convolve_tiles<5, 2>(layer, input, output, 0, in_pairs);
    if (in_pairs < all) {
      convolve_tiles<8, 1>(layer, input, output, in_pairs, all);
    }
  } else if (layer.panels() % 4 == 0) {
    (is_one_pixel ? convolve_tiles<1, 4> : convolve_tiles<5, 4>)(layer, input, output, 0, all);
  } else if (layer.panels() % 3 == 0) {
    convolve_tiles<5, 3>(layer, input, output, 0, all);
  } else if (layer.panels() % 2 == 0) {
    convolve_tiles<9, 2>(layer, input, output, 0, all);
  } else {
    convolve_tiles<9, 1>(layer, input, output, 0, all);
  }
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {

HWY_EXPORT(convolve_lanes);

void convolve(const Convolution& layer, const Tensor& input, const Tensor& output) {
  HWY_DYNAMIC_DISPATCH(convolve_lanes)(layer, input, output);
}

}  // namespace feltwork::vision
#endif
