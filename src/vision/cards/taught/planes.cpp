#include "vision/cards/taught/planes.h"

#include "vision/masks.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/cards/taught/planes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::taught::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Pixels = hn::CappedTag<std::uint32_t, ColourPyramid::min_side_px>;

// Returns the highest. A lane holds a pixel, and the last vector of a row overlaps the one before.
int keep_least_colour(ColourView frame, GreyImage& result) {
  const Pixels d;
  const hn::Rebind<std::uint8_t, Pixels> bytes;
  const int lanes = hn::Lanes(d);
  const auto byte = hn::Set(d, UINT8_MAX);
  auto highest = hn::Set(d, 1);
  for (int y = 0; y < frame.height; ++y) {
    std::uint8_t* row = result.row(y);
    for (int next = 0; next < frame.width; next += lanes) {
      const int x = std::min(next, frame.width - lanes);
      const auto pixels =
          hn::LoadU(d, reinterpret_cast<const std::uint32_t*>(frame.row(y) + colour_bytes * x));
      const auto least = hn::Min(hn::Min(hn::And(pixels, byte), hn::And(hn::ShiftRight<8>(pixels), byte)),
                                 hn::And(hn::ShiftRight<16>(pixels), byte));
      highest = hn::Max(highest, least);
      hn::StoreU(hn::TruncateTo(bytes, least), bytes, row + x);
    }
  }
  return static_cast<int>(hn::GetLane(hn::MaxOfLanes(d, highest)));
}

}  // namespace
}  // namespace feltwork::vision::taught::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision::taught {

HWY_EXPORT(keep_least_colour);

namespace {

constexpr int min_frame_side_px = 2 * ColourPyramid::min_side_px;
constexpr int max_searched_side_px = 1024;
constexpr int paper_reach_px = 2;

}  // namespace

bool Planes::assign(ColourView frame) {
  if (std::min(frame.width, frame.height) < min_frame_side_px ||
      !within_size_limit(frame.width, frame.height)) {
    return false;
  }
  colours.assign(frame);
  level = 0;
  while (level + 1 < colours.size() && std::max(frame.width, frame.height) >> level > max_searched_side_px) {
    ++level;
  }
  whiteness.resize(colours[level].width, colours[level].height);
  whitest = HWY_DYNAMIC_DISPATCH(keep_least_colour)(colours[level], whiteness);
  lightest = whiteness;
  grow(lightest, paper_reach_px);
  return true;
}

int Planes::paper_near(Point point) const {
  const Point within = box().nearest_to(point) + Point{0.5, 0.5};
  const int x = std::min(static_cast<int>(within.x) >> level, lightest.width - 1);
  const int y = std::min(static_cast<int>(within.y) >> level, lightest.height - 1);
  return lightest.view().row(y)[x];
}

}  // namespace feltwork::vision::taught
#endif
