// Sets a candidate upright and reads it. training/cards/aligner.py and namer.py train the two networks.
#pragma once

#include <optional>

#include "vision/cards/colour_pyramid.h"
#include "vision/cards/place.h"
#include "vision/cards/seen_card.h"
#include "vision/network/network.h"

namespace feltwork::vision {

constexpr int aligner_outputs = 6;
constexpr int namer_outputs = 26;

struct Index {
  Place place;
  float odds = 0;        // the log of those that it is an index
  float right_odds = 0;  // and of those that it is the right-hand one of a card with four
  std::array<float, card_ranks> rank_odds{};
  std::array<float, card_suits> suit_odds{};

  // In its own heights, and roughly: how far it is from its card's side and top, and the card's height.
  Point margins;
  double card_height = 0;
};

// Each gives nothing for what is plainly no index.
std::optional<Candidate> align_index(const ColourPyramid& pyramid, Place place, Network& aligner);
std::optional<Index> name_index(const ColourPyramid& pyramid, const Place& place, Network& namer);

// The chance that log odds stand for.
float chance_of(float odds);

// Given that it is an index.
Chances face_chances(const Index& index);

}  // namespace feltwork::vision
