#include "table/eye.h"

#include <algorithm>

#include "cards/real.h"
#include "surface/marked_cards.h"
#include "surface/places.h"
#include "table/camera_answer.h"
#include "table/devices/asking.h"
#include "table/live.h"
#include "table/meanings.h"
#include "table/study.h"

namespace feltwork::table {

using vision::Point;
using world::root;
using world::Seat;

namespace {

constexpr std::size_t most_sources = 16;
constexpr Millis live_for_ms = 2000;
constexpr const char* marker_table = "tuio";

Input sensed(const State& state, Seat seat, rules::Action action) {
  action.ranges.clear();
  return {"sensor", {{"seat", seat}, {"action", world::to_json(action, state.prompt_number())}}, 0, "sensor"};
}

}  // namespace

void Eye::learn_meanings(const State& state, Millis time) {
  if (std::exchange(meanings_from_, state.version) != state.version) {
    meanings_ = marker_meanings(state);
    deck_.follow(state, surface_, reader_);
    deck_.explain(meanings_, surface_, time);
  }
}

// Those that stand for something, each with the way to its card's middle.
std::vector<surface::Sighting> Eye::meant(std::vector<surface::Sighting> markers) const {
  std::erase_if(markers, [&](const surface::Sighting& sighting) {
    return sighting.marker >= surface::first_unmarked || !meanings_.contains(sighting.marker);
  });
  for (surface::Sighting& sighting : markers) {
    if (meanings_.at(sighting.marker).is_printed && sighting.side_mm > 0) {
      sighting.to_middle = (sighting.side_mm / surface::card_marker_mm) * surface::marker_to_middle_mm;
    }
  }
  return markers;
}

void Eye::sight(const State& state, const std::string& source, std::span<const surface::Sighting> sightings,
                Millis time) {
  surface_.see(source, sightings, time);
  deck_.explain(meanings_, surface_, time);
  reader_.watch(surface_, surface::playing_area(state.game.tree()), meanings_, time);
}

Eye::Source& Eye::source_of(const State& state, const Report& report, Millis time) {
  if (!sources_.contains(report.name) && sources_.size() == most_sources) {
    const auto oldest =
        std::ranges::min_element(sources_, {}, [](const auto& entry) { return entry.second.last_heard; });
    if (time - oldest->second.last_heard < live_for_ms) {
      throw rules::Refusal{"too_fast", "A table can follow 16 cameras at once."};
    }
    sources_.erase(oldest);
  }
  const surface::Camera fresh{surface::table_size(state.game.tree())};
  Source& source = sources_.try_emplace(report.name, Source{report.source, fresh}).first->second;
  if (!source.frames.spend(time)) {
    throw rules::Refusal{"too_fast", "A camera can send 120 frames a second."};
  }
  source.last_heard = time;
  return source;
}

void Eye::look_at_arena(const State& state, const Report& report, Source& source) {
  const std::optional<surface::Calibration>& calibration = source.camera.calibration();
  if (source.camera.wants_targets()) {
    source.viewpoint.reset();
  } else if (!source.viewpoint || source.viewpoint->to_table.h != calibration->to_table.h) {
    source.viewpoint = surface::viewpoint_from(*calibration, report.frame.size);
  }
  source.obstacles.clear();
  if (source.viewpoint) {
    const Point size = surface::table_size(state.game.tree());
    glance_ = arena::glance_of(report.name, true, *source.viewpoint, report.frame, size);
    source.obstacles = arena::obstacles_in(report.frame, *source.viewpoint, size);
  }
}

// From one camera alone, or each thing would be there twice.
std::vector<arena::Outline> Eye::obstacles(Millis time) const {
  const auto found = std::ranges::find_if(sources_, [&](const auto& entry) {
    return time - entry.second.last_heard < live_for_ms && !entry.second.obstacles.empty();
  });
  return found != sources_.end() ? found->second.obstacles : std::vector<arena::Outline>{};
}

json::object Eye::look(const State& state, const Report& report, Millis time) {
  learn_meanings(state, time);
  json::object answer{{"hints", json::array{}}, {"seen", json::array{}}};
  if (!report.is_scanning) {
    answer = look_at_table(state, report, time);
  } else if (std::optional<json::object> scan = scanner_.look(state, report.frame, meanings_, time)) {
    answer["scan"] = std::move(*scan);
  }
  if (deck_.is_wanted() && !report.viewpoint) {
    answer["wants_cards"] = true;
  }
  return answer;
}

json::object Eye::look_at_table(const State& state, const Report& report, Millis time) {
  const Point size = surface::table_size(state.game.tree());
  Source& source = source_of(state, report, time);
  if (report.viewpoint) {
    glance_ = arena::glance_of(report.name, false, *report.viewpoint, report.frame, size);
    return {{"hints", json::array{}}, {"seen", json::array{}}};
  }
  if (report.corners) {
    auto calibration = *report.corners ? surface::calibration_from(**report.corners, size) : std::nullopt;
    if (*report.corners && !calibration) {
      throw rules::Refusal{"bad_corners", "The four corners must go round the table in order."};
    }
    if (calibration && report.may_be_stale) {
      calibration->by = surface::Calibration::By::mat;
    }
    source.camera = surface::Camera{size};
    source.camera.calibrate(calibration);
  }
  std::vector<surface::Sighting> sightings = meant(source.camera.see(report.frame, time));
  json::object answer = describe(state.game.tree(), source.camera, report.frame, meanings_);
  if (report.frame.cards && deck_.is_wanted() && !source.camera.wants_targets()) {
    const vision::Homography& to_table = source.camera.calibration()->to_table;
    answer["cards"] = deck_.see(report.name, *report.frame.cards, to_table, size, sightings, time);
  }
  sight(state, report.name, sightings, time);
  if (report.is_teaching) {
    for (const surface::Thing& thing : surface_.things()) {
      surface_.spend(thing.marker);
    }
  }
  if (arena::arena_in(state.game.tree())) {
    look_at_arena(state, report, source);
  }
  if (pictures(state, time).wants_pictures() && filming_source(state, time) == &source) {
    answer["wants_picture"] = true;
  }
  return answer;
}

// A station can crop its picture only if it knows where the table is. During a scan, cards are held face out.
const Eye::Source* Eye::filming_source(const State& state, Millis time) const {
  const auto found = std::ranges::find_if(sources_, [&](const auto& entry) {
    const Source& source = entry.second;
    return source.kind == "station" && time - source.last_heard < live_for_ms &&
           !source.camera.wants_targets();
  });
  return found == sources_.end() || seat_being_scanned(state) ? nullptr : &found->second;
}

PictureRelay& Eye::pictures(const State& state, Millis time) {
  pictures_.follow(state, filming_source(state, time) != nullptr, time);
  return pictures_;
}

void Eye::feel(const State& state, std::optional<Touch> touch, Millis time) {
  touch_ = std::move(touch);
  if (!touch_) {
    return;
  }
  learn_meanings(state, time);
  const Point size = surface::table_size(state.game.tree());
  const auto on_table = [&](Point point) {
    return Point{(std::clamp(point.x, -1.0, 2.0) - 0.5) * size.x,
                 (std::clamp(point.y, -1.0, 2.0) - 0.5) * size.y};
  };
  for (surface::Sighting& object : touch_->objects) {
    object.place = on_table(object.place);
  }
  for (auto& [session, place] : touch_->cursors) {
    place = on_table(place);
  }
  sight(state, marker_table, meant(touch_->objects), time);
}

surface::Placings Eye::placings(const State& state, Millis time) {
  const auto is_live = [&](const auto& named) { return time - named.second.last_heard < live_for_ms; };
  if ((touch_ || std::ranges::any_of(sources_, is_live)) && allows_device(state, "board")) {
    learn_meanings(state, time);
    pieces_.follow(state.game.tree(), surface_, meanings_, time);
  } else {
    pieces_.forget();
  }
  return pieces_.placings(state.game.tree());
}

std::optional<Input> Eye::move_of_a_piece(const State& state, Millis time) {
  placings(state, time);
  const std::optional<surface::Placing> moved = pieces_.moved_by_hand(state.game.tree());
  const std::pair attempt{state.version, moved.value_or(surface::Placing{})};
  if (std::exchange(last_tried_, attempt) == attempt || !moved) {
    return std::nullopt;
  }
  return input_for(
      [&](const Asked& asked) { return surface::move_to(asked.offers, moved->piece, moved->from); },
      asked_through(state, {}));
}

std::optional<Input> Eye::answer(const State& state, Millis time) {
  if (!touch_ && sources_.empty() && !scanner_.has_a_face()) {
    return std::nullopt;
  }
  learn_meanings(state, time);
  deck_.drop_doubt();
  if (touch_) {
    sight(state, marker_table, meant(touch_->objects), time);
  }
  if (std::optional<Input> move = move_of_a_piece(state, time)) {
    return move;
  }
  const std::optional<std::string> scanned = scanner_.take_face();
  if (const std::optional<Seat> seat = seat_being_scanned(state); seat && scanned) {
    const rules::Actions offers = state.game.view(seat).actions(*seat);
    const auto offer = std::ranges::find(
        offers, *scanned, [](const rules::Action& action) { return action.fields.text("card"_n); });
    return offer != offers.end() ? std::optional{sensed(state, *seat, *offer)} : std::nullopt;
  }
  return move_of_a_thing(state, time);
}

std::optional<Input> Eye::move_of_a_thing(const State& state, Millis time) {
  const bool has_news = std::ranges::any_of(surface_.things(), [&](const surface::Thing& thing) {
    const auto meant = meanings_.find(thing.marker);
    return !thing.is_spent && meant != meanings_.end() &&
           (!meant->second.is_sure || surface_.is_settled(thing, time));
  });
  const world::Seats asked = has_news && state.in_play() && !seat_being_scanned(state)
                                 ? state.game.prompt()->seats & state.people()
                                 : 0;
  for (Seat seat = 0; seat < state.seat_count(); ++seat) {
    if (!world::includes(asked, seat)) {
      continue;
    }
    const rules::Actions offers = state.game.view(seat).actions(seat);
    const bool takes_cards = world::includes(cards::real_seats(state.game.tree()), seat);
    if (const std::optional<surface::Choice> choice =
            reader_.answer({state.game.tree(), seat, offers, takes_cards}, surface_, meanings_, time)) {
      deck_.note(state, seat, *choice);
      return choice->is_sure ? std::optional{sensed(state, seat, choice->action)} : std::nullopt;
    }
  }
  return std::nullopt;
}

bool Eye::draw(const State& state, world::Tree& live, Millis time) {
  surface_.forget(time);
  LiveNodes nodes;
  bool wants_targets = false;
  for (const auto& [name, source] : sources_) {
    if (time - source.last_heard < live_for_ms && source.kind != "phone") {
      add_eye(nodes, name, source.kind, source.camera.hints().empty() ? "" : source.camera.hints().front(),
              source.viewpoint);
      wants_targets = wants_targets || source.camera.wants_targets();
    }
  }
  if (wants_targets) {
    add_targets(nodes, surface::table_size(state.game.tree()));
  }
  if (touch_) {
    add_eye(nodes, marker_table, marker_table, "");
    add_cursors(nodes, touch_->cursors);
  }
  add_obstacles(nodes, obstacles(time));
  add_things(nodes, state.game.tree(), surface_, meanings_, time);
  if (const std::optional<Doubt>& doubt = deck_.doubt(); doubt && doubt->prompt == state.prompt_number()) {
    add_doubt(nodes, *doubt);
  }
  live.set_switch(root, "screen_markers"_n, wants_targets);
  live.set_switch(root, "picture"_n, pictures(state, time).wants_pictures());
  replace_nodes(live, "eye", nodes);
  return !nodes.empty();
}

}  // namespace feltwork::table
