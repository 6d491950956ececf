#include "arena/meetings.h"

namespace feltwork::arena {
namespace {

constexpr Tick between_knocks = ticks_in(250);
constexpr std::size_t most_crossings = 16;  // in a tick, and as many strikes
constexpr double loudest_speed = 600;

// A body that rests on a zone's edge does not cross it again and again.
constexpr float leaving_slack = 2 / unit_mm;

}  // namespace

void Meetings::learn(const Figures& figures) {
  has_more_ = true;
  zones_.clear();
  for (const auto& [id, figure] : figures) {
    for (std::size_t part = 0; part < figure.model().parts.size(); ++part) {
      for (const Solid& solid : figure.model().parts[part].solids) {
        if (solid.feels.empty()) {
          continue;
        }
        Zone& zone = zones_.emplace_back(Zone{&figure, part,
                                              transform_of(solid.spot.outward(Spot{.z = solid.size[2] / 2})),
                                              in_units(solid.size[0], solid.size[1], solid.size[2]) / 2});
        for (const auto& [other_id, other] : figures) {
          if (other_id != id && other_id > 0 && lists(solid.feels, other.model().name)) {
            zone.felt.push_back(&other);
          }
        }
      }
    }
  }
}

void Meetings::forget(NodeId body) {
  std::erase_if(inside_, [&](const Pair& pair) { return pair.first == body || pair.second == body; });
}

std::set<Meetings::Pair> Meetings::inside_now() const {
  std::set<Pair> inside;
  for (const Zone& zone : zones_) {
    const btTransform inward = (zone.figure->limbs()[zone.part]->frame() * zone.to_middle).inverse();
    for (const Figure* other : zone.felt) {
      const Pair pair{zone.figure->body().id, other->body().id};
      const btVector3 beyond = (inward * other->middle()).absolute() - zone.half;
      if (const float gap = beyond[beyond.maxAxis()];
          gap < 0 || (gap < leaving_slack && inside_.contains(pair))) {
        inside.insert(pair);
      }
    }
  }
  return inside;
}

void Meetings::cross(rules::Actions& happenings) {
  std::vector<Pair> crossed;
  std::ranges::set_symmetric_difference(inside_, inside_now(), std::back_inserter(crossed));
  std::ranges::partition(crossed, [&](const Pair& pair) { return inside_.contains(pair); });
  has_more_ = crossed.size() > most_crossings;
  for (const Pair& pair : std::span{crossed}.first(std::min(crossed.size(), most_crossings))) {
    const bool leaves = inside_.erase(pair) > 0;
    if (!leaves) {
      inside_.insert(pair);
    }
    happenings.push_back({leaves ? "leave"_n : "enter"_n, {{"zone"_n, pair.first}, {"body"_n, pair.second}}});
  }
}

void Meetings::knock(const Figures& figures, std::span<const Knock> knocks, Tick tick,
                     rules::Actions& happenings, std::vector<Bump>& bumps) {
  std::erase_if(knocked_, [&](const auto& entry) { return tick - entry.second >= between_knocks; });
  const std::size_t most = happenings.size() + most_crossings;
  for (const Knock& knock : knocks) {
    if (happenings.size() >= most || !knocked_.emplace(std::minmax(knock.one, knock.other), tick).second) {
      continue;
    }
    bumps.push_back({Bump::Kind::knock, knock.place, std::min(1.0, knock.speed / loudest_speed)});
    for (const auto& [body, other] : {Pair{knock.one, knock.other}, Pair{knock.other, knock.one}}) {
      if (body > 0 && other > 0 && body != other &&
          lists(figures.at(body).model().tells, figures.at(other).model().name)) {
        happenings.push_back(
            {"hit"_n, {{"body"_n, body}, {"other"_n, other}, {"speed"_n, std::lround(knock.speed)}}});
      }
    }
  }
}

}  // namespace feltwork::arena
