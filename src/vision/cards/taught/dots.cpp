#include "vision/cards/taught/dots.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/cards/taught/dots.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::taught::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, dot_step / 4>;

// Keeps four sums, so that none waits for the one before.
void dot_rows(const float* rows, std::span<const float> vector, std::span<float> results) {
  const Floats d;
  const std::size_t lanes = hn::Lanes(d);
  for (float& result : results) {
    const auto added = [&](hn::Vec<Floats> sum, std::size_t at) HWY_ATTR {
      return hn::MulAdd(hn::LoadU(d, rows + at), hn::LoadU(d, vector.data() + at), sum);
    };
    auto first = hn::Zero(d);
    auto second = first;
    auto third = first;
    auto fourth = first;
    for (std::size_t at = 0; at < vector.size(); at += 4 * lanes) {
      first = added(first, at);
      second = added(second, at + lanes);
      third = added(third, at + 2 * lanes);
      fourth = added(fourth, at + 3 * lanes);
    }
    result = hn::GetLane(hn::SumOfLanes(d, hn::Add(hn::Add(first, second), hn::Add(third, fourth))));
    rows += vector.size();
  }
}

}  // namespace
}  // namespace feltwork::vision::taught::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision::taught {

HWY_EXPORT(dot_rows);

void dots(const float* rows, std::span<const float> vector, std::span<float> results) {
  HWY_DYNAMIC_DISPATCH(dot_rows)(rows, vector, results);
}

}  // namespace feltwork::vision::taught
#endif
