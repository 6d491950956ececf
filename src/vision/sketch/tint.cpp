#include "vision/sketch/tint.h"

namespace feltwork::vision::sketch {
namespace {

// A camera deepens the colour of dark things, so under a warm lamp black is browner than the paper is.
constexpr float ink_warmth = 0.05F;
constexpr float warmth_per_lamp = 0.45F;
constexpr float most_warmth = 0.26F;
constexpr double thin_px = 12;

// Of what is missing from white, in each colour.
struct Losses {
  std::array<std::uint64_t, 3> weighted{};
  std::uint64_t weight = 1;
  std::array<std::uint64_t, 3> plain{};
};

void add_run(const Ink& ink, const CellRun& run, Losses& losses) {
  const std::uint8_t* pixels = ink.evened.view().row(run.y);
  const std::uint8_t* strength = ink.strength.view().row(run.y);
  std::array<unsigned, 3> weighted{};
  std::array<unsigned, 3> plain{};
  unsigned weight = 0;
  for (int x = run.begin; x < run.end; ++x) {
    std::uint32_t lost = 0;
    std::memcpy(&lost, pixels + x * colour_bytes, sizeof lost);
    for (int channel = 0; channel < 3; ++channel) {
      const unsigned loss = ~lost >> 8 * channel & UINT8_MAX;
      weighted[channel] += strength[x] * loss;
      plain[channel] += loss;
    }
    weight += strength[x];
  }
  for (int channel = 0; channel < 3; ++channel) {
    losses.weighted[channel] += weighted[channel];
    losses.plain[channel] += plain[channel];
  }
  losses.weight += weight;
}

// The two pixels of paper beyond each side of the run's pixels.
void add_halo(const Ink& ink, const CellRun& run, Losses& losses) {
  const int width = ink.mask.width;
  const auto add_beyond = [&](int pixel, int step) {
    for (int at = pixel + step;
         at != pixel + 3 * step && ink.mask.pixels[at] == 0 && ink.strength.pixels[at] != 0; at += step) {
      for (int channel = 0; channel < 3; ++channel) {
        losses.plain[channel] += UINT8_MAX - ink.evened.pixels[at * colour_bytes + channel];
      }
    }
  };
  add_beyond(run.y * width + run.begin, -1);
  add_beyond(run.y * width + run.end - 1, 1);
  for (int pixel = run.y * width + run.begin; pixel < run.y * width + run.end; ++pixel) {
    add_beyond(pixel, -width);
    add_beyond(pixel, width);
  }
}

}  // namespace

Colour shade_of(const Ink& ink, const CellRegion& region) {
  Losses losses;
  const bool is_thin = region.area < thin_px * std::max<double>(region.runs.size(), box_of(region).size().x);
  for (const CellRun& run : region.runs) {
    add_run(ink, run, losses);
    if (is_thin) {
      add_halo(ink, run, losses);
    }
  }
  const auto total = [](const auto& sums) { return static_cast<float>(sums[0] + sums[1] + sums[2] + 1); };
  const float scale =
      total(losses.weighted) / (static_cast<float>(losses.weight) * UINT8_MAX * total(losses.plain));
  const auto left = [&](int channel) {
    return std::max(0.0F, 1 - scale * static_cast<float>(losses.plain[channel]));
  };
  return {left(0), left(1), left(2)};
}

TintJudge::TintJudge(const Colour& white) {
  const Opponents lamp = opponents_of(white);
  const float lamp_warmth = (lamp.red * warm.red + lamp.yellow * warm.yellow) / white[1];
  black_warmth_ = std::clamp(ink_warmth + warmth_per_lamp * lamp_warmth, ink_warmth, most_warmth);
}

}  // namespace feltwork::vision::sketch
