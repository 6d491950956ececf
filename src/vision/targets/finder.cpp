#include "vision/targets/finder.h"

#include <algorithm>

#include "vision/targets/patch.h"
#include "vision/targets/seeds.h"

namespace feltwork::vision {
namespace {

// The levels that are searched, coarsest first.
constexpr int min_searched_pixels = 10'000;
constexpr int max_searched_pixels = 2'200'000;

constexpr int features_per_level = 2100;
constexpr int min_per_cell = 3;
constexpr int max_per_cell = 14;
constexpr int seeds_per_level = 16;

constexpr double first_radius_px = 16;  // of the level
constexpr double growth = 1.7;
constexpr int growing_patches = 48;
constexpr double growing_evidence = 3;
constexpr int min_widenings = 2;
constexpr int max_polished_count = 4;  // of a level's seeds: a repeating pattern makes many grow
constexpr int final_patches = 260;
constexpr int max_polishings = 5;
constexpr double polishing_gain = 1.05;

constexpr double found_evidence = 50;
constexpr double found_share = 0.33;  // another issue of a magazine shares less
constexpr double sliver_share = 0.25;
constexpr double certain_share = 0.6;  // below it, the picture may be matching a repeat of its own pattern

int pixels_in(const PaddedImage& image) {
  return image.width() * image.height();
}

// Each better fit brings further patches within reach.
Alignment polish(const Picture& picture, const Pyramid& frame, const Homography& guess, int level) {
  Alignment best{guess};
  for (int round = 0; round < max_polishings; ++round) {
    const int top_level = std::max(level, top_level_for(picture, frame, best.to_frame));
    Alignment next = align_downwards(picture, frame, best.to_frame, top_level, final_patches);
    const bool gains = next.evidence > std::max(0.0, best.evidence) * polishing_gain;
    if (next.evidence > best.evidence) {
      best = std::move(next);
    }
    if (!gains) {
      break;
    }
  }
  return best;
}

// A seed is good only near its place, so the picture is aligned over a square that widens while it agrees.
std::optional<Homography> grow(const Picture& picture, const Pyramid& frame, const Seed& seed, int level) {
  Homography to_frame = inverse(to_level(level)) * seed.to_image;
  const Point middle = from_level(seed.place, level);
  double radius = first_radius_px * pixel_of(level);
  for (int widenings = 0;; ++widenings, radius *= growth) {
    const Box within = Box{middle, middle}.grown({radius, radius});
    const Alignment step = align(picture, frame, to_frame, {level, growing_patches, within});
    if (step.evidence < growing_evidence) {
      return widenings < min_widenings ? std::nullopt : std::optional(to_frame);
    }
    to_frame = step.to_frame;
    const Box reach = reach_in_frame(picture, frame, to_frame);
    if (reach.empty() || (within.holds(reach.low) && within.holds(reach.high))) {
      return to_frame;
    }
  }
}

bool explains(const Alignment& alignment, const Seed& seed, int level) {
  const Point on_picture = inverse(seed.to_image)(seed.place);
  return length(to_level(alignment.to_frame(on_picture), level) - seed.place) < patch_reach_px;
}

bool is_certain(const std::optional<Alignment>& alignment) {
  return alignment && alignment->agreed_share() > certain_share;
}

// A sliver of the picture at the frame's edge may be a chance likeness, and says little of where the rest
// lies.
bool is_found(const Alignment& alignment, const Picture& picture, const Pyramid& frame) {
  const double whole = std::abs(signed_area(mapped(alignment.to_frame, picture.box().corners())));
  const double in_frame = reach_in_frame(picture, frame, alignment.to_frame).area();
  return alignment.evidence > found_evidence && alignment.agreed_share() > found_share &&
         in_frame > sliver_share * std::min(whole, frame.box().area());
}

}  // namespace

void TargetFinder::look_at(GreyView frame) {
  has_frame_ = frame.pixels != nullptr && std::min(frame.width, frame.height) >= Pyramid::min_side_px &&
               frame.stride >= frame.width && within_size_limit(frame.width, frame.height);
  features_.clear();
  if (has_frame_) {
    frame_.assign(frame);
    features_.resize(frame_.coarsest() + 1);
  }
}

std::span<const Feature> TargetFinder::features_of(int level) {
  if (!features_[level]) {
    constexpr int cell_area = KeypointDetector::cell_px * KeypointDetector::cell_px;
    const int per_cell =
        std::clamp(features_per_level * cell_area / pixels_in(frame_[level]), min_per_cell, max_per_cell);
    const std::vector<Keypoint> keypoints = detector_.detect(frame_[level], per_cell);
    features_[level] = describe(detector_.smoothed(), keypoints);
  }
  return *features_[level];
}

std::optional<Alignment> TargetFinder::find(const Target& target) {
  std::optional<Alignment> best;
  for (int level = std::ssize(features_) - 1; level >= 0 && !is_certain(best); --level) {
    const int pixels = pixels_in(frame_[level]);
    if ((pixels < min_searched_pixels && level > 0) || pixels > max_searched_pixels) {
      continue;
    }
    int polished = 0;
    for (const Seed& seed : find_seeds(target.landmarks, features_of(level), seeds_per_level)) {
      if (is_certain(best) || polished == max_polished_count) {
        break;
      }
      const auto grown =
          best && explains(*best, seed, level) ? std::nullopt : grow(target.picture, frame_, seed, level);
      if (!grown) {
        continue;
      }
      ++polished;
      Alignment candidate = polish(target.picture, frame_, *grown, level);
      if (is_found(candidate, target.picture, frame_) && (!best || candidate.evidence > best->evidence)) {
        best = std::move(candidate);
      }
    }
  }
  return best;
}

}  // namespace feltwork::vision
