// Tells black ink from coloured.
#pragma once

#include "vision/sketch/ink.h"

namespace feltwork::vision::sketch {

// The share of red, green and blue that a pixel of `Ink::evened` leaves.
inline Colour shade_at(const std::uint8_t* pixel) {
  constexpr float per_level = 1.0F / UINT8_MAX;
  return {per_level * pixel[0], per_level * pixel[1], per_level * pixel[2]};
}

// The stronger pixels count for more.
Colour shade_of(const Ink& ink, const CellRegion& region);

class TintJudge {
 public:
  explicit TintJudge(const Colour& white);

  // Above 1 is coloured. The darker an ink, the less colour it can show, and so the less it need: that tells
  // dark blue from black. A thin stroke shows less too, since cameras blur colour more than light.
  float colourfulness(const Colour& shade) const {
    const Opponents tint = opponents_of(shade);
    const float light = (shade[0] + shade[1] + shade[2]) / 3;
    const float warmth =
        std::clamp(tint.red * warm.red + tint.yellow * warm.yellow, 0.0F, black_warmth_ * (1 - light));
    const float red = tint.red - warmth * warm.red;
    const float yellow = tint.yellow - warmth * warm.yellow;
    return std::sqrt(red * red + yellow * yellow) /
           (least_tint + std::min(dark_slope * light, pale_slope * (1 - light)));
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
