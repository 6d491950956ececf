#include "cards/tricks.h"

#include <algorithm>
#include <map>

#include "cards/claim.h"
#include "cards/holdings.h"
#include "cards/team.h"
#include "cards/zone.h"

namespace feltwork::cards {

using world::NodeId;
using world::root;
using world::Seat;
using world::Tree;

namespace {

constexpr std::array<std::string_view, 3> duty_names{"follow_suit", "trump", "overtrump"};
constexpr std::array<std::string_view, 3> duty_texts{"refusal.follow_suit", "refusal.trump",
                                                     "refusal.overtrump"};

NodeId middle(const Tree& game) {
  return game.child(root, {"zone"_n, "trick"_n});
}

NodeId last_trick(const Tree& game) {
  return game.child(root, {"zone"_n, "last_trick"_n});
}

NodeId won_pile(const Tree& game, int team) {
  return game.child(root, {"zone"_n, "won"_n}, team);
}

// Every move asks for its game's two rankings many times over, so each thread keeps those that it has read.
Ranking known_ranking(std::string_view text) {
  constexpr std::size_t most_rankings = 64;
  thread_local std::map<std::string, Ranking, std::less<>> known;
  if (const auto found = known.find(text); found != known.end()) {
    return found->second;
  }
  if (known.size() == most_rankings) {
    known.clear();
  }
  return known.emplace(text, ranking_from(text)).first->second;
}

// Whether a hand with unknown cards can be one from which this card is a legal play.
bool could_play(Holdings known, NodeId zone, Card card, CardSet denied) {
  Holding& holding = known.of(zone);
  if (holding.maybe.has(card)) {
    known.place(card, holding);
  }
  holding.maybe -= denied;
  return holding.sure.has(card) && !holding.sure.meets(denied) && known.possible();
}

CardSet playable(const Tree& game, Seat seat, const TrickRules& rules) {
  const NodeId zone = hand(game, seat);
  const Trick trick = current_trick(game, rules);
  if (const CardSet held = faces(game, zone); std::cmp_equal(held.size(), game[zone].children.size())) {
    return rules.legal(held, trick);
  }
  Holdings known = holdings(game, seat);
  CardSet cards;
  for (const Card card : known.of(zone).sure | known.of(zone).maybe) {
    cards |= could_play(known, zone, card, rules.denied_by(card, trick)) ? CardSet{card} : CardSet{};
  }
  return cards;
}

std::vector<Play> plays_in(const Tree& game, NodeId zone) {
  std::vector<Play> plays;
  for (const NodeId piece : game[zone].children) {
    if (const std::optional<Card> card = face(game, piece); card && game[piece].has("by"_n)) {
      plays.push_back({game[piece].count("by"_n), *card});
    }
  }
  return plays;
}

// A claim adds whole hands to the pile, each of two cards or more.
std::vector<Play> whole_tricks(const Tree& game, NodeId pile) {
  std::vector<Play> plays = plays_in(game, pile);
  const std::size_t seats = rules::seat_count(game);
  std::size_t whole = 0;
  while (whole + seats <= plays.size() && plays[whole].seat != plays[whole + 1].seat) {
    whole += seats;
  }
  plays.resize(whole);
  return plays;
}

// Puts the last trick away, and credits the next `count` to the seat.
void credit_tricks(Tree& game, Seat winner, int count) {
  move_cards(game, last_trick(game), won_pile(game, team_of(game, game[last_trick(game)].count("winner"_n))));
  game.set(last_trick(game), "winner"_n, winner);
  const NodeId side = team(game, team_of(game, winner));
  game.set(side, "tricks"_n, game[side].count("tricks"_n) + count);
  give_turn(game, winner);
}

}  // namespace

std::optional<Suit> trump(const Tree& game) {
  return suit_from(game[root].text("trump"_n));
}

void set_trump(Tree& game, std::optional<Suit> suit) {
  if (suit) {
    game.set(root, "trump"_n, to_text(*suit));
  } else {
    game.unset(root, "trump"_n);
  }
}

TrickRules trick_rules(const Tree& game, std::optional<Suit> trump) {
  const std::optional<NodeId> declared = game.find_child(root, "ranking"_n);
  if (!declared) {
    return {known_ranking(usual_ranking), known_ranking(usual_ranking), trump, Duty::follow_suit};
  }
  const world::Node& ranking = game[*declared];
  const auto* duty = std::ranges::find(duty_names, ranking.text("duty"_n));
  if (duty == duty_names.end()) {
    throw std::invalid_argument{"a ranking's duty is follow_suit, trump or overtrump"};
  }
  return {known_ranking(ranking.text("plain"_n)), known_ranking(ranking.text("trumps"_n)), trump,
          static_cast<Duty>(duty - duty_names.begin())};
}

TrickRules trick_rules(const Tree& game) {
  return trick_rules(game, trump(game));
}

Trick current_trick(const Tree& game, const TrickRules& rules) {
  Trick trick;
  for (const NodeId piece : game[middle(game)].children) {
    trick = rules.after(trick, {game[piece].count("by"_n), face(game, piece).value()});
  }
  return trick;
}

int tricks_taken(const Tree& game) {
  int count = 0;
  for (const NodeId id : game[root].children) {
    count += game[id].kind == "team"_n ? game[id].count("tricks"_n) : 0;
  }
  return count;
}

CardSet played_by(const Tree& game, Seat seat) {
  CardSet cards;
  for (const NodeId zone : game[root].children) {
    for (const NodeId piece : game[zone].children) {
      cards |= game[piece].count("by"_n, -1) == seat ? CardSet{face(game, piece).value()} : CardSet{};
    }
  }
  return cards;
}

// Whoever led a trick had won the one before, which is therefore on top of their team's pile.
std::vector<Play> plays_so_far(const Tree& game) {
  std::array piles{whole_tricks(game, won_pile(game, 0)), whole_tricks(game, won_pile(game, 1))};
  std::vector<Play> plays = plays_in(game, last_trick(game));
  std::ranges::copy(plays_in(game, middle(game)), std::back_inserter(plays));
  for (;;) {
    std::vector<Play>& pile = piles.at(team_of(game, plays.empty() ? turn(game) : plays.front().seat));
    if (pile.empty()) {
      return plays;
    }
    const auto top = pile.end() - rules::seat_count(game);
    plays.insert(plays.begin(), top, pile.end());
    pile.erase(top, pile.end());
  }
}

CardSet cards_won(const Tree& game, int team) {
  const bool took_last = team_of(game, game[last_trick(game)].count("winner"_n)) == team;
  return faces(game, won_pile(game, team)) | (took_last ? faces(game, last_trick(game)) : CardSet{});
}

rules::Actions plays(const Tree& game, Seat seat) {
  const TrickRules rules = trick_rules(game);
  const NodeId zone = hand(game, seat);
  rules::Actions offers;
  for (CardSet left = playable(game, seat, rules); !left.empty();) {
    const Card card = rules.lowest(left);
    offers.push_back({"play"_n, {{"card"_n, to_text(card)}, {"piece"_n, piece_for(game, zone, card)}}});
    left -= card;
  }
  return offers;
}

std::vector<rules::Obstacle> obstacles_to_play(const Tree& game, Seat seat) {
  const TrickRules rules = trick_rules(game);
  const Trick trick = current_trick(game, rules);
  const NodeId zone = hand(game, seat);
  const CardSet held = faces(game, zone);
  std::vector<rules::Obstacle> obstacles;
  for (const Card card : held - rules.legal(held, trick)) {
    obstacles.push_back({piece_for(game, zone, card),
                         std::string{duty_texts[static_cast<int>(rules.broken_by(card, held, trick))]}});
  }
  return obstacles;
}

void play(const rules::Stage& stage, Seat seat, const rules::Action& action) {
  Tree& game = stage.tree;
  const NodeId piece = action.fields.count("piece"_n);
  const Card card = card_from(action.fields.text("card"_n)).value();
  const auto is_possible = [&] {
    const TrickRules rules = trick_rules(game);
    return could_play(holdings(game), hand(game, seat), card,
                      rules.denied_by(card, current_trick(game, rules)));
  };
  if (!face(game, piece) && !is_possible()) {
    throw rules::Refusal{"illegal_action", "That card cannot have come from this hand."};
  }
  game.set(piece, "card"_n, to_text(card));
  lay_in_trick(stage, seat, piece);
}

void lay_in_trick(const rules::Stage& stage, Seat seat, NodeId piece) {
  Tree& game = stage.tree;
  const TrickRules rules = trick_rules(game);
  note_lacks(game, hand(game, seat), rules.denied_by(face(game, piece).value(), current_trick(game, rules)));
  play_card(stage, piece, middle(game), seat);
  give_turn(game, rules::seat_after(game, seat));
}

bool trick_complete(const Tree& game) {
  return std::cmp_equal(game[middle(game)].children.size(), rules::seat_count(game));
}

void gather(const rules::Stage& stage) {
  Tree& game = stage.tree;
  const Trick trick = current_trick(game, trick_rules(game));
  const Seat winner = trick.best.seat;
  credit_tricks(game, winner, 1);
  move_cards(game, middle(game), last_trick(game));
  stage.tell("trick_won"_n,
             {{"seat"_n, winner}, {"team"_n, team_of(game, winner)}, {"points"_n, trick.points}});
}

bool can_claim(const Tree& game, Seat seat) {
  const NodeId own = hand(game, seat);
  if (turn(game) != seat || !game[middle(game)].children.empty() || game[own].children.size() < 2) {
    return false;
  }
  Holdings known = holdings(game, seat);
  Others others;
  for (Place place = 1; place < places; ++place) {
    others[place - 1] = known.of(hand(game, rules::seat_after(game, seat, place)));
  }
  // The search grows steeply with the cards that are unseen.
  constexpr int most_unseen = 18;
  const bool is_even = std::ranges::all_of(others, [&](const Holding& other) {
    return other.sure.size() + other.room == known.of(own).sure.size();
  });
  return is_even && known.unplaced.size() <= most_unseen && known.of(own).room == 0 &&
         surely_takes_every_trick(trick_rules(game), known.of(own).sure, others);
}

void sweep(const rules::Stage& stage) {
  Tree& game = stage.tree;
  const Seat winner = turn(game);
  credit_tricks(game, winner, static_cast<int>(game[hand(game, winner)].children.size()));
  for (Seat seat = 0; seat < rules::seat_count(game); ++seat) {
    for (const NodeId piece : std::vector{game[hand(game, seat)].children}) {
      move_card(game, piece, won_pile(game, team_of(game, winner)), world::everyone);
      game.set(piece, "by"_n, seat);
    }
  }
  stage.tell("trick_won"_n, {{"seat"_n, winner}, {"team"_n, team_of(game, winner)}});
}

}  // namespace feltwork::cards
