// A playing card in a frame, and how likely each face is.
#pragma once

#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "vision/geometry/point.h"

namespace feltwork::vision {

// A face is 13 times its suit (spades, hearts, clubs, diamonds) plus its rank (two to ace).
constexpr int card_ranks = 13;
constexpr int card_suits = 4;
constexpr int card_faces = card_ranks * card_suits;

// "AS", "10H".
std::string face_name(int face);
std::optional<int> face_named(std::string_view name);

// By face. What they lack of 1 is the chance that the thing is no card's face at all.
using Chances = std::array<float, card_faces>;

struct SeenCard {
  Chances chances{};

  // Its own top left, top right, bottom right and bottom left. Hidden ones are inferred, so they may be out
  // by a tenth of the card, and jump when an index is covered.
  Quad corners{};

  // Places on the card that stay put to about a pixel while it lies still: the middles of its indices.
  std::vector<Point> anchors;

  int face() const { return static_cast<int>(std::ranges::max_element(chances) - chances.begin()); }
  float confidence() const { return chances[face()]; }
  float presence() const { return std::accumulate(chances.begin(), chances.end(), 0.F); }

  // Whether one frame is enough to name it. Others are for a caller that votes over frames, or asks.
  bool is_read() const { return confidence() >= read_from; }

  static constexpr float read_from = 0.8F;
};

}  // namespace feltwork::vision
