#include "vision/targets/seeds.h"

#include <algorithm>
#include <functional>
#include <numeric>

#include "vision/geometry/consensus.h"

#ifndef FELTWORK_SEEDS_ONCE
#define FELTWORK_SEEDS_ONCE
namespace feltwork::vision {
namespace {

constexpr float neighbourhood_px = 56;
constexpr int spare_matches = 16;  // so that a whole vector can be read at the last

// The matches by columns, from the top of the frame down. A stretch takes the picture to the frame.
struct Matches {
  int count = 0;
  std::vector<float> x, y, picture_x, picture_y, across_x, across_y, down_x, down_y, weight;

  Point in_frame(int match) const { return {x[match], y[match]}; }
  Point on_picture(int match) const { return {picture_x[match], picture_y[match]}; }
  Stretch stretch(int match) const {
    return {{across_x[match], across_y[match]}, {down_x[match], down_y[match]}};
  }
};

}  // namespace
}  // namespace feltwork::vision
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/targets/seeds.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, spare_matches>;
using Vector = hn::Vec<Floats>;

constexpr float min_distance_px = 3;
constexpr float miss_px = 2;
constexpr float miss_share = 0.25;     // of the distance
constexpr float stretch_share = 0.45;  // by which the two stretches may differ

HWY_INLINE Vector all(float value) {
  return hn::Set(Floats(), value);
}

HWY_INLINE Vector square(Vector x, Vector y) {
  return hn::MulAdd(x, x, hn::Mul(y, y));
}

// The sum of the weights of the matches from `first` on that support `own`. `votes` gets each one's.
float weigh_support(const Matches& matches, int own, int first, int end, float* votes) {
  const Floats d;
  const Stretch stretch = matches.stretch(own);
  const Vector max_difference = all(stretch_share * stretch_share *
                                    (dot(stretch.across, stretch.across) + dot(stretch.down, stretch.down)));
  Vector sum = all(0);
  for (int other = first; other < end; other += hn::Lanes(d)) {
    const auto gap = [&](const std::vector<float>& column)
                         HWY_ATTR { return hn::Sub(hn::LoadU(d, &column[other]), all(column[own])); };
    const Vector right = gap(matches.picture_x);
    const Vector down = gap(matches.picture_y);
    const Vector x = gap(matches.x);
    const Vector y = gap(matches.y);
    const Vector distance = square(x, y);
    const Vector miss =
        square(hn::MulAdd(right, all(stretch.across.x), hn::MulSub(down, all(stretch.down.x), x)),
               hn::MulAdd(right, all(stretch.across.y), hn::MulSub(down, all(stretch.down.y), y)));
    const auto placed =
        hn::Lt(miss, hn::MulAdd(distance, all(miss_share * miss_share), all(miss_px * miss_px)));
    Vector vote = all(0);
    if (!hn::AllFalse(d, placed)) {
      const Vector difference = hn::Add(square(gap(matches.across_x), gap(matches.across_y)),
                                        square(gap(matches.down_x), gap(matches.down_y)));
      const auto near = hn::And(hn::Gt(distance, all(min_distance_px * min_distance_px)),
                                hn::Lt(distance, all(neighbourhood_px * neighbourhood_px)));
      vote = hn::IfThenElseZero(hn::And(hn::And(placed, near), hn::Lt(difference, max_difference)),
                                hn::LoadU(d, &matches.weight[other]));
    }
    hn::StoreU(vote, d, votes + other);
    sum = hn::Add(sum, vote);
  }
  return hn::GetLane(hn::SumOfLanes(d, sum));
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {

HWY_EXPORT(weigh_support);

namespace {

constexpr float chance_likeness = 0.78;
constexpr int max_times_used = 2;  // a match that has supported so many seeds starts none
constexpr double seed_reach_px = 8;
constexpr double seed_tolerance_px = 2;

Matches match(const Landmarks& landmarks, std::span<const Feature> features) {
  Matches matches;
  const std::array columns{&matches.x,         &matches.y,        &matches.picture_x,
                           &matches.picture_y, &matches.across_x, &matches.across_y,
                           &matches.down_x,    &matches.down_y,   &matches.weight};
  for (std::vector<float>* column : columns) {
    column->resize(features.size() + spare_matches);
  }
  for (const Feature& feature : features) {
    const Neighbour best = landmarks.index.nearest(feature.descriptor);
    if (best.likeness <= chance_likeness) {
      continue;
    }
    const auto& [place, to_feature] = landmarks.all[best.number];
    const auto [across, down] = turn_towards(feature.direction) * to_feature;
    const double weight = best.likeness - chance_likeness;
    const std::array values{feature.place.x, feature.place.y, place.x, place.y, across.x,
                            across.y,        down.x,          down.y,  weight};
    for (std::size_t column = 0; column < columns.size(); ++column) {
      (*columns[column])[matches.count] = values[column];
    }
    ++matches.count;
  }
  return matches;
}

// The matches are roughly in order of height, by cells, so a match's neighbours lie in one run of them.
class Poll {
 public:
  explicit Poll(const Matches& matches) : matches_(matches), votes_(matches.x.size()) {}

  float support_for(int own) {
    const std::span heights = std::span(matches_.y).first(matches_.count);
    const auto first_from = [&](float y) {
      const auto row_of = [](float height) { return std::lrint(height) / KeypointDetector::cell_px; };
      return std::ranges::lower_bound(heights, row_of(y), {}, row_of) - heights.begin();
    };
    first_ = first_from(heights[own] - neighbourhood_px);
    end_ = first_from(heights[own] + neighbourhood_px + KeypointDetector::cell_px);
    return matches_.weight[own] +
           HWY_DYNAMIC_DISPATCH(weigh_support)(matches_, own, first_, end_, votes_.data());
  }

  std::vector<int> supporters_of(int own) {
    support_for(own);
    std::vector<int> supporters{own};
    for (int other = first_; other < end_; ++other) {
      if (votes_[other] > 0) {
        supporters.push_back(other);
      }
    }
    return supporters;
  }

 private:
  const Matches& matches_;
  std::vector<float> votes_;
  int first_ = 0;
  int end_ = 0;
};

Homography fit_seed(const Matches& matches, int own, std::span<const int> supporters) {
  std::vector<Correspondence> pairs;
  pairs.reserve(supporters.size());
  for (const int supporter : supporters) {
    pairs.push_back({matches.on_picture(supporter), matches.in_frame(supporter)});
  }
  const Homography alone = affine(matches.on_picture(own), matches.in_frame(own), matches.stretch(own));
  return consensus_near(alone, pairs, seed_reach_px, seed_tolerance_px).plane_to_image;
}

}  // namespace

std::vector<Seed> find_seeds(const Landmarks& landmarks, std::span<const Feature> features, int most) {
  const Matches matches = match(landmarks, features);
  Poll poll(matches);
  std::vector<std::pair<float, int>> ranking(matches.count);
  for (int own = 0; own < matches.count; ++own) {
    ranking[own] = {poll.support_for(own), own};
  }
  std::ranges::make_heap(ranking);
  std::vector<int> times_used(matches.count);
  std::vector<Seed> seeds;
  for (; !ranking.empty() && std::ssize(seeds) < most; ranking.pop_back()) {
    std::ranges::pop_heap(ranking);
    const int own = ranking.back().second;
    if (times_used[own] >= max_times_used) {
      continue;
    }
    const std::vector<int> supporters = poll.supporters_of(own);
    for (const int supporter : supporters) {
      ++times_used[supporter];
    }
    seeds.push_back({fit_seed(matches, own, supporters), matches.in_frame(own)});
  }
  return seeds;
}

}  // namespace feltwork::vision
#endif
