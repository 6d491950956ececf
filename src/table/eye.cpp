#include "table/eye.h"

#include <algorithm>
#include <bit>

#include "cards/real.h"
#include "cards/zone.h"
#include "surface/marked_cards.h"
#include "surface/places.h"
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
constexpr int frames_to_scan = 2;
constexpr const char* marker_table = "tuio";

json::array to_json(const vision::Quad& quad) {
  json::array points;
  for (const Point point : quad) {
    points.emplace_back(json::array{std::round(point.x * 100) / 100, std::round(point.y * 100) / 100});
  }
  return points;
}

std::optional<Seat> seat_being_scanned(const State& state) {
  const std::optional<rules::Prompt> prompt = state.in_play() ? state.game.prompt() : std::nullopt;
  return prompt && prompt->is_physical ? std::optional{std::countr_zero(prompt->seats)} : std::nullopt;
}

Input sensed(const State& state, Seat seat, rules::Action action) {
  action.ranges.clear();
  return {"sensor", {{"seat", seat}, {"action", world::to_json(action, state.prompt_number())}}, 0, "sensor"};
}

}  // namespace

void Eye::learn_meanings(const State& state) {
  if (std::exchange(meanings_from_, state.version) != state.version) {
    meanings_ = marker_meanings(state);
  }
}

void Eye::sight(const State& state, const std::string& source, std::vector<surface::Sighting> sightings,
                Millis time) {
  std::erase_if(sightings,
                [&](const surface::Sighting& sighting) { return !meanings_.contains(sighting.marker); });
  for (surface::Sighting& sighting : sightings) {
    if (meanings_.at(sighting.marker).is_printed && sighting.side_mm > 0) {
      sighting.to_middle = (sighting.side_mm / surface::card_marker_mm) * surface::marker_to_middle_mm;
    }
  }
  surface_.see(source, sightings, time);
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
  learn_meanings(state);
  if (report.is_scanning) {
    return scan(state, report.frame);
  }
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
  sight(state, report.name, source.camera.see(report.frame, time), time);
  if (arena::arena_in(state.game.tree())) {
    look_at_arena(state, report, source);
  }
  json::object answer = describe(state, source.camera, report.frame);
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

json::object Eye::describe(const State& state, const surface::Camera& camera,
                           const surface::Frame& frame) const {
  json::object answer{{"hints", json::array(camera.hints().begin(), camera.hints().end())}};
  if (const auto& calibration = camera.calibration()) {
    constexpr std::array methods{"mat", "screen", "corners"};
    const vision::Quad whole = surface::corners_of(surface::table_size(state.game.tree()));
    answer["calibration"] = {{"by", methods[static_cast<std::size_t>(calibration->by)]},
                             {"corners", to_json(vision::mapped(calibration->to_picture, whole))}};
    answer["watched"] =
        to_json(vision::mapped(calibration->to_picture, surface::playing_area(state.game.tree())));
  }
  json::array& seen = answer["seen"].emplace_array();
  for (const vision::Marker& marker : frame.markers) {
    json::object& entry = seen.emplace_back(json::object{{"marker", marker.id}}).as_object();
    if (const auto meant = meanings_.find(marker.id);
        meant != meanings_.end() && meant->second.face.empty()) {
      entry["piece"] = meant->second.piece;
    } else if (meant != meanings_.end()) {
      entry["card"] = meant->second.face;
    }
  }
  return answer;
}

// One card at a time: with a fan in view, nobody could tell which had been counted.
json::object Eye::scan(const State& state, const surface::Frame& frame) {
  json::object answer{{"hints", json::array{}}, {"seen", json::array{}}};
  const std::optional<Seat> seat = seat_being_scanned(state);
  if (!seat) {
    scan_ = {.markers = std::move(scan_.markers)};
    return answer;
  }
  const world::Tree& game = state.game.tree();
  const std::vector<world::NodeId>& hand = game[cards::hand(game, *seat)].children;
  const auto is_scanned = [&](world::NodeId card) { return game[card].has("scanned"_n); };
  const auto count = std::ranges::count_if(hand, is_scanned);
  if (std::exchange(scan_.prompt, state.prompt_number()) != state.prompt_number()) {
    scan_.too_many.clear();
  }
  std::map<int, int> frames;
  for (const vision::Marker& marker : frame.markers) {
    if (const auto meant = meanings_.find(marker.id);
        meant != meanings_.end() && !meant->second.face.empty()) {
      frames[marker.id] = scan_.frames[marker.id] + 1;
    }
  }
  scan_.frames = frames;
  if (frames.size() == 1 && frames.begin()->second == frames_to_scan) {
    const int marker = frames.begin()->first;
    const bool is_new = std::ranges::none_of(
        hand, [&](world::NodeId card) { return is_scanned(card) && scan_.markers[card] == marker; });
    if (is_new && count < std::ssize(hand)) {
      scan_.markers[*std::ranges::find_if_not(hand, is_scanned)] = marker;
      scan_.faces.push_back(meanings_.at(marker).face);
    } else if (is_new) {
      scan_.too_many.insert(marker);
    }
  }
  answer["scan"] = {{"seat", *seat}, {"count", count + scan_.too_many.size()}, {"of", hand.size()}};
  return answer;
}

void Eye::feel(const State& state, std::optional<Touch> touch, Millis time) {
  touch_ = std::move(touch);
  if (!touch_) {
    return;
  }
  learn_meanings(state);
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
  sight(state, marker_table, touch_->objects, time);
}

surface::Placings Eye::placings(const State& state, Millis time) {
  const auto is_live = [&](const auto& named) { return time - named.second.last_heard < live_for_ms; };
  if ((touch_ || std::ranges::any_of(sources_, is_live)) && allows_device(state, "board")) {
    learn_meanings(state);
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
  if (!touch_ && sources_.empty() && scan_.faces.empty()) {
    return std::nullopt;
  }
  learn_meanings(state);
  if (touch_) {
    sight(state, marker_table, touch_->objects, time);
  }
  if (std::optional<Input> move = move_of_a_piece(state, time)) {
    return move;
  }
  const std::vector<std::string> scanned = std::exchange(scan_.faces, {});
  if (const std::optional<Seat> seat = seat_being_scanned(state); seat && !scanned.empty()) {
    const rules::Actions offers = state.game.view(seat).actions(*seat);
    const auto offer = std::ranges::find(
        offers, scanned.back(), [](const rules::Action& action) { return action.fields.text("card"_n); });
    return offer != offers.end() ? std::optional{sensed(state, *seat, *offer)} : std::nullopt;
  }
  const bool has_news = std::ranges::any_of(surface_.things(), [&](const surface::Thing& thing) {
    return !thing.is_spent && surface_.is_settled(thing, time);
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
    if (const auto action =
            reader_.answer({state.game.tree(), seat, offers, takes_cards}, surface_, meanings_, time)) {
      return sensed(state, seat, *action);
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
  live.set_switch(root, "screen_markers"_n, wants_targets);
  live.set_switch(root, "picture"_n, pictures(state, time).wants_pictures());
  replace_nodes(live, "eye", nodes);
  return !nodes.empty();
}

}  // namespace feltwork::table
