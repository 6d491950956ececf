#include "pilotta/declarations.h"

#include <algorithm>
#include <tuple>

#include "cards/team.h"
#include "cards/tricks.h"
#include "cards/zone.h"

namespace feltwork::pilotta {

using cards::Card;
using cards::CardSet;
using cards::Rank;

namespace {

// From the best down; four sevens or eights are nothing.
constexpr std::array four_ranks{Rank::jack, Rank::nine, Rank::ace, Rank::ten, Rank::king, Rank::queen};

bool is_four(Declaration declaration) {
  return declaration == CardSet{declaration.first().rank()};
}

// Compares as the rules do: value, length, top card, trumps.
using Merit = std::tuple<int, int, int, bool>;

Merit merit(Declaration declaration, std::optional<cards::Suit> trump) {
  const Card lowest = declaration.first();
  if (is_four(declaration)) {
    const auto place = std::ranges::find(four_ranks, lowest.rank()) - four_ranks.begin();
    return {points(declaration), declaration.size(), -place, false};
  }
  return {points(declaration), declaration.size(), cards::index(lowest.rank()), lowest.suit() == trump};
}

Merit best_merit(const Declarations& declarations, std::optional<cards::Suit> trump) {
  Merit best{};
  for (const Declaration declaration : declarations) {
    best = std::max(best, merit(declaration, trump));
  }
  return best;
}

// Ranks in a run are neighbouring bits, and suits never touch. A run has three or more.
void add_runs(Declarations& found, CardSet cards) {
  const std::uint64_t starts = cards.bits() & cards.bits() >> 1 & cards.bits() >> 2;
  CardSet hand{starts | starts << 1 | starts << 2};
  while (!hand.empty()) {
    CardSet run;
    for (int bit = hand.first().bit(); hand.has(Card{bit}); ++bit) {
      run |= Card{bit};
    }
    found.push_back(run);
    hand -= run;
  }
}

}  // namespace

int points(Declaration declaration) {
  if (is_four(declaration)) {
    const Rank rank = declaration.first().rank();
    return rank == Rank::jack ? 200 : rank == Rank::nine ? 150 : 100;
  }
  return declaration.size() >= 5 ? 100 : declaration.size() == 4 ? 50 : 20;
}

int points(const Declarations& declarations) {
  int sum = 0;
  for (const Declaration declaration : declarations) {
    sum += points(declaration);
  }
  return sum;
}

Declarations find_declarations(CardSet hand, bool shared) {
  Declarations with_fours;
  CardSet rest = hand;
  for (const Rank rank : four_ranks) {
    if (hand.has(rank)) {
      with_fours.emplace_back(rank);
      rest -= shared ? CardSet{} : CardSet{rank};
    }
  }
  add_runs(with_fours, rest);
  if (rest == hand) {
    return with_fours;
  }

  // A run of five through a four is worth as much as most fours, and wins a tie by its length.
  Declarations runs_alone;
  add_runs(runs_alone, hand);
  const auto worth = [](const Declarations& choice) {
    return std::pair{points(choice), best_merit(choice, {})};
  };
  return worth(runs_alone) > worth(with_fours) ? runs_alone : with_fours;
}

Declarations declarations_of(const world::Tree& game, world::Seat seat) {
  return find_declarations(cards::faces(game, cards::hand(game, seat)) | cards::played_by(game, seat),
                           rules::option(game, "shared_cards"_n) != 0);
}

CardSet cards_of(const Declarations& declarations) {
  CardSet all;
  for (const Declaration declaration : declarations) {
    all |= declaration;
  }
  return all;
}

ByTeam compare(const std::array<Declarations, teams>& shown, cards::Suit trump) {
  const Merit first = best_merit(shown[0], trump);
  const Merit second = best_merit(shown[1], trump);
  return {first > second ? points(shown[0]) : 0, second > first ? points(shown[1]) : 0};
}

CardSet belote(cards::Suit trump) {
  return CardSet{Card{Rank::king, trump}} | Card{Rank::queen, trump};
}

void keep_declaration(world::Tree& game, int team, Declaration declaration) {
  game.add(cards::team(game, team), "declaration"_n, {}, {{"cards"_n, declaration.bits()}});
}

void enter_declarations(world::Tree& game, int team, int points) {
  game.set(cards::team(game, team), "entered"_n, points);
}

void clear_declarations(world::Tree& game) {
  for (int team = 0; team < teams; ++team) {
    game.remove_children(cards::team(game, team), "declaration"_n);
    game.unset(cards::team(game, team), "entered"_n);
  }
}

bool any_declaration_shown(const world::Tree& game) {
  return !game[cards::team(game, 0)].children.empty() || !game[cards::team(game, 1)].children.empty();
}

ByTeam declaration_points(const world::Tree& game) {
  std::array<Declarations, teams> shown;
  for (int team = 0; team < teams; ++team) {
    for (const world::NodeId id : game[cards::team(game, team)].children) {
      shown[team].emplace_back(static_cast<std::uint64_t>(game[id].integer("cards"_n)));
    }
  }
  ByTeam scored = compare(shown, contract(game).value().suit);
  for (int team = 0; team < teams; ++team) {
    scored[team] = game[cards::team(game, team)].count("entered"_n, scored[team]);
  }
  return scored;
}

}  // namespace feltwork::pilotta
