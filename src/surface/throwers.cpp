#include "surface/throwers.h"

#include <algorithm>
#include <numbers>

namespace feltwork::surface {

using vision::Point;

namespace {

// Blur hides a sliding card until it has almost stopped, so a short way has to tell.
constexpr double telling_travel_mm = 8;
constexpr double telling_offset_mm = 50;
constexpr double on_top_within_mm = 25;
constexpr Millis hidden_before_ms = 400;
constexpr double weight_of_the_angle = 0.4;
constexpr double clear_travel_mm = 25;
constexpr double weight_of_the_place = 0.7;
constexpr double share_of_the_old = 0.8;
constexpr double clearly_nearer = 0.8;

// No longer than 1, which it reaches at this length.
Point capped(Point vector, double full_length) {
  return (1 / std::max(length(vector), full_length)) * vector;
}

}  // namespace

Point bearing_of(const Thing& thing, const Surface& surface, Point middle) {
  // A card that was thrown onto another says nothing by its place.
  const bool is_on_another = std::ranges::any_of(surface.things(), [&](const Thing& other) {
    return other.is_spent && other.last_seen > thing.first_seen - hidden_before_ms &&
           length(other.place - thing.place) < on_top_within_mm;
  });
  return capped(thing.origin - thing.place, telling_travel_mm) +
         (is_on_another ? 0 : weight_of_the_place) * capped(thing.place - middle, telling_offset_mm);
}

void Throwers::learn(Point bearing, world::Seat seat) {
  sums_[seat] = share_of_the_old * sums_[seat] + bearing;
}

double Throwers::likeness(Point bearing, double radians, world::Seat seat, int seats) const {
  constexpr double weight_of_another_seat = 0.15;
  Point side;
  for (const auto& [other, sum] : sums_) {
    const double turn = 2 * std::numbers::pi * (seat - other) / seats;  // anticlockwise
    const Point turned = std::cos(turn) * sum + std::sin(turn) * Point{sum.y, -sum.x};
    side = side + (other == seat ? 1 : weight_of_another_seat) * turned;
  }
  side = capped(side, weight_of_another_seat);
  // A card mostly lands lengthwise to whoever threw it.
  const double across = dot(side, {std::cos(radians), std::sin(radians)});
  return dot(bearing, side) + weight_of_the_angle * (dot(side, side) - 2 * across * across);
}

bool Throwers::is_anothers(const Thing& thing, world::Seat seat) const {
  const Point bearing = capped(thing.origin - thing.place, clear_travel_mm);
  const auto own = sums_.find(seat);
  return own != sums_.end() && std::ranges::any_of(sums_, [&](const auto& other) {
           return dot(bearing, capped(other.second, 1) - capped(own->second, 1)) > clearly_nearer;
         });
}

}  // namespace feltwork::surface
