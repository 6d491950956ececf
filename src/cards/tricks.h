// Playing tricks in a game's tree: its `ranking`, its `trump`, and the zones `trick`, `last_trick` and `won`.
#pragma once

#include "cards/trick_rules.h"
#include "rules/builtins.h"

namespace feltwork::cards {

constexpr std::string_view usual_ranking = "A K Q J 10 9 8 7 6 5 4 3 2";  // for a game that declares none

std::optional<Suit> trump(const world::Tree& game);
void set_trump(world::Tree& game, std::optional<Suit> suit);

TrickRules trick_rules(const world::Tree& game, std::optional<Suit> trump);
TrickRules trick_rules(const world::Tree& game);

Trick current_trick(const world::Tree& game, const TrickRules& rules);
int tricks_taken(const world::Tree& game);
CardSet played_by(const world::Tree& game, world::Seat seat);

// This deal's cards in the order of their playing, without those that a claim swept up.
std::vector<Play> plays_so_far(const world::Tree& game);

// The cards that a team has taken, the last trick included.
CardSet cards_won(const world::Tree& game, int team);

// One `play` for each legal card, the cheapest first. From a hand of real cards, one for each face that
// the hand could legally produce.
rules::Actions plays(const world::Tree& game, world::Seat seat);
std::vector<rules::Obstacle> obstacles_to_play(const world::Tree& game, world::Seat seat);
void play(const rules::Stage& stage, world::Seat seat, const rules::Action& action);

// Plays a card whose face is known, and notes what that shows the hand to lack.
void lay_in_trick(const rules::Stage& stage, world::Seat seat, world::NodeId piece);

bool trick_complete(const world::Tree& game);

// Gives the trick to its winner, whose turn it then is.
void gather(const rules::Stage& stage);

// Whether the seat, one of four, is on lead and sure of all the remaining tricks, and giving them to the seat
// on lead.
bool can_claim(const world::Tree& game, world::Seat seat);
void sweep(const rules::Stage& stage);

}  // namespace feltwork::cards
