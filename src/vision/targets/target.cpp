#include "vision/targets/target.h"

namespace feltwork::vision {
namespace {

constexpr Box whole{{0, 0}, {1, 1}};
constexpr double max_width_mm = 1e6;

}  // namespace

Homography Target::to_plane() const {
  const double step_mm = size_mm.x / picture.box().size().x;
  return affine(picture.box().middle(), {}, {{step_mm, 0}, {0, -step_mm}});
}

std::variant<Target, Refusal> prepare_target(GreyView image, double width_mm, const Box& ignored) {
  if (image.pixels == nullptr || image.stride < image.width) {
    return Refusal::bad_frame;
  }
  if (const auto refusal = refusal_of_size(image.width, image.height)) {
    return *refusal;
  }
  const bool is_possible = width_mm > 0 && width_mm < max_width_mm && whole.holds(ignored.low) &&
                           whole.holds(ignored.high) && ignored.area() < 1;
  if (!is_possible) {
    return Refusal::bad_size;
  }
  const Homography to_pixels = from_unit_square(pixel_box(image.width, image.height).corners());
  Picture picture(image, {to_pixels(ignored.low), to_pixels(ignored.high)});
  auto rating = rate(picture);
  if (!rating) {
    return Refusal::blank;
  }
  Landmarks landmarks = survey(picture);
  if (landmarks.all.empty()) {
    return Refusal::blank;
  }
  return Target{std::move(picture),
                std::move(landmarks),
                std::move(*rating),
                {width_mm, width_mm * image.height / image.width}};
}

}  // namespace feltwork::vision
