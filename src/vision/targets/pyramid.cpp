#include "vision/targets/pyramid.h"

#include <algorithm>
#include <bit>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/targets/pyramid.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, 64>;
using Pairs = hn::Repartition<std::uint16_t, Bytes>;

constexpr int rim_px = 64;  // room on either side of a line

// Weighs four neighbours 1, 3, 3 and 1.
HWY_INLINE hn::Vec<Bytes> mix(const std::uint8_t* a, const std::uint8_t* b, const std::uint8_t* c,
                              const std::uint8_t* e) {
  const Bytes d;
  const auto inner = hn::AverageRound(hn::LoadU(d, b), hn::LoadU(d, c));
  const auto outer = hn::AverageRound(hn::LoadU(d, a), hn::LoadU(d, e));
  return hn::AverageRound(inner, hn::AverageRound(inner, outer));
}

// Mixes the four rows from `top` down into a line, whose ends continue for two pixels.
HWY_INLINE void mix_rows(GreyView image, int top, std::uint8_t* line) {
  const auto row = [&](int offset) { return image.row(std::clamp(top + offset, 0, image.height - 1)); };
  const std::array rows{row(0), row(1), row(2), row(3)};
  for (int x = 0; x < image.width; x += hn::Lanes(Bytes())) {
    hn::StoreU(mix(rows[0] + x, rows[1] + x, rows[2] + x, rows[3] + x), Bytes(), line + x);
  }
  std::fill_n(line - 2, 2, line[0]);
  std::fill_n(line + image.width, 2, line[image.width - 1]);
}

void halve_rows(GreyView image, PaddedImage& half) {
  const hn::Rebind<std::uint8_t, Pairs> halved;
  std::vector<std::uint8_t> memory(image.width + 3 * rim_px);
  std::uint8_t* line = memory.data() + rim_px;
  const int width = half.width();
  for (int y = 0; y < half.height(); ++y) {
    mix_rows(image, 2 * y - 1, line);
    std::uint8_t* row = half.row(y);
    for (int x = 0; x < width; x += hn::Lanes(halved)) {
      const std::uint8_t* at = line + 2 * x;
      hn::StoreU(hn::TruncateTo(halved, hn::BitCast(Pairs(), mix(at - 1, at, at + 1, at + 2))), halved,
                 row + x);
    }
  }
}

// Each pixel mixes the four by four that start `lead` before it, so the picture moves by half a pixel.
void blur_rows(GreyView image, int lead, PaddedImage& result) {
  std::vector<std::uint8_t> memory(image.width + 3 * rim_px);
  std::uint8_t* line = memory.data() + rim_px;
  for (int y = 0; y < image.height; ++y) {
    mix_rows(image, y - lead, line);
    std::uint8_t* row = result.row(y);
    for (int x = 0; x < image.width; x += hn::Lanes(Bytes())) {
      const std::uint8_t* at = line + x - lead;
      hn::StoreU(mix(at, at + 1, at + 2, at + 3), Bytes(), row + x);
    }
  }
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {

HWY_EXPORT(halve_rows);
HWY_EXPORT(blur_rows);

namespace {

// Samples lie from half of this to all of it apart, in the pixels of the level that they are taken from.
constexpr double max_step_px = 1.25;

}  // namespace

void PaddedImage::resize(int width, int height) {
  width_ = width;
  height_ = height;
  pixels_.resize(static_cast<std::size_t>(width) * height + spare_bytes);
}

void PaddedImage::assign(GreyView image) {
  resize(image.width, image.height);
  for (int y = 0; y < height_; ++y) {
    std::memcpy(row(y), image.row(y), width_);
  }
}

void smooth(const PaddedImage& image, PaddedImage& scratch, PaddedImage& result) {
  scratch.resize(image.width(), image.height());
  result.resize(image.width(), image.height());
  HWY_DYNAMIC_DISPATCH(blur_rows)(image.view(), 1, scratch);
  HWY_DYNAMIC_DISPATCH(blur_rows)(scratch.view(), 2, result);
}

void Pyramid::assign(GreyView image) {
  finest_ = 0;
  box_ = pixel_box(image.width, image.height);
  levels_.resize(std::bit_width(static_cast<unsigned>(std::min(image.width, image.height) / min_side_px)));
  levels_[0].assign(image);
  for (int level = 1; level <= coarsest(); ++level) {
    levels_[level].resize(image.width >> level, image.height >> level);
    HWY_DYNAMIC_DISPATCH(halve_rows)(levels_[level - 1].view(), levels_[level]);
  }
}

void Pyramid::drop_levels_over(int side_px) {
  while (finest_ < coarsest() && std::max(levels_[finest_].width(), levels_[finest_].height()) > side_px) {
    levels_[finest_++] = {};
  }
}

int level_for_step(const Pyramid& pyramid, double step_px) {
  int level = pyramid.finest();
  while (level < pyramid.coarsest() && step_px > max_step_px * pixel_of(level)) {
    ++level;
  }
  return level;
}

}  // namespace feltwork::vision
#endif
