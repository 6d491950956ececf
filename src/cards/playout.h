// Playing a deal to its end with all four hands given, each player seeing only their own, and reading such
// play.
#pragma once

#include <chrono>
#include <span>

#include "cards/knack.h"
#include "cards/quick_chance.h"

namespace feltwork::cards {

enum class Style : std::uint8_t { practised, by_thumb, careless };
constexpr int style_count = 3;

// One way for the cards to have been dealt, and how those who hold them play.
struct Guess {
  Hands hands;
  std::array<Style, places> styles{};
};

constexpr std::chrono::nanoseconds work_of_playing_a_card{62};

Takings play_out(const Manner& manner, const Position& from, const Guess& guess, QuickChance& chance);

struct Turn {
  Position position;
  Card card;
};

using ByStyle = std::array<float, style_count>;

// How likely someone of each style, who was dealt these cards, is to have played as in these turns.
ByStyle likelihoods(const Manner& manner, std::span<const Turn> turns, CardSet dealt);

}  // namespace feltwork::cards
