#include "cards/holdings.h"

#include <algorithm>
#include <span>

#include "cards/deck.h"
#include "cards/zone.h"

namespace feltwork::cards {

using world::NodeId;
using world::Tree;

namespace {

Holdings work_out(const Tree& game, auto seen_face) {
  Holdings found{.unplaced = deck(game)};
  for (const NodeId zone : game[world::root].children) {
    if (game[zone].kind != "zone"_n || game[zone].children.empty()) {
      continue;
    }
    Holding& holding = found.zones.emplace_back(Holding{zone});
    for (const NodeId piece : game[zone].children) {
      const std::optional<Card> card = seen_face(piece);
      holding.sure |= card ? CardSet{*card} : CardSet{};
      holding.room += card ? 0 : 1;
    }
    found.unplaced -= holding.sure;
  }
  for (Holding& holding : found.zones) {
    for (const Card card : known_to_hold(game[holding.zone]) & found.unplaced) {
      if (holding.room > 0) {
        found.place(card, holding);
      }
    }
  }
  for (Holding& holding : found.zones) {
    holding.maybe = holding.room > 0 ? found.unplaced - known_to_lack(game[holding.zone]) : CardSet{};
  }
  return found;
}

// Hall's condition: every group of zones has, between them, as many candidates as places.
// Groups with a zone that may hold anything meet it at once, and are skipped.
bool groups_have_enough(std::span<const Holding> rest, CardSet unplaced, CardSet candidates, int room) {
  if (candidates.size() < room) {
    return false;
  }
  for (; !rest.empty(); rest = rest.subspan(1)) {
    const Holding& next = rest.front();
    if (next.room > 0 && !next.maybe.has(unplaced) &&
        !groups_have_enough(rest.subspan(1), unplaced, candidates | next.maybe, room + next.room)) {
      return false;
    }
  }
  return true;
}

// Places a card in one of the zones that can take it, each as likely as it has room.
void place_at_random(Holdings& holdings, Card card, rules::Generator& generator) {
  std::vector<std::size_t> places;
  for (std::size_t zone = 0; zone < holdings.zones.size(); ++zone) {
    if (holdings.zones[zone].maybe.has(card)) {
      places.insert(places.end(), holdings.zones[zone].room, zone);
    }
  }
  while (!places.empty()) {
    const std::size_t zone = places[generator.below(places.size())];
    Holdings tried = holdings;
    tried.place(card, tried.zones[zone]);
    if (tried.possible()) {
      holdings = std::move(tried);
      return;
    }
    std::erase(places, zone);
  }
  throw std::runtime_error{"no deal agrees with the play so far"};
}

}  // namespace

Holding& Holdings::of(NodeId zone) {
  return zones.at(std::ranges::find(zones, zone, &Holding::zone) - zones.begin());
}

void Holdings::place(Card card, Holding& holding) {
  holding.sure |= card;
  --holding.room;
  unplaced -= card;
  for (Holding& each : zones) {
    each.maybe = each.room > 0 ? each.maybe - card : CardSet{};
  }
}

bool Holdings::possible() const {
  return groups_have_enough(zones, unplaced, {}, 0);
}

Holdings holdings(const Tree& game) {
  return work_out(game, [&](NodeId piece) { return face(game, piece); });
}

Holdings holdings(const Tree& game, world::Viewer viewer) {
  return work_out(game, [&](NodeId piece) { return face(game, piece, viewer); });
}

void sample_faces(Tree& game, rules::Generator& generator) {
  const auto is_noted = [&](NodeId id) {
    return !(known_to_lack(game[id]) | known_to_hold(game[id])).empty();
  };
  if (std::ranges::none_of(game[world::root].children, is_noted)) {
    deal_unseen_faces(game, generator);
    return;
  }
  Holdings guess = holdings(game);
  for (const Card card : shuffled(guess.unplaced, generator)) {
    place_at_random(guess, card, generator);
  }
  for (const Holding& holding : guess.zones) {
    std::vector<Card> drawn = shuffled(holding.sure - faces(game, holding.zone), generator);
    for (const NodeId piece : std::vector{game[holding.zone].children}) {
      if (!face(game, piece)) {
        game.set(piece, "card"_n, to_text(drawn.back()), face_of(game, piece).audience);
        drawn.pop_back();
      }
    }
  }
}

}  // namespace feltwork::cards
