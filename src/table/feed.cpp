#include "table/feed.h"

#include <algorithm>

#include "world/view.h"

namespace feltwork::table {

using world::Event;
using world::Events;
using world::NodeId;
using world::root;
using world::Seat;
using world::Tree;

namespace {

// More than one commit holds, so that a waiting subscriber cannot fall behind.
constexpr std::size_t versions_kept = 256;

void add_word(std::string& words, std::string_view word) {
  words.append(words.empty() ? "" : " ").append(word);
}

// A card can leave a hand and be dealt to it again within one version, and scanned cards do not move at all.
bool gives(const Event& event, Seat seat, NodeId piece) {
  if (event.audience != world::everyone || event.details.count("seat"_n, -1) != seat) {
    return false;
  }
  const std::string pieces = event.details.written("pieces"_n);
  return event.kind == "received"_n ||
         ((event.kind == "dealt"_n || event.kind == "drew"_n) &&
          std::ranges::count(world::words_of(pieces), std::to_string(piece)) > 0);
}

// Its faces are for those who may see every one of them.
std::optional<Event> receipt(const Tree& before, const Tree& after, NodeId hand, const Events& events) {
  const Seat seat = after[hand].count("seat"_n);
  std::string pieces;
  std::string faces;
  world::Audience audience = world::everyone;
  for (const NodeId piece : after[hand].children) {
    const world::Attribute* face = after[piece].find("card"_n);
    const world::Node* earlier = before.find(piece);
    const bool is_new =
        earlier == nullptr || earlier->parent != hand ||
        std::ranges::any_of(events, [&](const Event& told) { return gives(told, seat, piece); });
    if (face != nullptr && is_new) {
      add_word(pieces, std::to_string(piece));
      add_word(faces, after[piece].written("card"_n));
      audience &= face->value.known() ? face->audience : world::no_one;
    }
  }
  if (pieces.empty()) {
    return std::nullopt;
  }
  return Event{"cards_received"_n, {{"seat"_n, seat}, {"pieces"_n, pieces}, {"cards"_n, faces, audience}}};
}

void add_receipts(Events& told, const Tree& before, const Tree& after, const Events& events) {
  for (const NodeId id : after[root].children) {
    if (world::Selector{"zone"_n, "hand"_n}.picks(after[id]) && after[id].has("seat"_n)) {
      if (std::optional<Event> event = receipt(before, after, id, events)) {
        told.push_back(std::move(*event));
      }
    }
  }
}

world::Seats asked(const State& state) {
  const std::optional<rules::Prompt> prompt = state.in_play() ? state.game.prompt() : std::nullopt;
  return prompt ? prompt->seats : 0;
}

// A seat is told again after a pause or a vote, and after a move that leaves the question open.
// A scan is told once, and not for each card.
void add_turns(Events& told, const State& before, const State& after) {
  const world::Seats seats = asked(after);
  if (seats == 0) {
    return;
  }
  const bool is_scanning = after.game.prompt()->is_physical;
  const bool asks_again = before.prompt_number() != after.prompt_number() ||
                          (asked(before) == seats && before.game.tree() != after.game.tree());
  const world::Seats aware = asks_again && !is_scanning ? 0 : asked(before);
  const Tree& game = after.game.tree();
  const world::Name name = game[game.child(root, "prompt"_n)].name;
  for (Seat seat = 0; seat < after.seat_count(); ++seat) {
    if (world::includes(seats & ~aware, seat)) {
      told.push_back({is_scanning ? "scanning"_n : "next_player"_n,
                      {{"seat"_n, seat}, {"prompt"_n, after.prompt_number()}, {"name"_n, name.text()}}});
    }
  }
}

void add_company(Events& told, const Tree& before, const Tree& after) {
  const NodeId chat = after.child(root, "chat"_n);
  if (after[chat].children != before[chat].children) {
    told.push_back({"chat"_n, after[after[chat].children.back()]});
  }
  if (after[root].text("next"_n) != before[root].text("next"_n)) {
    told.push_back({"rematch"_n, {{"code"_n, after[root].text("next"_n)}}});
  }
}

// They are not yet filtered: each has its audiences.
Events events_for_agents(const State& before, const State& after, const Events& events) {
  Events told = events;
  add_receipts(told, before.game.tree(), after.game.tree(), events);
  add_company(told, before.table, after.table);
  add_turns(told, before, after);
  for (Event& event : told) {
    event.details.set({"version"_n, after.version});
    if (const auto winners = after.game.result(); winners && event.kind == "over"_n) {
      event.details.set({"winners"_n, *winners});
    }
  }
  return told;
}

void pick(Events& picked, const Events& events, const Interests& kinds, world::Viewer viewer) {
  std::ranges::copy_if(world::view(events, viewer), std::back_inserter(picked),
                       [&](const Event& event) { return kinds.include(event.kind.text()); });
}

Document answer(Version version, const Events& events) {
  return {world::object_text([&](world::Writer& out) {
    out.key("version").value(version);
    write(out.key("events"), events);
  })};
}

}  // namespace

void Feed::add(const State& before, const State& after, const Events& events) {
  recent_.push_back(events_for_agents(before, after, events));
  last_ = after.version;
  if (recent_.size() > versions_kept) {
    recent_.pop_front();
  }
}

std::optional<Document> Feed::news(Subscription& wanted, world::Viewer viewer, bool must_tell) const {
  Events picked;
  for (; wanted.after < last_; ++wanted.after) {
    pick(picked, recent_.at(std::ssize(recent_) - (last_ - wanted.after)), wanted.kinds, viewer);
  }
  return must_tell || !picked.empty() ? std::optional{answer(last_, picked)} : std::nullopt;
}

Document news_from(Records records, const Subscription& wanted, world::Viewer viewer,
                   const Catalog& catalog) {
  State state = after_record({}, parse_record(records.front()), catalog);
  Events picked;
  for (const std::string& text : records.subspan(1)) {
    const json::object record = parse_record(text);
    const State before = std::exchange(state, after_record(state, record, catalog));
    if (state.version > wanted.after) {
      pick(picked, events_for_agents(before, state, world::events_from(record.at("events"))), wanted.kinds,
           viewer);
    }
  }
  return answer(state.version, picked);
}

}  // namespace feltwork::table
