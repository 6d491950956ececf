#include "vision/head/head_patch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/head/head_patch.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "vision/sampling-inl.h"

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

double product_lanes(const float* one, const float* other, std::size_t count) {
  const Floats d;
  const std::size_t lanes = hn::Lanes(d);
  Vector even = all(0);
  Vector odd = all(0);
  for (std::size_t at = 0; at < count; at += 2 * lanes) {
    even = hn::MulAdd(hn::LoadU(d, one + at), hn::LoadU(d, other + at), even);
    odd = hn::MulAdd(hn::LoadU(d, one + at + lanes), hn::LoadU(d, other + at + lanes), odd);
  }
  return hn::GetLane(hn::SumOfLanes(d, hn::Add(even, odd)));
}

void add_lanes(float* sum, double share, const float* other, std::size_t count) {
  const Floats d;
  for (std::size_t at = 0; at < count; at += hn::Lanes(d)) {
    hn::StoreU(hn::MulAdd(all(share), hn::LoadU(d, other + at), hn::LoadU(d, sum + at)), d, sum + at);
  }
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {
namespace {

HWY_EXPORT(product_lanes);
HWY_EXPORT(add_lanes);

constexpr int most_steps = 10;
constexpr double settled_px = 0.01;   // of the patch
constexpr double longest_step = 0.3;  // in sides: after a longer one, the face is not there
constexpr double least_gain = 0.05;
constexpr double least_energy = 1e-6;

double product(const std::vector<float>& one, const std::vector<float>& other) {
  return HWY_DYNAMIC_DISPATCH(product_lanes)(one.data(), other.data(), one.size());
}

void add(std::vector<float>& sum, double share, const std::vector<float>& other) {
  HWY_DYNAMIC_DISPATCH(add_lanes)(sum.data(), share, other.data(), sum.size());
}

}  // namespace

HeadPatch::HeadPatch(int side_px, double span)
    : side_px_(side_px), span_(span), cut_(static_cast<std::size_t>(side_px) * side_px) {
  terms_.fill(cut_);
  gauges_.fill(cut_);
  const double middle = (side_px - 1) / 2.0;
  for (int at = 0; at < std::ssize(cut_); ++at) {
    const auto [row, column] = std::div(at, side_px);
    const Point place{column - middle, row - middle};
    weights_.push_back(std::max(0.0, 1 - dot(place, place) / (middle * middle)));
    terms_[level][at] = 1;
    terms_[slope_x][at] = place.x / side_px;
    terms_[slope_y][at] = place.y / side_px;
  }
  const float total = product(weights_, terms_[level]);
  for (float& weight : weights_) {
    weight /= total;
  }
}

void HeadPatch::take(const HeadCutter& cutter, const HeadBox& head) {
  level_ = HeadCutter::level_for(head.scaled(span_), side_px_);
  cutter.cut_grey(head.scaled(span_), side_px_, level_, terms_[itself]);
  add(terms_[itself], -product(weights_, terms_[itself]), terms_[level]);
  make_terms();
  make_gauges();
}

// The ends of rows get slopes that mean nothing, and have no weight.
void HeadPatch::make_terms() {
  const Picture& grey = terms_[itself];
  const float half_side = side_px_ / 2.F;
  for (int at = side_px_; at < std::ssize(grey) - side_px_; ++at) {
    const float across = half_side * (grey[at + 1] - grey[at - 1]);
    const float down = half_side * (grey[at + side_px_] - grey[at - side_px_]);
    terms_[shift_x][at] = across;
    terms_[shift_y][at] = down;
    terms_[growth][at] = across * terms_[slope_x][at] + down * terms_[slope_y][at];
    terms_[turn][at] = down * terms_[slope_x][at] - across * terms_[slope_y][at];
  }
}

// Weighted least squares, solved once for all later frames: Gauss-Jordan elimination leaves each gauge blind
// to every term but its own.
void HeadPatch::make_gauges() {
  for (int term = 0; term < terms; ++term) {
    std::ranges::transform(terms_[term], weights_, gauges_[term].begin(), std::multiplies{});
  }
  for (int term = 0; term < terms; ++term) {
    const double energy = product(gauges_[term], terms_[term]);
    for (float& value : gauges_[term]) {
      value *= energy > least_energy ? static_cast<float>(1 / energy) : 0;
    }
    for (int other = 0; other < terms; ++other) {
      if (other != term) {
        add(gauges_[other], -product(gauges_[other], terms_[term]), gauges_[term]);
      }
    }
  }
}

double HeadPatch::likeness_to_cut() const {
  float shared = 0;
  float own = 0;
  float others = 0;
  for (std::size_t at = 0; at < cut_.size(); ++at) {
    shared += weights_[at] * terms_[itself][at] * cut_[at];
    own += weights_[at] * terms_[itself][at] * terms_[itself][at];
    others += weights_[at] * cut_[at] * cut_[at];
  }
  return shared / std::sqrt(own * others + least_energy);
}

HeadPatch::Match HeadPatch::align(const HeadCutter& cutter, const HeadBox& guess) {
  HeadBox box = guess.scaled(span_);
  for (int step = 0; step < most_steps; ++step) {
    cutter.cut_grey(box, side_px_, level_, cut_);
    add(cut_, -product(weights_, cut_), terms_[level]);
    const double gain = product(gauges_[itself], cut_);
    const auto share = [&](Term term) { return product(gauges_[term], cut_) / std::max(gain, least_gain); };
    const HeadBox moved{{share(shift_x), share(shift_y)}, {1 + share(growth), share(turn)}};
    const double gap = gap_between({}, moved);
    if (gain < least_gain || !(gap < longest_step)) {
      return {guess, 0};
    }
    box = box.outward(moved.inward({}));
    if (gap * side_px_ < settled_px) {
      break;
    }
  }
  return {box.scaled(1 / span_), likeness_to_cut()};
}

}  // namespace feltwork::vision
#endif
