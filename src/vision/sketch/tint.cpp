#include "vision/sketch/tint.h"

namespace feltwork::vision::sketch {
namespace {

// A camera deepens the colour of dark things, so under a warm lamp black is browner than the paper is.
constexpr float ink_warmth = 0.05F;
constexpr float warmth_per_lamp = 0.45F;
constexpr float most_warmth = 0.26F;

}  // namespace

Colour shade_of(const Ink& ink, const CellRegion& region) {
  std::array<std::uint64_t, 3> sums{};
  std::uint64_t weight = 1;
  for (const auto [y, begin, end] : region.runs) {
    const std::uint8_t* pixels = ink.evened.view().row(y);
    const std::uint8_t* strength = ink.strength.view().row(y);
    for (int x = begin; x < end; ++x) {
      for (int channel = 0; channel < 3; ++channel) {
        sums[channel] += static_cast<unsigned>(strength[x] * pixels[x * colour_bytes + channel]);
      }
      weight += strength[x];
    }
  }
  const float scale = 1 / (static_cast<float>(weight) * UINT8_MAX);
  return {scale * sums[0], scale * sums[1], scale * sums[2]};
}

TintJudge::TintJudge(const Colour& white) {
  const Opponents lamp = opponents_of(white);
  const float lamp_warmth = (lamp.red * warm.red + lamp.yellow * warm.yellow) / white[1];
  black_warmth_ = std::clamp(ink_warmth + warmth_per_lamp * lamp_warmth, ink_warmth, most_warmth);
}

}  // namespace feltwork::vision::sketch
