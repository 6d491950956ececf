#include "vision/head/viewer.h"

#include <utility>

namespace feltwork::vision {
namespace {

constexpr double face_mm = 145;         // the side of a grown person's box
constexpr Point eyes_in_box{0, -0.22};  // in its sides
constexpr double focal_in_sides = 0.8;  // of the frame's longer one: 64 degrees

// Someone who is first seen further from the camera's axis than this, in shares of their distance, is taken
// to be on their way in.
constexpr Point furthest_rest{0.2, 0.35};

constexpr double waits_s = 0.4;
constexpr double returns_in_s = 0.35;  // time constants
constexpr double catches_up_in_s = 0.12;
constexpr double arrived = 1e-4;

Point3 faded(Point3 point, double elapsed_s, double constant_s) {
  for (double& part : point) {
    part = std::abs(part) > arrived ? part * std::exp(-elapsed_s / constant_s) : 0;
  }
  return point;
}

}  // namespace

Point3 eye_place(const HeadBox& head, int frame_width, int frame_height) {
  const Camera camera{frame_width, frame_height, focal_in_sides * std::max(frame_width, frame_height)};
  const double mm_a_pixel = face_mm / head.size();
  const Point aside = mm_a_pixel * (camera.principal_point() - head.at(eyes_in_box));
  return {aside.x, aside.y, mm_a_pixel * camera.focal_px};
}

Point3 Viewer::lean(const std::optional<Point3>& eye, double time_s) {
  const double elapsed_s = time_s > time_s_ ? time_s - time_s_ : 0;
  time_s_ = time_s;
  const bool goes_on = std::exchange(was_seen_, eye.has_value()) && rest_;
  if (!eye) {
    return lean_ = time_s - seen_s_ < waits_s ? lean_ : faded(lean_, elapsed_s, returns_in_s);
  }
  seen_s_ = time_s;
  if (const auto [x, y, z] = *eye; !rest_) {
    const Point rest = std::exchange(has_rested_, true)
                           ? Point{x, y}
                           : Box{-z * furthest_rest, z * furthest_rest}.nearest_to({x, y});
    rest_ = {rest.x, rest.y, z};
  }
  trailing_ = faded(trailing_, elapsed_s, catches_up_in_s);
  for (std::size_t axis = 0; axis < lean_.size(); ++axis) {
    const double truth = ((*eye)[axis] - (*rest_)[axis]) / (*rest_)[2];
    trailing_[axis] = goes_on ? trailing_[axis] : lean_[axis] - truth;
    lean_[axis] = truth + trailing_[axis];
  }
  return lean_;
}

}  // namespace feltwork::vision
