#include "tests/real/watching.h"

#include "surface/marked_cards.h"
#include "table/by_hand.h"

namespace feltwork::tests {

WatchedTable::WatchedTable(const json::object& request, world::Seats guests) : PracticeTable{request} {
  start_with_guests(guests);
  follow();
}

void WatchedTable::note_events() {
  for (const world::Event& event : events) {
    if (event.kind == "played"_n) {
      played.push_back(event.details.written("seat"_n) + ":" + event.details.written("card"_n));
    }
  }
}

void WatchedTable::follow() {
  for (auto due = table::next_due(state); due && due->time <= time; due = table::next_due(state)) {
    tick();
    note_events();
  }
  if (const std::optional<table::Input> move = eye.answer(state, time);
      move && refusal_of([&] { take(*move); }).empty()) {
    note_events();
  }
  eye.draw(state, live, time);
}

json::object WatchedTable::show(surface::Frame frame, bool is_scanning) {
  time += frame_ms;
  json::object answer = eye.look(state, {"station", "test", std::move(frame), is_scanning}, time);
  follow();
  return answer;
}

void WatchedTable::feel(const table::Touch& touch) {
  time += frame_ms;
  eye.feel(state, touch, time);
  follow();
}

void WatchedTable::calibrate(const std::string& camera, const vision::Quad& corners) {
  eye.look(state, {.source = "station", .name = camera, .corners = corners}, time);
}

const world::Node* WatchedTable::question() const {
  const std::optional<world::NodeId> id = live.find_child(world::root, "question"_n);
  return id ? &live[*id] : nullptr;
}

void WatchedTable::tap(std::string_view verb, const std::string& card) {
  while (game().prompt().value().seats == 0 && tick()) {
  }
  for (world::Seat seat = 0; seat < state.seat_count(); ++seat) {
    for (const rules::Action& action : table::moves_by_hand(state, game().view(world::spectator), seat)) {
      if (action.verb.text() == verb &&
          (card.empty() || action.fields.text("card"_n) == card || action.fields.text("suit"_n) == card)) {
        command(owner, "act_for",
                {{"seat", seat}, {"action", world::to_json(action, state.prompt_number())}});
        note_events();
        return;
      }
    }
  }
  throw std::logic_error{"nobody can tap " + std::string{verb} + " " + card + " at " + position()};
}

int marker_of(std::string_view face) {
  static const std::vector<surface::MarkedCard> pack = surface::standard_pack();
  return pack.at(std::ranges::find(pack, face, &surface::MarkedCard::face) - pack.begin()).marker;
}

vision::SeenCard seen_card(const std::map<std::string, double>& chances, vision::Point middle) {
  constexpr vision::Point to_an_index_mm{25, 32};
  vision::SeenCard card{.corners = surface::corners_of(surface::card_mm, middle),
                        .anchors = {middle - to_an_index_mm, middle + to_an_index_mm}};
  for (const auto& [face, chance] : chances) {
    card.chances.at(vision::face_named(face).value()) = static_cast<float>(chance);
  }
  return card;
}

std::vector<std::string> plays_of(const RealDeal& deal) {
  std::vector<std::string> plays(deal.plays.size());
  std::ranges::transform(deal.plays, plays.begin(),
                         [](const Throw& play) { return std::to_string(play.seat) + ":" + play.face; });
  return plays;
}

}  // namespace feltwork::tests
