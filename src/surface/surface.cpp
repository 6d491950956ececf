#include "surface/surface.h"

#include <algorithm>
#include <map>

namespace feltwork::surface {

using vision::Point;

namespace {

constexpr double still_within_mm = 2.5;
constexpr Millis at_rest_after_ms = 60;  // three frames of a webcam
constexpr Millis settled_after_ms = 450;
constexpr Millis in_sight_for_ms = 250;
constexpr Millis remembered_for_ms = 2000;
constexpr Millis covered_within_ms = 400;
constexpr Millis hidden_by_a_hand_for_ms = 1000;
constexpr Millis comes_anew_after_ms = 600;
constexpr double moved_away_mm = 40;
constexpr double covers_within_mm = 70;
constexpr double stopping_below = 120;  // mm a second
constexpr std::size_t most_things = 1000;
constexpr std::size_t most_anchors = 4;

Point middle_of(const Sighting& sighting) {
  const Point right{std::cos(sighting.radians), std::sin(sighting.radians)};
  return sighting.place + sighting.to_middle.x * right + sighting.to_middle.y * Point{-right.y, right.x};
}

// A thing is still for as long as any of its markers stays put, so a finger over the other changes nothing.
void update(Thing& thing, const std::vector<Sighting>& seen, Millis time) {
  const auto is_anchored = [&](const Sighting& sighting) {
    return std::ranges::any_of(
        thing.anchors, [&](Point anchor) { return length(anchor - sighting.place) < still_within_mm; });
  };
  if (std::ranges::none_of(seen, is_anchored)) {
    thing.anchors.clear();
    thing.still_since = time;
    thing.still_sightings = 0;
  }
  ++thing.still_sightings;
  const Point middle = middle_of(seen.front());
  if (thing.still_sightings == 1 && time - thing.last_seen >= comes_anew_after_ms) {
    thing.is_spent = false;
    thing.origin = middle;
    thing.first_seen = time;
  }
  thing.speed = time == thing.first_seen
                    ? 0
                    : 1000 * length(middle - thing.place) /
                          static_cast<double>(std::max<Millis>(time - thing.last_seen, 1));
  if (!thing.is_at_rest()) {
    thing.place = middle;
    thing.radians = seen.front().radians;
    thing.side_mm = seen.front().side_mm;
  }
  thing.last_seen = time;
  for (const Sighting& sighting : seen) {
    if (!is_anchored(sighting) && thing.anchors.size() < most_anchors) {
      thing.anchors.push_back(sighting.place);
    }
  }
  thing.is_spent = thing.is_spent && length(thing.place - thing.origin) < moved_away_mm;
}

bool has_lain_still(const Thing& thing) {
  return thing.is_at_rest() && thing.last_seen - thing.still_since >= settled_after_ms;
}

}  // namespace

bool Thing::is_at_rest() const {
  return last_seen - still_since >= at_rest_after_ms && still_sightings >= 3;
}

bool Thing::is_in_sight(Millis time) const {
  return time - last_seen < in_sight_for_ms;
}

void Surface::see(const std::string& source, std::span<const Sighting> sightings, Millis time) {
  forget(time);
  std::map<int, std::vector<Sighting>> by_marker;
  for (const Sighting& sighting : sightings) {
    by_marker[sighting.marker].push_back(sighting);
  }
  for (Thing& thing : things_) {
    if (const auto seen =
            thing.source == source ? by_marker.extract(thing.marker) : decltype(by_marker)::node_type{}) {
      update(thing, seen.mapped(), time);
    }
  }
  for (const auto& [marker, seen] : by_marker) {
    if (things_.size() < most_things) {
      const Point middle = middle_of(seen.front());
      update(things_.emplace_back(
                 Thing{.source = source, .marker = marker, .origin = middle, .first_seen = time}),
             seen, time);
    }
  }
}

void Surface::forget(Millis time) {
  std::vector<Thing> kept;
  std::ranges::copy_if(things_, std::back_inserter(kept), [&](const Thing& thing) {
    return time - thing.last_seen < remembered_for_ms || is_covered(thing);
  });
  things_ = std::move(kept);
}

// It went out of sight as the other came, and has not been seen since that lay down. One that had not settled
// may have been snatched back, so the other must have come at that very moment.
bool Surface::is_covered(const Thing& thing) const {
  const Millis within = thing.is_spent || has_lain_still(thing) ? hidden_by_a_hand_for_ms : covered_within_ms;
  return std::ranges::any_of(things_, [&](const Thing& other) {
    return other.marker != thing.marker && other.is_at_rest() && other.last_seen > thing.last_seen &&
           other.still_since + at_rest_after_ms >= thing.last_seen &&
           other.still_since < thing.last_seen + within &&
           length(other.place - thing.place) < covers_within_mm;
  });
}

bool Surface::is_present(const Thing& thing, Millis time) const {
  return thing.is_in_sight(time) || is_covered(thing);
}

bool Surface::has_settled_in_sight(const Thing& thing, Millis time) const {
  return thing.is_in_sight(time) && has_lain_still(thing);
}

bool Surface::is_settled(const Thing& thing, Millis time) const {
  if (thing.is_in_sight(time)) {
    return has_lain_still(thing);
  }
  return (thing.is_at_rest() || thing.speed < stopping_below) && is_covered(thing);
}

void Surface::spend(int marker) {
  for (Thing& thing : things_) {
    if (thing.marker == marker) {
      thing.is_spent = true;
      thing.origin = thing.place;
    }
  }
}

}  // namespace feltwork::surface
