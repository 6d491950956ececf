#include "arena/marking.h"

#include "arena/placing.h"
#include "arena/props.h"
#include "surface/marked_cards.h"

namespace feltwork::arena {
namespace {

constexpr double misplaced_mm = 10;
constexpr Tick between_tellings = ticks_in(500);  // time enough for the last to reach the tree

}  // namespace

void Marking::show(const world::Tree& game) {
  game_ = game;
  bearers_.clear();
}

const Marking::Bearer& Marking::bearer_of(int marker) {
  static const Bearer none;
  if (marker < surface::first_prop_marker || marker > last_model_marker) {
    return none;
  }
  const auto [entry, is_new] = bearers_.try_emplace(marker);
  if (Bearer& bearer = entry->second; is_new) {
    bearer.body = body_marked(game_, marker);
    bearer.model =
        bearer.body ? model_for(game_, game_[*bearer.body]) : model_for(game_, meaning_of(game_, marker));
  }
  return entry->second;
}

void Marking::see(const Glance& glance, Tick tick) {
  tracks_.see(glance, [this](int marker) { return bearer_of(marker).model.get(); }, tick);
}

// A hand that rests on a gate's marker must not take the gate out of a race.
bool Marking::can_come_and_go(const Bearer& bearer) const {
  return bearer.model->parts[0].is_real || game_[arena_in(game_).value()].integer("locked"_n) == 0;
}

// A vehicle's place in the tree is its start, wherever it drives.
bool Marking::is_misplaced(const Bearer& bearer, const Track& track, const Spot& spot) const {
  if (!bearer.body || game_[*bearer.body].integer("away"_n) != 0) {
    return can_come_and_go(bearer);
  }
  return track.is_still() && bearer.model->drive == Model::Drive::none &&
         extent(between({spot_of(game_[*bearer.body])}, {spot}), bearer.model->reach()) > misplaced_mm;
}

void Marking::update(Tick tick, rules::Actions& happenings) {
  for (const int marker : tracks_.update([this](int id) { return bearer_of(id).model.get(); }, tick)) {
    if (const auto body = bearer_of(marker).model ? bearer_of(marker).body : std::nullopt;
        body && !game_[*body].has("seat"_n) && can_come_and_go(bearer_of(marker))) {
      happenings.push_back({"away"_n, {{"body"_n, *body}}});
    }
  }
  std::erase_if(told_, [&](const auto& entry) { return tick - entry.second > between_tellings; });
  for (const auto& [marker, track] : tracks_.by_marker()) {
    const Spot spot = track.aim(tick).stance.spot;
    if (track.is_steady() && is_misplaced(bearer_of(marker), track, spot) &&
        told_.emplace(marker, tick).second) {
      happenings.push_back({"place"_n, attributes_of(spot)});
      happenings.back().fields.set({"marker"_n, marker});
    }
  }
}

const Track* Marking::track_of(int marker) const {
  const auto found = tracks_.by_marker().find(marker);
  return found != tracks_.by_marker().end() && found->second.is_steady() ? &found->second : nullptr;
}

}  // namespace feltwork::arena
