// Which marker stands for which card. The printer and the table both go by this. All are tag36h11.
#pragma once

#include <string>
#include <vector>

#include "vision/geometry/point.h"
#include "world/tree.h"

namespace feltwork::surface {

// Ids 0 to 51 are one French pack, the same for every game: spades, hearts, clubs and diamonds, each from the
// two up. A game's other cards follow from 100, in the order of its decks.
constexpr int first_own_card_marker = 100;
constexpr int first_prop_marker = 400;  // up to the mat's, which start at 560
constexpr int prop_markers = 160;

constexpr vision::Point card_mm{63, 88};

// A card has its marker twice: upright at its top right, and turned half round at its bottom left. So
// either one gives the card's middle, which lies this far from the marker's, with x to the marker's right
// and y towards its foot.
constexpr double card_marker_mm = 22;  // the black square
constexpr vision::Point marker_to_middle_mm{-16, 28.5};

struct MarkedCard {
  int marker = 0;
  std::string face;
  world::NodeId deck = 0;  // the root, for the standard pack
};

std::vector<MarkedCard> standard_pack();

// One for each card of a game that has been set up. Throws if it has more than there are markers for.
std::vector<MarkedCard> marked_cards(const world::Tree& game);

}  // namespace feltwork::surface
