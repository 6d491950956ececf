#include "vision/targets/finder.h"

#include <algorithm>

#include "vision/targets/seeds.h"

namespace feltwork::vision {
namespace {

// The levels that are searched, coarsest first.
constexpr int min_searched_pixels = 10'000;
constexpr int max_searched_pixels = 2'200'000;

constexpr int features_per_level = 2400;
constexpr int min_per_cell = 3;
constexpr int max_per_cell = 14;
constexpr int seeds_per_level = 24;

constexpr double first_radius_px = 16;  // of the level
constexpr double growth = 1.7;
constexpr int growing_patches = 32;
constexpr double growing_evidence = 3;
constexpr int final_patches = 200;

constexpr double found_evidence = 40;
constexpr double found_share = 0.25;
constexpr double certain_share = 0.6;  // below it, the picture may be matching a repeat of its own pattern

int pixels_in(const PaddedImage& image) {
  return image.width() * image.height();
}

// A seed is good only near its place, so the picture is aligned over a square that widens while it agrees.
std::optional<Alignment> grow(const Picture& picture, const Pyramid& frame, const Seed& seed, int level) {
  Homography to_frame = inverse(to_level(level)) * seed.to_image;
  const Point middle = from_level(seed.place, level);
  for (double radius = first_radius_px * pixel_of(level);; radius *= growth) {
    const Box within = Box{middle, middle}.grown({radius, radius});
    const Alignment step = align(picture, frame, to_frame, {level, growing_patches, within});
    if (step.evidence < growing_evidence) {
      if (radius < 2 * first_radius_px * pixel_of(level)) {
        return std::nullopt;
      }
      break;
    }
    to_frame = step.to_frame;
    const Box reach = reach_in_frame(picture, frame, to_frame);
    if (reach.empty() || (within.holds(reach.low) && within.holds(reach.high))) {
      break;
    }
  }
  return align_downwards(picture, frame, to_frame, std::max(level, top_level_for(picture, frame, to_frame)),
                         final_patches);
}

bool is_found(const Alignment& alignment) {
  return alignment.evidence > found_evidence && alignment.agreed_share() > found_share;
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
  for (int level = std::ssize(features_) - 1; level >= 0 && !best; --level) {
    const int pixels = pixels_in(frame_[level]);
    if ((pixels < min_searched_pixels && level > 0) || pixels > max_searched_pixels) {
      continue;
    }
    for (const Seed& seed : find_seeds(target.landmarks, features_of(level), seeds_per_level)) {
      if (best &&
          length(to_level(best->to_frame(inverse(seed.to_image)(seed.place)), level) - seed.place) < 4) {
        continue;
      }
      auto grown = grow(target.picture, frame_, seed, level);
      if (grown && is_found(*grown) && (!best || grown->evidence > best->evidence)) {
        best = std::move(grown);
        if (best->agreed_share() > certain_share) {
          break;
        }
      }
    }
  }
  return best;
}

}  // namespace feltwork::vision
