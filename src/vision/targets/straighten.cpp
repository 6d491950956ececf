#include "vision/targets/straighten.h"

#include <algorithm>

#include "vision/geometry/focal_estimator.h"
#include "vision/sampling.h"
#include "vision/targets/pyramid.h"

namespace feltwork::vision {
namespace {

constexpr double overhang_share = 0.05;  // of the photo, by which a corner may lie outside it
constexpr double max_aspect = 16;
constexpr double sharpness = 1.5;      // prefers a finer level of the photo than tracking would
constexpr double max_focal_ratio = 2;  // to the usual focal length

// How far the sides' perspective must go before it says more of the focal length than the usual value does.
constexpr double telling_taper = 0.01;

bool are_usable(const Quad& corners, const Box& photo) {
  const Box allowed = photo.grown(overhang_share * photo.size());
  for (int corner = 0; corner < 4; ++corner) {
    if (!allowed.holds(corners[corner]) ||
        cross(side_of(corners, corner), side_of(corners, corner + 1)) <= 0) {
      return false;
    }
  }
  return true;
}

}  // namespace

// The map's first two columns are the picture's sides in space, but for the focal length. That is the one at
// which they meet squarely.
double aspect_from_perspective(int photo_width, int photo_height, const Quad& corners) {
  const Camera usual = FocalEstimator().camera(photo_width, photo_height);
  const Homography to_rays = affine(usual.principal_point(), {}, (1 / usual.focal_px) * Stretch{});
  const auto h = (to_rays * from_unit_square(corners)).h;
  const Point across{h[0], h[3]};
  const Point down{h[1], h[4]};
  const double taper = h[6] * h[7];
  const double doubt = telling_taper * length(across) * length(down);
  const double focal_squared =
      std::clamp((doubt * doubt - taper * dot(across, down)) / (doubt * doubt + taper * taper),
                 1 / (max_focal_ratio * max_focal_ratio), max_focal_ratio * max_focal_ratio);
  return std::sqrt((dot(across, across) + focal_squared * h[6] * h[6]) /
                   (dot(down, down) + focal_squared * h[7] * h[7]));
}

std::variant<GreyImage, Refusal> straighten(GreyView photo, const Quad& corners,
                                            std::optional<double> aspect) {
  if (const auto refusal = refusal_of_size(photo.width, photo.height)) {
    return *refusal;
  }
  if (!are_usable(corners, pixel_box(photo.width, photo.height))) {
    return Refusal::bad_corners;
  }
  const double ratio = aspect ? *aspect : aspect_from_perspective(photo.width, photo.height, corners);
  const bool is_possible = ratio > 1 / max_aspect && ratio < max_aspect;
  if (!is_possible) {
    return aspect ? Refusal::bad_size : Refusal::bad_corners;
  }
  const auto mean_side = [&](int side) {
    return (length(side_of(corners, side)) + length(side_of(corners, side + 2))) / 2;
  };
  const double sharpest_width = std::max(mean_side(0), ratio * mean_side(1));
  const double width = std::min(sharpest_width, max_straightened_side_px * std::min(1.0, ratio));
  GreyImage picture;
  picture.resize(std::lround(width), std::lround(width / ratio));
  if (const auto refusal = refusal_of_size(picture.width, picture.height)) {
    return *refusal;
  }
  Pyramid pyramid;
  pyramid.assign(photo);
  const int level =
      level_for_step(pyramid, std::sqrt(signed_area(corners) / picture.pixels.size()) / sharpness);
  const Homography to_photo = between(pixel_box(picture.width, picture.height).corners(), corners);
  warp(pyramid[level].view(), to_level(level) * to_photo, 1, picture);
  return picture;
}

}  // namespace feltwork::vision
