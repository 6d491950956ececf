// The deck: unpacking, collecting, shuffling and dealing.
#pragma once

#include "cards/card.h"
#include "rules/builtins.h"

namespace feltwork::cards {

// Every face that the game's `deck` declares.
CardSet deck(const world::Tree& game);

std::vector<Card> shuffled(CardSet cards, rules::Generator& generator);

// Puts one card for each face in the stock.
void unpack(world::Tree& game);

// Returns every card to the stock, face down, and forgets what was known of the hands.
void collect(world::Tree& game);

// Chance's answer to a shuffle: `shuffle` with the stock's `faces` from the bottom up.
rules::Action draw_shuffle(const world::Tree& game, rules::Generator& generator);

// Moves faces among the stock's cards, so that an id tells nothing. Without `faces` the cards are real
// ones, shuffled by hand, and not even the host knows them.
void shuffle(const rules::Stage& stage, const rules::Action& answer);

// Gives packets of these sizes, such as "3 2 3", to each seat in turn, from the one whose turn it is.
void deal(const rules::Stage& stage, std::string_view packets);

}  // namespace feltwork::cards
