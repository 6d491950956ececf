// Cards as nodes, and the zones that hold them.
#pragma once

#include <optional>

#include "cards/card.h"
#include "rules/stage.h"

namespace feltwork::cards {

world::NodeId stock(const world::Tree& game);
world::NodeId hand(const world::Tree& game, world::Seat seat);

// The attribute that holds a card's face, in any deck. Throws if the piece is no card.
const world::Attribute& face_of(const world::Tree& game, world::NodeId piece);

// A French face. Nothing if it is unknown in this tree, or hidden from the viewer.
std::optional<Card> face(const world::Tree& game, world::NodeId piece);
std::optional<Card> face(const world::Tree& game, world::NodeId piece, world::Viewer viewer);

// The faces in a zone that are known in this tree.
CardSet faces(const world::Tree& game, world::NodeId zone);

// The piece that has this face or, failing that, the first whose face is unknown. There must be one.
world::NodeId piece_for(const world::Tree& game, world::NodeId zone, Card card);

// Who sees the faces in a zone or on a board: everyone if it faces up, no one if down, and else its seat.
world::Audience audience_of(const world::Tree& game, world::NodeId place);

// The attribute that a thing's place can hide: a card's face, or a die's pips. Empty for anything else.
world::Name face_name(const world::Node& thing);

// Hides that as far as its place does. Dice lie in the open unless their place is a seat's or faces down.
void cover(world::Tree& game, world::NodeId thing);

void move_card(world::Tree& game, world::NodeId piece, world::NodeId zone, world::Audience audience);

// Lays a card face up in a zone for all to see, as the play of a seat if it has one.
void play_card(const rules::Stage& stage, world::NodeId piece, world::NodeId zone, world::Viewer by);

// Moves every card of a zone. Each stays known to those who know it.
void move_cards(world::Tree& game, world::NodeId from, world::NodeId to);

// Holds some of a hand's cards out for all to see, and takes them back. Everyone remembers them.
void show_cards(world::Tree& game, world::NodeId zone, CardSet cards);
void cover_cards(world::Tree& game, world::NodeId holder);

// What everyone can tell of a zone's hidden cards from the play so far.
CardSet known_to_lack(const world::Node& zone);
CardSet known_to_hold(const world::Node& zone);
void note_lacks(world::Tree& game, world::NodeId zone, CardSet cards);
void note_holds(world::Tree& game, world::NodeId zone, CardSet cards);
void forget_notes(world::Tree& game, world::NodeId zone);

}  // namespace feltwork::cards
