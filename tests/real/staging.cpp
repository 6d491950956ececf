#include "tests/real/staging.h"

namespace feltwork::tests {
namespace {

using vision::Homography;
using vision::Point;

constexpr double arm_radius_mm = 38;

vision::Quad arm_from(Point hand, Point shoulder) {
  const Point along = (1 / length(shoulder - hand)) * (shoulder - hand);
  const Point across = arm_radius_mm * Point{-along.y, along.x};
  const Point elbow = hand + 250 * along;
  return {hand + 0.6 * across, hand - 0.6 * across, elbow - across, elbow + across};
}

}  // namespace

Tripod::Tripod(scenes::Generator& generator, int width, int height)
    : camera{scenes::phone_camera(width, height)},
      pose{scenes::pose_at({.distance_mm = scenes::uniform(generator, 480, 560),
                            .tilt_degrees = scenes::uniform(generator, 10, 35),
                            .around_degrees = scenes::uniform(generator, 0, 360)})},
      to_picture{vision::plane_to_image(camera, pose) * Homography{{1, 0, 0, 0, -1, 0, 0, 0, 1}}} {}

vision::GreyImage Tripod::mat() const {
  static const scenes::Sheet sheet = scenes::printed_mat(print::Paper::a4);
  return scenes::film(sheet, camera, pose);
}

Homography placing(const Spot& spot, Point size_mm, double px_per_mm) {
  const double cosine = std::cos(spot.radians);
  const double sine = std::sin(spot.radians);
  const double step = 1 / px_per_mm;
  return Homography{{cosine, -sine, spot.place.x, sine, cosine, spot.place.y, 0, 0, 1}} *
         Homography{{step, 0, (step - size_mm.x) / 2, 0, step, (step - size_mm.y) / 2, 0, 0, 1}};
}

std::optional<std::size_t> rest_of(const Appearance& card, double time_s) {
  const auto moves = [&](const Slide& slide) {
    return time_s >= slide.from_s && time_s < slide.to_s + exposure_s;
  };
  if (std::ranges::any_of(card.slides, moves)) {
    return std::nullopt;
  }
  return std::ranges::count_if(card.slides, [&](const Slide& slide) { return slide.from_s <= time_s; });
}

Layers::Layers(const RealDeal& deal, double time_s) {
  for (const Appearance& card : deal.cards) {
    if (const auto rest = rest_of(card, time_s); card.is_there(time_s) && rest && above.empty()) {
      resting.emplace_back(&card, *rest);
    } else if (card.is_there(time_s)) {
      above.push_back(&card);
    }
  }
}

std::vector<vision::Quad> arms_at(const RealDeal& deal, double time_s) {
  std::vector<vision::Quad> arms;
  for (const Appearance& card : deal.cards) {
    // A hand holds its card's near end, and draws back once that lies.
    if (const Slide& slide = card.slides.front();
        card.is_held && time_s >= slide.from_s && time_s < slide.to_s + 0.5) {
      const Point back =
          (1 / length(slide.from.place - slide.to.place)) * (slide.from.place - slide.to.place);
      const Point hand =
          card.spot(time_s).place + (15 + 700 * std::max(0.0, time_s - slide.to_s - 0.1)) * back;
      arms.push_back(arm_from(hand, hand + back));
    }
  }
  for (const Slide& arm : deal.arms) {
    if (time_s >= arm.from_s && time_s < arm.to_s) {
      const Point hand = Appearance{"", {arm}}.spot(time_s).place;
      arms.push_back(arm_from(hand, hand + (length(arm.from.place) > 0 ? arm.from.place : arm.to.place)));
    }
  }
  return arms;
}

std::pair<int, int> span_of(const vision::Quad& shape, int y, int width) {
  double from = width;
  double to = 0;
  for (int side = 0; side < 4; ++side) {
    if (const double share = (y - shape[side].y) / vision::side_of(shape, side).y; share >= 0 && share <= 1) {
      from = std::min(from, shape[side].x + share * vision::side_of(shape, side).x);
      to = std::max(to, shape[side].x + share * vision::side_of(shape, side).x);
    }
  }
  return {static_cast<int>(std::max(0.0, from)), static_cast<int>(std::ceil(std::min<double>(to, width)))};
}

int gain_at(double time_s, double share_down) {
  const double lamp = static_cast<int>(time_s / 11) % 2 == 0 ? 1 : 0.55;
  return static_cast<int>(256 * lamp * (0.85 + 0.2 * std::sin(time_s / 2 + 2 * share_down)));
}

}  // namespace feltwork::tests
