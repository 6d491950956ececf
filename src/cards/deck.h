// Decks: unpacking, collecting, shuffling and dealing. A deck has French cards, faces of its own, or both.
// A card is named after its deck, so a game can have several.
#pragma once

#include "cards/card.h"
#include "rules/builtins.h"

namespace feltwork::cards {

// The French faces of the game's first deck.
CardSet deck(const world::Tree& game);

std::vector<Card> shuffled(CardSet cards, rules::Generator& generator);

// One for each card. A <face> with the name of one of the French cards gives its count in their place.
std::vector<std::string> faces_of(const world::Tree& game, const world::Node& deck);

// The faces that an unknown card may have, each once, going by the cards that all of an audience can see.
// With no one for an audience, that is every card whose face is known in this tree.
std::vector<std::string> faces_unseen(const world::Tree& game, world::NodeId card, world::Audience by);

const world::Node& deck_of(const world::Tree& game, const world::Node& card);

// The <face> that a card's deck declares under this name.
std::optional<world::NodeId> declared_face(const world::Tree& game, const world::Node& card,
                                           std::string_view face);

// Throws if the deck has no cards, or lists a rank or a suit that does not exist.
void check_deck(world::Tree& game, world::NodeId deck);

// Puts each deck's cards in its zone, unless they are on the table already.
void unpack(world::Tree& game);

// Returns every card to its deck's zone, face down, and forgets what was known of the hands.
void collect(world::Tree& game);

// Moves faces among a zone's cards, so that an id tells nothing. Real cards are shuffled by hand, and their
// faces become unknown.
void shuffle(const rules::Stage& stage, world::NodeId zone, rules::Generator& generator);

// The same in two halves, for a prompt to chance. The answer is `shuffle` with the stock's `faces` from the
// bottom up. Without `faces` the cards are real ones, shuffled by hand, and not even the host knows them.
rules::Action draw_shuffle(const world::Tree& game, rules::Generator& generator);
void take_shuffle(const rules::Stage& stage, const rules::Action& answer);

// Moves up to so many cards from the top of a zone to a seat's hand, and tells of it with this kind of event.
void give_cards(const rules::Stage& stage, world::NodeId from, world::Seat seat, std::int64_t count,
                world::Name event);

// Gives a packet of this size to each seat that is not out, from the one whose turn it is.
void deal(const rules::Stage& stage, std::int64_t packet);

// Shares the faces that are not to be seen in this tree among the cards whose faces are unknown.
void deal_unseen_faces(world::Tree& game, rules::Generator& generator);

}  // namespace feltwork::cards
