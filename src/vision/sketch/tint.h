// Tells black ink from coloured.
#pragma once

#include <cstring>

#include "vision/sketch/ink.h"

namespace feltwork::vision::sketch {

// The share of red, green and blue that a pixel of `Ink::evened` leaves.
inline Colour shade_at(const std::uint8_t* pixel) {
  constexpr float per_level = 1.0F / UINT8_MAX;
  std::int32_t levels = 0;  // loaded whole, so that loops over pixels vectorise
  std::memcpy(&levels, pixel, sizeof levels);
  return {per_level * (levels & UINT8_MAX), per_level * (levels >> 8 & UINT8_MAX),
          per_level * (levels >> 16 & UINT8_MAX)};
}

inline float light_of(const Colour& shade) {
  return (shade[0] + shade[1] + shade[2]) * (1.0F / 3);
}

// The stronger pixels count for more. A camera spreads a stroke's colour wider than its darkness, so the
// colour just outside it is gathered back in.
Colour shade_of(const Ink& ink, const CellRegion& region);

class TintJudge {
 public:
  explicit TintJudge(const Colour& white);

  // How far it is from any black.
  float tint(const Colour& shade) const {
    const Opponents seen = opponents_of(shade);
    const float along = std::max(0.0F, seen.red * warm.red + seen.yellow * warm.yellow);
    const float warmth = std::min(along, black_warmth_ * (1 - light_of(shade)));
    const float red = seen.red - warmth * warm.red;
    const float yellow = seen.yellow - warmth * warm.yellow;
    return std::sqrt(red * red + yellow * yellow);
  }

  // The same for an ink however thinly it lies.
  float purity(const Colour& shade) const { return tint(shade) / (1 + least_tint - light_of(shade)); }

  // Above 1 is coloured. The darker an ink, the less colour it can show, and so the less it need: that tells
  // dark blue from black.
  float colourfulness(const Colour& shade) const {
    const float light = light_of(shade);
    return tint(shade) / (least_tint + std::min(dark_slope * light, pale_slope * (1 - light)));
  }

 private:
  struct Opponents {
    float red;     // against green
    float yellow;  // against blue
  };

  static constexpr Opponents warm{0.58F, 0.81F};
  static constexpr float least_tint = 0.02F;
  static constexpr float dark_slope = 0.37F;
  static constexpr float pale_slope = 0.09F;

  static Opponents opponents_of(const Colour& shade) {
    return {shade[0] - shade[1], (shade[0] + shade[1]) / 2 - shade[2]};
  }

  float black_warmth_;  // how brown black ink may look
};

}  // namespace feltwork::vision::sketch
