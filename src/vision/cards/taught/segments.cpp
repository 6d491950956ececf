#include "vision/cards/taught/segments.h"

#include <cstring>
#include <span>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/cards/taught/segments.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::taught::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Words = hn::CappedTag<std::int16_t, ColourPyramid::min_side_px>;
using Bytes = hn::Rebind<std::uint8_t, Words>;

constexpr int least_steepness = 18;  // a step of about six grey levels

HWY_INLINE hn::Vec<Words> widened(const std::uint8_t* pixels) {
  return hn::PromoteTo(Words(), hn::LoadU(Bytes(), pixels));
}

// Weighs three pixels in a line 1, 2 and 1.
HWY_INLINE hn::Vec<Words> around(const std::uint8_t* middle, int step) {
  return hn::Add(hn::Add(widened(middle - step), widened(middle + step)), hn::ShiftLeft<1>(widened(middle)));
}

// Both passes take the picture as one long row, and their last vector overlaps the one before.
void measure_slopes(GreyView image, SegmentMemory& memory) {
  const Words d;
  const int width = image.width;
  const int lanes = hn::Lanes(d);
  const int end = width * (image.height - 1) - 1;
  for (int next = width + 1; next < end; next += lanes) {
    const int at = std::min(next, end - lanes);
    const std::uint8_t* pixel = image.pixels + at;
    const auto across = hn::Sub(around(pixel + 1, width), around(pixel - 1, width));
    const auto down = hn::Sub(around(pixel + width, 1), around(pixel - width, 1));
    hn::StoreU(across, d, &memory.across[at]);
    hn::StoreU(down, d, &memory.down[at]);
    hn::StoreU(hn::Add(hn::Abs(across), hn::Abs(down)), d, &memory.steepness[at]);
  }
}

void mark_crests(GreyView lightest, int least_paper, SegmentMemory& memory) {
  const Words d;
  const int width = lightest.width;
  const int lanes = hn::Lanes(d);
  const int end = width * (lightest.height - 2);
  for (int next = 2 * width; next < end; next += lanes) {
    const int at = std::min(next, end - lanes);
    const std::int16_t* steepness = &memory.steepness[at];
    const auto upright =
        hn::Gt(hn::Abs(hn::LoadU(d, &memory.across[at])), hn::Abs(hn::LoadU(d, &memory.down[at])));
    const auto before = hn::IfThenElse(upright, hn::LoadU(d, steepness - 1), hn::LoadU(d, steepness - width));
    const auto after = hn::IfThenElse(upright, hn::LoadU(d, steepness + 1), hn::LoadU(d, steepness + width));
    const auto bar = hn::Max(hn::Max(before, hn::Sub(after, hn::Set(d, 1))), hn::Set(d, least_steepness));
    const auto is_crest = hn::And(hn::Gt(hn::LoadU(d, steepness), bar),
                                  hn::Gt(widened(lightest.pixels + at), hn::Set(d, least_paper)));
    hn::StoreU(hn::DemoteTo(Bytes(), hn::IfThenElseZero(is_crest, hn::Set(d, 1))), Bytes(),
               &memory.crests[at]);
  }
}

}  // namespace
}  // namespace feltwork::vision::taught::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision::taught {

HWY_EXPORT(measure_slopes);
HWY_EXPORT(mark_crests);

namespace {

constexpr int rim_px = 2;
constexpr double dimmest_paper_share = 0.25;  // of the whitest thing in the frame
constexpr double min_turn_cosine = 0.87;
constexpr int min_crests = 6;
constexpr double max_bow_px = 0.8;
constexpr double max_bow_share = 0.012;  // of the length, on top of that
constexpr double slope_per_grey_level = 3;
constexpr std::size_t max_segments = 400;

struct Crest {
  Point place;
  Point slope;
};

// Follows crests while they face one way.
class Tracer {
 public:
  Tracer(int width, SegmentMemory& memory) : width_(width), memory_(memory) {}

  std::span<const Crest> chain_from(int seed) {
    chain_.clear();
    facing_ = {};
    take(seed);
    walk(seed, -1);
    std::ranges::reverse(chain_);
    walk(seed, 1);
    return chain_;
  }

 private:
  Point slope_at(int pixel) const { return {1.0 * memory_.across[pixel], 1.0 * memory_.down[pixel]}; }

  // The edge lies at the top of the parabola through three pixels across it.
  void take(int pixel) {
    const Point slope = slope_at(pixel);
    const bool is_upright = std::abs(slope.x) > std::abs(slope.y);
    const std::int16_t* steepness = &memory_.steepness[pixel];
    const int step = is_upright ? 1 : width_;
    const double offset =
        0.5 * (steepness[step] - steepness[-step]) / (2 * steepness[0] - steepness[step] - steepness[-step]);
    const int row = pixel / width_;
    const Point middle{1.0 * (pixel - row * width_), 1.0 * row};
    chain_.push_back({middle + (is_upright ? Point{offset, 0} : Point{0, offset}), slope});
    facing_ = facing_ + slope;
    memory_.crests[pixel] = 0;
  }

  bool continues(int pixel) const {
    if (memory_.crests[pixel] == 0) {
      return false;
    }
    const Point slope = slope_at(pixel);
    const double agreement = dot(slope, facing_);
    return agreement > 0 && agreement * agreement >
                                min_turn_cosine * min_turn_cosine * dot(slope, slope) * dot(facing_, facing_);
  }

  // Steps over a gap of one pixel. The clear rim keeps it within the picture.
  void walk(int pixel, int sense) {
    for (int gap = 0; gap < rim_px; ++gap) {
      const bool is_upright = std::abs(facing_.x) > std::abs(facing_.y);
      const int aside = is_upright ? 1 : width_;
      pixel += sense * (is_upright ? (facing_.x > 0 ? -width_ : width_) : (facing_.y > 0 ? 1 : -1));
      for (const int next : {pixel, pixel - aside, pixel + aside}) {
        if (continues(next)) {
          take(next);
          pixel = next;
          gap = -1;
          break;
        }
      }
    }
  }

  int width_;
  SegmentMemory& memory_;
  std::vector<Crest> chain_;
  Point facing_;
};

Segment line_through(std::span<const Crest> chain, const Planes& planes) {
  const double share = 1.0 / chain.size();
  Point middle;
  Point slope;
  for (const Crest& crest : chain) {
    middle = middle + share * crest.place;
    slope = slope + share * crest.slope;
  }
  const Point chord = chain.back().place - chain.front().place;
  Point direction;
  for (const Crest& crest : chain) {
    direction = direction + dot(crest.place - middle, chord) * (crest.place - middle);
  }
  direction = (1 / length(direction)) * direction;
  const Point from = middle + (dot(chain.front().place - middle, direction) - 0.5) * direction;
  return {from_level(from, planes.level), direction, (dot(chord, direction) + 1) * pixel_of(planes.level),
          length(slope) / slope_per_grey_level, planes.paper_near(from_level(middle, planes.level))};
}

// Cuts the chain where it bends.
void add_straight_parts(std::span<const Crest> chain, const Planes& planes, std::vector<Segment>& segments) {
  if (chain.size() < min_crests) {
    return;
  }
  const Point chord = chain.back().place - chain.front().place;
  const auto bow_of = [&](const Crest& crest) {
    return std::abs(cross(chord, crest.place - chain.front().place));
  };
  const auto bend = std::ranges::max_element(chain, {}, bow_of);
  if (bow_of(*bend) < (max_bow_px + max_bow_share * length(chord)) * length(chord)) {
    segments.push_back(line_through(chain, planes));
    return;
  }
  add_straight_parts({chain.begin(), bend}, planes, segments);
  add_straight_parts({bend + 1, chain.end()}, planes, segments);
}

void find_crests(const Planes& planes, SegmentMemory& memory) {
  const std::vector<std::uint8_t>& pixels = planes.whiteness.pixels;
  memory.across.resize(pixels.size());
  memory.down.resize(pixels.size());
  memory.steepness.resize(pixels.size());
  memory.crests.assign(pixels.size(), 0);
  HWY_DYNAMIC_DISPATCH(measure_slopes)(planes.whiteness.view(), memory);
  HWY_DYNAMIC_DISPATCH(mark_crests)(planes.lightest.view(), dimmest_paper_share * planes.whitest, memory);
  for (int y = 1; y < planes.whiteness.height; ++y) {
    std::fill_n(&memory.crests[y * planes.whiteness.width - rim_px], 2 * rim_px, 0);
  }
}

}  // namespace

std::vector<Segment> find_segments(const Planes& planes, SegmentMemory& memory) {
  find_crests(planes, memory);
  std::vector<Segment> segments;
  Tracer tracer(planes.whiteness.width, memory);
  const std::uint8_t* first = memory.crests.data();
  const std::uint8_t* end = first + memory.crests.size();
  for (const auto* seed = first;
       (seed = static_cast<const std::uint8_t*>(std::memchr(seed, 1, end - seed))) != nullptr;) {
    add_straight_parts(tracer.chain_from(static_cast<int>(seed - first)), planes, segments);
  }
  const auto weakest =
      segments.begin() + static_cast<std::ptrdiff_t>(std::min(segments.size(), max_segments));
  std::ranges::partial_sort(segments, weakest, std::greater{}, &Segment::strength);
  segments.erase(weakest, segments.end());
  return segments;
}

}  // namespace feltwork::vision::taught
#endif
