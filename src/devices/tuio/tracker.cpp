#include "devices/tuio/tracker.h"

#include <algorithm>
#include <limits>
#include <numbers>

namespace feltwork::devices {
namespace {

constexpr double turn = 2 * std::numbers::pi;

// The diagonals cross at the marker's middle under any perspective.
TuioThing thing_of(const vision::Marker& marker, int width_px, int height_px) {
  const vision::Quad& corners = marker.corners;
  const vision::Point falling = corners[2] - corners[0];
  const vision::Point rising = corners[1] - corners[3];
  const vision::Point middle =
      corners[0] + cross(corners[3] - corners[0], rising) / cross(falling, rising) * falling;
  const vision::Point down = falling - rising;
  return {.symbol = marker.id,
          .x = static_cast<float>((middle.x + 0.5) / width_px),
          .y = static_cast<float>((middle.y + 0.5) / height_px),
          .angle = static_cast<float>(std::fmod(std::atan2(-down.x, down.y) + turn, turn))};
}

MovingObject moved(const MovingObject& before, TuioThing thing, double elapsed_s) {
  thing.session = before.thing.session;
  MovingObject after{thing};
  if (elapsed_s > 0) {
    after.x_speed = (thing.x - before.thing.x) / elapsed_s;
    after.y_speed = (thing.y - before.thing.y) / elapsed_s;
    after.spin = std::remainder(thing.angle - before.thing.angle, turn) / turn / elapsed_s;
    after.acceleration =
        (std::hypot(after.x_speed, after.y_speed) - std::hypot(before.x_speed, before.y_speed)) / elapsed_s;
    after.spin_acceleration = (after.spin - before.spin) / elapsed_s;
  }
  return after;
}

struct Pairing {
  float distance;
  std::size_t track;
  std::size_t sighting;
};

}  // namespace

std::vector<MovingObject> TuioTracker::follow(std::span<const vision::Marker> markers, int width_px,
                                              int height_px, double time_s) {
  std::vector<TuioThing> sightings;
  std::vector<Pairing> pairings;
  for (const vision::Marker& marker : markers) {
    const TuioThing& seen = sightings.emplace_back(thing_of(marker, width_px, height_px));
    for (std::size_t track = 0; track < tracks_.size(); ++track) {
      if (const TuioThing& known = tracks_[track].object.thing; known.symbol == seen.symbol) {
        pairings.push_back({std::hypot(seen.x - known.x, seen.y - known.y), track, sightings.size() - 1});
      }
    }
  }

  std::ranges::sort(pairings, {}, &Pairing::distance);
  std::vector<bool> is_found(tracks_.size());
  std::vector<bool> is_known(sightings.size());
  for (const auto& [distance, track, sighting] : pairings) {
    if (!is_found[track] && !is_known[sighting]) {
      is_found[track] = true;
      is_known[sighting] = true;
      const auto& [before, seen_s] = tracks_[track];
      tracks_[track] = {moved(before, sightings[sighting], time_s - seen_s), time_s};
    }
  }
  std::erase_if(tracks_, [&](const Track& track) { return time_s - track.seen_s > tuio_patience_s; });
  for (std::size_t sighting = 0; sighting < sightings.size(); ++sighting) {
    if (!is_known[sighting]) {
      next_session_ %= std::numeric_limits<std::int32_t>::max();
      sightings[sighting].session = next_session_++;
      tracks_.push_back({{sightings[sighting]}, time_s});
    }
  }

  std::vector<MovingObject> objects;
  objects.reserve(tracks_.size());
  for (const Track& track : tracks_) {
    objects.push_back(track.seen_s < time_s ? MovingObject{track.object.thing} : track.object);
  }
  return objects;
}

}  // namespace feltwork::devices
