// Playing a deal to its end with all four hands given, each player seeing only their own.
#pragma once

#include <chrono>

#include "cards/quick_chance.h"
#include "cards/thumb.h"

namespace feltwork::cards {

// One way for the cards to have been dealt, and how those who hold them play.
struct Guess {
  Hands hands;
  world::Seats careless = 0;  // the places that play any legal card; the others go by thumb
};

constexpr std::chrono::nanoseconds work_of_playing_a_card{14};

// Cards and rules must be straightened.
Takings play_out(const TrickRules& rules, const Position& from, const Guess& guess, Drawing drawing,
                 QuickChance& chance);

}  // namespace feltwork::cards
