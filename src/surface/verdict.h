// What a card without a marker is taken for, by what cameras say of it and what the game expects.
#pragma once

#include <bitset>

#include "vision/cards/seen_card.h"

namespace feltwork::surface {

using Faces = std::bitset<vision::card_faces>;

// A face in none of these sets cannot come, as when the deck lacks it or another card is known to have it.
struct Expectation {
  Faces may_come;
  Faces unlikely;  // of those, the ones that would break a rule, such as a renounce
  Faces lying;     // shown lately, and so perhaps still on the table
  Faces put_away;  // played before that
};

constexpr std::size_t most_choices = 3;

struct Verdict {
  enum class Kind { no_card, old_card, unsure, sure };

  Kind kind = Kind::no_card;
  std::vector<int> faces;  // an old card's own; else the two or three likeliest that may come
};

// What cannot come is less likely, and never impossible. So knowledge decides between faces that the cameras
// confuse, but a card that is plainly something else does not become the nearest that would fit.
Verdict judge(const vision::Chances& chances, const Expectation& expected, float sure_from);

}  // namespace feltwork::surface
