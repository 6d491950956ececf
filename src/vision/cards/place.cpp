#include "vision/cards/place.h"

#include "vision/order.h"

namespace feltwork::vision {

void keep_best(std::vector<Candidate>& candidates, double heights) {
  constexpr double alike_within = 1.8;
  sort_falling(candidates, &Candidate::odds);
  std::vector<Candidate> kept;
  for (const Candidate& candidate : candidates) {
    const double height = candidate.place.height();
    const auto is_same = [&](const Candidate& better) {
      return length(better.place.middle - candidate.place.middle) < heights * height &&
             better.place.height() < alike_within * height && height < alike_within * better.place.height();
    };
    if (std::ranges::none_of(kept, is_same)) {
      kept.push_back(candidate);
    }
  }
  candidates = std::move(kept);
}

bool overlap(const Place& one, const Place& other) {
  constexpr Box ink{{-0.22, -0.5}, {0.22, 0.5}};  // the indices of a fan are further apart than they are wide
  const Point apart = other.middle - one.middle;
  return ink.holds(inverse(one.axes())(apart)) || ink.holds(inverse(other.axes())(apart));
}

}  // namespace feltwork::vision
