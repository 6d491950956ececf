// Dealing the cards that a seat cannot see, in keeping with all that it knows for certain.
#pragma once

#include "cards/course.h"
#include "cards/holdings.h"
#include "cards/quick_chance.h"

namespace feltwork::cards {

// Shares the unseen cards among places 1 to 3, with every way that the holdings allow as likely as any other.
class Dealer {
 public:
  // By place.
  explicit Dealer(const std::array<Holding, places>& holdings);

  bool can_deal() const { return ways(0, room_[1], room_[2]) > 0; }
  Hands deal(QuickChance& chance) const;

 private:
  // For the cards from one on, with so much room left at places 1 and 2.
  struct Cell {
    double ways = 0;
    double to_the_first = 0;  // the share of those in which that card goes to place 1
    double to_either = 0;     // or to place 2
  };

  std::size_t cell(std::size_t card, int first_room, int second_room) const {
    return (card * (room_[1] + 1) + first_room) * (room_[2] + 1) + second_room;
  }
  double ways(std::size_t card, int first_room, int second_room) const;

  Hands sure_;
  Hands maybe_;
  std::array<int, places> room_{};
  std::vector<Card> unseen_;
  std::vector<Cell> cells_;
};

// In a seat's view, if all the cards that it cannot see are in the other hands and can be shared among them.
std::optional<Dealer> dealer_for(const world::Tree& view, const Course& course);

}  // namespace feltwork::cards
