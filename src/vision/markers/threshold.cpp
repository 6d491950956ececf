#include "vision/markers/threshold.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <span>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/markers/threshold.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, BitImage::word_bits>;
using Tiles = hn::Repartition<std::uint32_t, Bytes>;  // a lane holds one row of a tile
using ByteVector = hn::Vec<Bytes>;

constexpr std::uint8_t min_contrast = 8;  // grey levels

// A row of tiles: its pixels, padded to whole words, and each tile's extremes, repeated for each column.
struct Band {
  static constexpr int lines = tile_px + 2;

  std::uint8_t* memory;
  int pitch;

  std::uint8_t* pixels(int row) const { return memory + row * pitch + BitImage::word_bits; }
  std::uint8_t* lowest() const { return pixels(tile_px); }
  std::uint8_t* highest() const { return pixels(tile_px + 1); }
};

// Rotates each tile's four columns.
template <int Columns>
HWY_INLINE ByteVector rotated(ByteVector columns) {
  return hn::BitCast(Bytes(), hn::RotateRight<8 * Columns>(hn::BitCast(Tiles(), columns)));
}

void copy_rows(GreyView image, int top, int padded_width, Band band) {
  for (int row = 0; row < tile_px; ++row) {
    const std::uint8_t* source = image.row(std::min(top + row, image.height - 1));
    std::memcpy(band.pixels(row), source, image.width);
    std::memset(band.pixels(row) + image.width, source[image.width - 1], padded_width - image.width);
  }
}

void measure_tiles(Band band, int padded_width, std::uint8_t* reduced) {
  const Bytes d;
  const hn::Rebind<std::uint8_t, Tiles> one_a_tile;
  for (int x = 0; x < padded_width; x += hn::Lanes(d)) {
    const auto a = hn::LoadU(d, band.pixels(0) + x);
    const auto b = hn::LoadU(d, band.pixels(1) + x);
    const auto c = hn::LoadU(d, band.pixels(2) + x);
    const auto e = hn::LoadU(d, band.pixels(3) + x);
    auto low = hn::Min(hn::Min(a, b), hn::Min(c, e));
    auto high = hn::Max(hn::Max(a, b), hn::Max(c, e));
    low = hn::Min(low, rotated<2>(low));
    high = hn::Max(high, rotated<2>(high));
    low = hn::Min(low, rotated<1>(low));
    high = hn::Max(high, rotated<1>(high));
    hn::StoreU(low, d, band.lowest() + x);
    hn::StoreU(high, d, band.highest() + x);
    const auto middle = hn::BitCast(Tiles(), hn::AverageRound(low, high));
    hn::StoreU(hn::TruncateTo(one_a_tile, middle), one_a_tile, reduced + x / tile_px);
  }
  for (std::uint8_t* line : {band.lowest(), band.highest()}) {
    std::memcpy(line - tile_px, line, tile_px);
    std::memcpy(line + padded_width, line + padded_width - tile_px, tile_px);
  }
}

HWY_INLINE void store_bits(ByteVector pixels, ByteVector level, std::uint64_t* row, int x) {
  hn::StoreMaskBits(Bytes(), hn::Lt(pixels, level), reinterpret_cast<std::uint8_t*>(row) + x / 8);
}

// An edge must exceed an eighth of its light side, and the frame's grain. In the dark less will do, since the
// grain may be that of a brighter part.
HWY_INLINE ByteVector needed_contrast(ByteVector high, int grain) {
  const auto eighth = hn::ShiftRight<3>(high);
  const auto enough = hn::Add(hn::Add(eighth, hn::ShiftRight<2>(high)), hn::Set(Bytes(), min_contrast));
  return hn::Max(eighth, hn::Min(enough, hn::Set(Bytes(), grain)));
}

void compare_band(std::array<Band, 3> bands, int top, int grain, Thresholded& result) {
  const auto [above, band, below] = bands;
  const Bytes d;
  const int words = result.dark.words_per_row;
  std::uint64_t* dark = result.dark.row(top);
  std::uint64_t* darkest = result.darkest.row(top);
  for (int x = 0; x < words * BitImage::word_bits; x += hn::Lanes(d)) {
    auto low = hn::Set(d, UINT8_MAX);
    auto high = hn::Zero(d);
#pragma GCC unroll 3
    for (int column = x - tile_px; column <= x + tile_px; column += tile_px) {
      low = hn::Min(hn::Min(low, hn::LoadU(d, above.lowest() + column)),
                    hn::Min(hn::LoadU(d, band.lowest() + column), hn::LoadU(d, below.lowest() + column)));
      high = hn::Max(hn::Max(high, hn::LoadU(d, above.highest() + column)),
                     hn::Max(hn::LoadU(d, band.highest() + column), hn::LoadU(d, below.highest() + column)));
    }
    const auto contrast = hn::Sub(high, low);
    const auto has_edge = hn::Gt(contrast, needed_contrast(high, grain));
    const auto half = hn::AverageRound(low, high);
    const auto dark_level = hn::IfThenElseZero(has_edge, hn::Add(half, hn::ShiftRight<4>(contrast)));
    const auto darkest_level = hn::IfThenElseZero(has_edge, hn::AverageRound(low, half));
#pragma GCC unroll 4
    for (int row = 0; row < tile_px; ++row) {
      const auto pixels = hn::LoadU(d, band.pixels(row) + x);
      store_bits(pixels, dark_level, dark + row * words, x);
      store_bits(pixels, darkest_level, darkest + row * words, x);
    }
  }
}

void clear_padding(BitImage& bits, int width) {
  const std::uint64_t inside = (std::uint64_t{1} << (width % BitImage::word_bits)) - 1;
  for (int y = 0; y < bits.height; ++y) {
    bits.row(y)[bits.words_per_row - 1] &= inside;
  }
}

void threshold_bands(GreyView image, int grain, Thresholded& result) {
  constexpr int kept_bands = 3;
  const int padded_width = result.dark.words_per_row * BitImage::word_bits;
  const int pitch = padded_width + 2 * BitImage::word_bits;
  const int bands = result.reduced.height;
  result.scratch.resize(static_cast<std::size_t>(kept_bands * Band::lines + 1) * pitch);
  std::uint8_t* reduced_row = result.scratch.data() + kept_bands * Band::lines * pitch;
  const auto band = [&](int index) {
    const int slot = std::clamp(index, 0, bands - 1) % kept_bands;
    return Band{result.scratch.data() + slot * Band::lines * pitch, pitch};
  };
  for (int next = 0; next <= bands; ++next) {
    if (next < bands) {
      copy_rows(image, next * tile_px, padded_width, band(next));
      measure_tiles(band(next), padded_width, reduced_row);
      std::memcpy(result.reduced.row(next), reduced_row, result.reduced.width);
    }
    if (next > 0) {
      compare_band({band(next - 2), band(next - 1), band(next)}, (next - 1) * tile_px, grain, result);
    }
  }
  clear_padding(result.dark, image.width);
  clear_padding(result.darkest, image.width);
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {

HWY_EXPORT(threshold_bands);

namespace {

// The contrast that noise and fine texture reach within a window, judged by short runs of pixels spread over
// the picture. The cap is for pictures that hold little but markers.
int grain_of(GreyView image) {
  constexpr int across = 16;
  constexpr int run_px = 6;
  constexpr int window_to_run = 3;  // of their ranges, for white noise
  constexpr int min_grain = 14;
  constexpr int max_grain = 48;
  std::array<int, UINT8_MAX + 1> ranges{};
  for (int row = 0; row < across; ++row) {
    const std::uint8_t* pixels = image.row((2 * row + 1) * image.height / (2 * across));
    for (int column = 0; column < across; ++column) {
      const std::span run(pixels + column * (image.width - run_px) / (across - 1), run_px);
      ++ranges[std::ranges::max(run) - std::ranges::min(run)];
    }
  }
  int median = 0;
  for (int seen = ranges[0]; seen < across * across / 2; seen += ranges[median]) {
    ++median;
  }
  return std::clamp(window_to_run * median + min_grain / 2, min_grain, max_grain);
}

}  // namespace

void threshold(GreyView image, Thresholded& result) {
  result.reduced.resize((image.width + tile_px - 1) / tile_px, (image.height + tile_px - 1) / tile_px);
  for (BitImage* bits : {&result.dark, &result.darkest}) {
    bits->words_per_row = image.width / BitImage::word_bits + 1;
    bits->height = image.height;
    bits->words.resize(static_cast<std::size_t>(bits->words_per_row) * result.reduced.height * tile_px);
  }
  HWY_DYNAMIC_DISPATCH(threshold_bands)(image, grain_of(image), result);
}

}  // namespace feltwork::vision
#endif
