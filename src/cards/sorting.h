// The order in which a player holds a hand.
#pragma once

#include <vector>

#include "world/tree.h"

namespace feltwork::cards {

// Trumps first, red and black alternating where they can, and each suit from its best card down.
std::vector<world::NodeId> sort_hand(const world::Tree& view, world::NodeId zone);

// Any cards: French ones by suit and then rank, and others as their deck lists them.
std::vector<world::NodeId> sort_cards(const world::Tree& view, world::NodeId zone);

}  // namespace feltwork::cards
