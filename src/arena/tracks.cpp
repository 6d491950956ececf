#include "arena/tracks.h"

#include "arena/props.h"

namespace feltwork::arena {
namespace {

constexpr Tick fresh_for = ticks_in(200);
constexpr Tick coasts_for = ticks_in(120);
constexpr Tick lost_after = ticks_in(300);
constexpr Tick still_after = ticks_in(400);
constexpr Tick gone_after = ticks_in(4000);
constexpr double smoothing_s = 0.08;

// Of the filtered stance, at a body's farthest point. Noise of a millimetre stays within these.
constexpr double stirred_mm = 4;
constexpr double crept_mm = 1.2;
constexpr double lift_noise = 3;  // times that of a place, since a height is seen only by perspective
constexpr int most_averaged = 60;

constexpr double lowest_telling_mm = 15;
constexpr double guess_weight = 20 * 50 * 50;  // as much as 20 sightings of a marker 50 mm up
constexpr double height_memory = 0.998;
constexpr double highest_share = 0.9;  // of the camera's height

double stir(const Stance& from, const Stance& to, double reach) {
  Stance change = between(from, to);
  change.lift /= lift_noise;
  return extent(change, reach / 2);
}

Spot standing(const Glance::Marker& seen, const Point3& eye, const Point3& own) {
  const Point below{eye[0], eye[1]};
  const Point middle = below + (1 - own[2] / eye[2]) * (seen.spot.place() - below);
  const Point origin = Spot{middle.x, middle.y, 0, seen.spot.radians}.outward(Point{-own[0], -own[1]});
  return {origin.x, origin.y, 0, seen.spot.radians};
}

// The higher a marker is, the larger and the farther from under the camera it seems, both by one factor.
double lift_of(const Glance::Marker& seen, const Point3& eye, const Spot& body, const Part& lift) {
  const Point below{eye[0], eye[1]};
  const Spot marker =
      body.outward(lift.spot.outward(Spot{lift.marker_place[0], lift.marker_place[1], lift.marker_place[2]}));
  const Point arm = marker.place() - below;
  const double factor = (dot(seen.spot.place() - below, arm) + seen.side_mm * standard_marker_mm / 2) /
                        (dot(arm, arm) + standard_marker_mm * standard_marker_mm / 2);
  return std::clamp(eye[2] * (1 - 1 / std::max(factor, 1.0)) - marker.z, lift.least, lift.most);
}

}  // namespace

void Track::measure(const std::string& camera, const Stance& stance, double weight, Tick tick) {
  latest_[camera] = {stance, weight, tick};
  has_news_ = true;
}

// Each camera's last word, carried on to now.
std::optional<Stance> Track::merged(Tick tick) {
  std::erase_if(latest_, [&](const auto& entry) { return tick - entry.second.tick > fresh_for; });
  std::optional<Stance> mean;
  double weights = 0;
  for (const auto& [camera, measure] : latest_) {
    const Stance now =
        advanced(measure.stance, filtered_.speed, tick_s * static_cast<double>(tick - measure.tick));
    weights += measure.weight;
    mean = mean ? advanced(*mean, between(*mean, now), measure.weight / weights) : now;
  }
  return mean;
}

void Track::update(double reach, Tick tick) {
  const std::optional<Stance> measured = std::exchange(has_news_, false) ? merged(tick) : std::nullopt;
  if (!measured) {
    return;
  }
  if (updates_ == 0 || tick - updated_ > lost_after) {
    filtered_ = {*measured};
  } else {
    const double seconds = tick_s * static_cast<double>(std::max<Tick>(1, tick - updated_));
    const double gain = 1 - std::exp(-seconds / smoothing_s);
    const Stance predicted = advanced(filtered_.stance, filtered_.speed, seconds);
    const Stance surprise = between(predicted, *measured);
    filtered_ = {advanced(predicted, surprise, gain),
                 advanced(filtered_.speed, surprise, gain * gain / (2 - gain) / seconds)};
  }
  updated_ = tick;
  ++updates_;
  judge_rest(reach, tick);
}

void Track::judge_rest(double reach, Tick tick) {
  if (averaged_ == 0 || stir(mean_, filtered_.stance, reach) > stirred_mm) {
    averaged_ = 0;
    moved_ = tick;
    still_at_.reset();
  }
  averaged_ = std::min(averaged_ + 1, most_averaged);
  mean_ = advanced(mean_, between(mean_, filtered_.stance), 1.0 / averaged_);
  if (tick - moved_ >= still_after && (!still_at_ || stir(*still_at_, mean_, reach) > crept_mm)) {
    still_at_ = mean_;
  }
}

Aim Track::aim(Tick tick) const {
  if (still_at_) {
    return {*still_at_};
  }
  const Tick since = tick - updated_;
  return {
      advanced(filtered_.stance, filtered_.speed, tick_s * static_cast<double>(std::min(since, coasts_for))),
      since < coasts_for ? filtered_.speed : Stance{}};
}

Point3 Tracks::eye_of(const Glance& glance, const Bearers& bearers, Height& height) {
  if (glance.knows_height) {
    return glance.eye;
  }
  for (const Glance::Marker& marker : glance.markers) {
    const Model* model = marker.id >= first_folded_marker ? bearers(marker.id) : nullptr;
    if (const double up = model != nullptr ? model->parts[0].marker_place[2] : 0; up >= lowest_telling_mm) {
      const double share = std::clamp(1 - standard_marker_mm / marker.side_mm, 0.0, highest_share);
      height = {height_memory * height.shown + up * share, height_memory * height.weight + up * up};
    }
  }
  return {glance.eye[0], glance.eye[1],
          (guess_weight + height.weight) / (guess_weight / glance.eye[2] + height.shown)};
}

void Tracks::see(const Glance& glance, const Bearers& bearers, Tick tick) {
  Camera& camera = cameras_[glance.camera];
  if (tick - std::exchange(camera.heard, tick) > lost_after * 3) {
    camera.saw.clear();
  }
  const Point3 eye = eye_of(glance, bearers, camera.height);
  for (const Glance::Marker& marker : glance.markers) {
    const Model* model = bearers(marker.id);
    if (model == nullptr || model->parts[0].marker_place[2] > highest_share * eye[2]) {
      continue;
    }
    Stance stance{standing(marker, eye, model->parts[0].marker_place)};
    Track& track = tracks_[marker.id];
    if (const Part* lift = model->lift()) {
      const auto forks = std::ranges::find(glance.markers, lift->marker, &Glance::Marker::id);
      stance.lift = forks != glance.markers.end() ? lift_of(*forks, eye, stance.spot, *lift)
                                                  : track.aim(tick).stance.lift;
    }
    const Point away = stance.spot.place() - Point{eye[0], eye[1]};
    track.measure(glance.camera, stance,
                  glance.focal_px * glance.focal_px / (dot(away, away) + eye[2] * eye[2]), tick);
    if (glance.is_fixed) {
      camera.saw[marker.id] = tick;
    }
  }
}

std::vector<int> Tracks::update(const Bearers& bearers, Tick tick) {
  std::erase_if(cameras_, [&](const auto& entry) { return tick - entry.second.heard > gone_after; });
  std::vector<int> missed;
  for (auto entry = tracks_.begin(); entry != tracks_.end();) {
    auto& [marker, track] = *entry;
    const Model* model = bearers(marker);
    if (model != nullptr) {
      track.update(model->reach(), tick);
    }
    if (model != nullptr && tick - track.last_seen() <= gone_after) {
      ++entry;
      continue;
    }
    for (auto& [name, camera] : cameras_) {
      if (camera.saw.erase(marker) > 0 && tick - camera.heard <= lost_after) {
        missed.push_back(marker);
      }
    }
    entry = tracks_.erase(entry);
  }
  return missed;
}

}  // namespace feltwork::arena
