#include "vision/targets/alignment.h"

#include <algorithm>
#include <span>

#include "vision/geometry/consensus.h"

namespace feltwork::vision {
namespace {

// Lengths are in the pixels of the level.
constexpr double tolerance_px = 1.3;
constexpr double max_doubt_px = 0.5;
constexpr double least_doubt_px = 0.1;  // what is left without any noise
constexpr double min_likeness = 0.7;
constexpr double ally_px = 1.4;
constexpr double ally_spacings = 2.2;
constexpr double min_ally_reach_px = 14;
constexpr double min_ally_gap_px = 4.5;  // nearer patches are much the same pixels
constexpr double clear_doubt_px = 0.12;
constexpr double faint_share = 0.3;

// What one patch adds to the evidence.
constexpr double least_gain = 1;
constexpr double most_gain = 4;
constexpr double miss_loss = 0.6;

constexpr double steering_share = 0.4;  // of the last pass's patches
constexpr double steering_evidence = 6;
constexpr double steering_area_px = 800;
constexpr double sharp_share = 0.6;  // a finer level that keeps less of the evidence is blurred, or noisy

bool is_good(const PatchMatch& match) {
  return match.likeness > min_likeness && match.doubt_px < max_doubt_px;
}

// A patch that matches by chance seldom has a neighbour that is shifted alike.
bool has_ally(const Layout& layout, std::span<const PatchMatch> matches, std::size_t own) {
  const Point middle = layout.middles[own];
  const double reach = std::max(min_ally_reach_px, ally_spacings * layout.spacing_px);
  std::size_t other =
      std::ranges::lower_bound(layout.middles, middle.x - reach, {}, &Point::x) - layout.middles.begin();
  for (; other < matches.size() && layout.middles[other].x < middle.x + reach; ++other) {
    const Point gap = layout.middles[other] - middle;
    const Point difference = matches[other].shift - matches[own].shift;
    if (dot(gap, gap) < reach * reach && dot(gap, gap) > min_ally_gap_px * min_ally_gap_px &&
        is_good(matches[other]) && dot(difference, difference) < ally_px * ally_px) {
      return true;
    }
  }
  return false;
}

double weight_of(const PatchMatch& match) {
  const double doubt = match.doubt_px / least_doubt_px;
  return 1 / (1 + doubt * doubt);
}

double gain_for(double likeness) {
  return std::lerp(least_gain, most_gain, (likeness - min_likeness) / (1 - min_likeness));
}

double quantile(std::vector<double> values, double share) {
  const auto place = values.begin() + static_cast<int>(share * values.size());
  std::ranges::nth_element(values, place);
  return values.empty() ? 0 : *place;
}

// A patch that is fainter than most of those found, and would have been vague at their level of noise, may
// have drowned in it. Its loss says nothing.
int count_missed(std::span<const PatchMatch> all, std::span<const PatchMatch> found) {
  std::vector<double> details;
  std::vector<double> noises;
  for (const PatchMatch& match : found) {
    details.push_back(match.detail);
    noises.push_back(match.detail * match.doubt_px);
  }
  const double bar = std::min(quantile(details, faint_share), quantile(noises, 0.5) / clear_doubt_px);
  const auto is_clear = [&](const PatchMatch& match) { return match.detail >= bar; };
  return std::ranges::count_if(all, is_clear) - std::ranges::count_if(found, is_clear);
}

}  // namespace

Box reach_in_frame(const Picture& picture, const Pyramid& frame, const Homography& to_frame) {
  const Quad corners = picture.box().corners();
  const bool crosses_horizon = std::ranges::any_of(
      corners, [&](Point corner) { return !(to_frame.depth(corner) * to_frame.depth(corners[0]) > 0); });
  return crosses_horizon ? frame.box() : overlap(frame.box(), box_around(mapped(to_frame, corners)));
}

int top_level_for(const Picture& picture, const Pyramid& frame, const Homography& to_frame) {
  const double area =
      picture.used_share() * std::min(reach_in_frame(picture, frame, to_frame).area(),
                                      std::abs(signed_area(mapped(to_frame, picture.box().corners()))));
  int level = 0;
  while (level < frame.coarsest() && area > steering_area_px * pixel_of(level + 1) * pixel_of(level + 1)) {
    ++level;
  }
  return level;
}

Alignment align(const Picture& picture, const Pyramid& frame, const Homography& guess, const Pass& pass) {
  const int level = pass.level;
  const Box region = overlap(reach_in_frame(picture, frame, guess), pass.within);
  if (region.empty()) {
    return {.to_frame = guess, .level = level};
  }
  const Box in_level{to_level(region.low, level), to_level(region.high, level)};
  return align(picture, frame, guess, level,
               lay_out(picture, frame[level].view(), to_level(level) * guess, in_level, pass.patches));
}

Alignment align(const Picture& picture, const Pyramid& frame, const Homography& guess, int level,
                Layout layout) {
  const Homography to_picture = inverse(to_level(level) * guess);
  std::vector<PatchMatch> matches(layout.middles.size());
  std::ranges::transform(layout.middles, matches.begin(), [&](Point middle) {
    return look_for(picture, frame[level].view(), to_picture, middle);
  });
  std::vector<Correspondence> pairs;
  std::vector<PatchMatch> paired;
  for (std::size_t index = 0; index < matches.size(); ++index) {
    const PatchMatch& match = matches[index];
    if (is_good(match) && has_ally(layout, matches, index)) {
      const Point middle = layout.middles[index];
      pairs.push_back({to_picture(middle), from_level(middle + match.shift, level), weight_of(match)});
      paired.push_back(match);
    }
  }
  const double tolerance = tolerance_px * pixel_of(level);
  auto [to_frame, agreed] = consensus_near(guess, pairs, patch_reach_px * pixel_of(level), tolerance);
  double gains = 0;
  std::vector<PatchMatch> found;
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    const double miss = length(to_frame(pairs[index].plane) - pairs[index].image) / tolerance;
    if (miss < 1) {
      gains += gain_for(paired[index].likeness) * (1 - miss * miss);
      found.push_back(paired[index]);
    }
  }
  const int missed = count_missed(matches, found);
  return {to_frame, std::move(agreed), missed, gains - miss_loss * missed, level, std::move(layout)};
}

Alignment align_downwards(const Picture& picture, const Pyramid& frame, const Homography& guess,
                          int top_level, int patches) {
  Alignment best{.to_frame = guess, .level = -1};
  for (int level = top_level; level >= 0; --level) {
    Alignment next =
        align(picture, frame, best.to_frame, {level, static_cast<int>(steering_share * patches)});
    if (next.evidence > std::max(steering_evidence, sharp_share * best.evidence)) {
      best = std::move(next);
    }
  }
  return best.level < 0 ? Alignment{guess} : align(picture, frame, best.to_frame, {best.level, patches});
}

}  // namespace feltwork::vision
