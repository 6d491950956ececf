#include "vision/targets/landmarks.h"

#include <algorithm>
#include <numbers>

namespace feltwork::vision {
namespace {

// Frames are searched at every halving of their size, so these sizes serve for any larger view too.
constexpr double least_side_px = 56;
constexpr double side_ratio = 1.26;
constexpr int sizes = 13;
constexpr int slanted_sizes = 9;
constexpr double max_enlargement = 1.3;

struct Slant {
  double squash;
  int directions;
};

constexpr std::array<Slant, 4> slants{{{1, 1}, {1.4, 4}, {1.9, 7}, {2.6, 10}}};

constexpr int features_per_view = 300;
constexpr int max_per_cell = 16;
constexpr int margin_px = 6;    // around the picture in a view
constexpr double clear_px = 3;  // a feature nearer its edge would be half table

PaddedImage render(const Picture& picture, const Homography& to_picture, Point size) {
  const Stretch stretch = stretch_at(to_picture, {});
  const int level = level_for_step(picture.pyramid(), length(stretch.across));
  GreyImage image;
  image.resize(size.x, size.y);
  const int taps = std::ceil(length(stretch.down) / length(stretch.across));
  warp(picture.pyramid()[level].view(), to_level(level) * to_picture, taps, image);
  PaddedImage padded;
  padded.assign(image.view());
  return padded;
}

}  // namespace

View view_of(const Picture& picture, double side_px, Point direction, double squash,
             KeypointDetector& detector) {
  const double scale = side_px / std::sqrt(picture.box().area());
  const Stretch stretch = Stretch{{scale, 0}, {0, scale / squash}} * turn_towards(direction);
  const Box around =
      box_around(mapped(affine({}, {}, stretch), picture.box().corners())).grown({margin_px, margin_px});
  const Homography to_picture = inverse(affine({}, -1 * around.low, stretch));
  const double cells = picture.used_share() * side_px * side_px / squash /
                       (KeypointDetector::cell_px * KeypointDetector::cell_px);
  const int per_cell = std::min<double>(max_per_cell, std::ceil(features_per_view / cells));
  std::vector<Keypoint> keypoints = detector.detect(render(picture, to_picture, around.size()), per_cell);

  const Point clear = clear_px * inverse(stretch).extent();
  const Box inside = picture.box().grown(-1 * clear);
  const Box ignored = picture.ignored().grown(2 * clear);
  std::erase_if(keypoints, [&](const Keypoint& keypoint) {
    const Point place = to_picture({keypoint.x, keypoint.y});
    return !inside.holds(place) || ignored.holds(place);
  });
  View view;
  for (const Feature& feature : describe(detector.smoothed(), keypoints)) {
    view.strengths.push_back(keypoints[view.landmarks.size()].strength);
    view.landmarks.push_back({to_picture(feature.place), inverse(turn_towards(feature.direction)) * stretch});
    view.descriptors.push_back(feature.descriptor);
  }
  return view;
}

Landmarks survey(const Picture& picture) {
  const double max_side = max_enlargement * std::sqrt(picture.box().area());
  KeypointDetector detector;
  std::vector<Landmark> landmarks;
  std::vector<Descriptor> descriptors;
  for (const auto [squash, directions] : slants) {
    double side_px = least_side_px;
    for (int size = 0; size < (squash > 1 ? slanted_sizes : sizes) && side_px < max_side; ++size) {
      for (int turn = 0; turn < directions; ++turn) {
        // Every other size looks from between the directions of its neighbours.
        const double radians = std::numbers::pi * (turn + size % 2 / 2.0) / directions;
        const View view = view_of(picture, side_px, {std::cos(radians), std::sin(radians)}, squash, detector);
        landmarks.insert(landmarks.end(), view.landmarks.begin(), view.landmarks.end());
        descriptors.insert(descriptors.end(), view.descriptors.begin(), view.descriptors.end());
      }
      side_px *= side_ratio;
    }
  }
  landmarks.resize(std::min<std::size_t>(landmarks.size(), DescriptorIndex::max_size));
  descriptors.resize(landmarks.size());
  return {std::move(landmarks), descriptors.empty() ? DescriptorIndex() : DescriptorIndex(descriptors)};
}

}  // namespace feltwork::vision
