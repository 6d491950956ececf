#include "vision/cards/taught/ink.h"

#include "vision/masks.h"
#include "vision/sampling.h"

namespace feltwork::vision::taught {
namespace {

constexpr Point rim_share{0.04, 0.03};  // of a card's width and height, left out on each side
constexpr double max_step_px = 1.4;     // between samples, in the level that they are taken from
constexpr float paper_grey = 240;       // in a taught picture
constexpr float redness_weight = 0.8F;
constexpr float yellowness_weight = 0.5F;
constexpr int widest_ink_blocks = 2;  // half of it: anything dark and wider is a shadow
constexpr float deepest_shadow_share = 0.45F;
constexpr float light_unit = 128;  // the grey level of the usual paper in a map of the light

using Colour = std::array<float, 3>;

// One over the paper's colour. Cells count by a high power of the product of their colours, which picks the
// same cells under any lamp.
Colour white_balance(const Colours& colours) {
  constexpr float scale = 1.F / (128 * 128 * 128);
  float total = 0;
  Colour sums{};
  for (std::size_t cell = 0; cell < colours[0].pixels.size(); ++cell) {
    const float red = colours[0].pixels[cell] + 1;
    const float green = colours[1].pixels[cell] + 1;
    const float blue = colours[2].pixels[cell] + 1;
    const float product = red * green * blue * scale;
    const float weight = product * product * product * product;
    total += weight;
    sums = {sums[0] + weight * red, sums[1] + weight * green, sums[2] + weight * blue};
  }
  return {total / sums[0], total / sums[1], total / sums[2]};
}

// Most inks leave one of the three colours almost as light as paper. The others are closed over.
GreyImage light_on(const Colours& colours, const Colour& balance) {
  GreyImage light = colours[0];
  const std::array pixels{colours[0].pixels.data(), colours[1].pixels.data(), colours[2].pixels.data()};
  std::uint8_t* __restrict lightest = light.pixels.data();
  for (int cell = 0, cells = light.width * light.height; cell < cells; ++cell) {
    const float most = std::max(std::max(pixels[0][cell] * balance[0], pixels[1][cell] * balance[1]),
                                std::max(pixels[2][cell] * balance[2], deepest_shadow_share));
    lightest[cell] = static_cast<std::uint8_t>(std::min<float>(most * light_unit, UINT8_MAX));
  }
  const int reach = widest_ink_blocks * light.width / width_at(Detail::coarse);
  grow(light, reach);
  shrink(light, reach);
  return light;
}

}  // namespace

Quad card_in_cells(Detail detail) {
  const Box picture = pixel_box(width_at(detail), height_at(detail));
  const Point rim{picture.size().x * rim_share.x / (1 - 2 * rim_share.x),
                  picture.size().y * rim_share.y / (1 - 2 * rim_share.y)};
  return picture.grown(rim).corners();
}

Homography cells_to_frame(const Quad& card, Detail detail) {
  return between(card_in_cells(detail), card);
}

Quad card_of_cells(const Quad& other, Detail detail, const Homography& to_other_cells) {
  return mapped(cells_to_frame(other, detail) * to_other_cells, card_in_cells(detail));
}

Colours cut_out(const Planes& planes, const Quad& card, Detail detail) {
  const double step_px = std::sqrt(signed_area(card) / cells_at(detail));
  int level = 0;
  while (level + 1 < planes.colours.size() && step_px > max_step_px * pixel_of(level)) {
    ++level;
  }
  Colours colours;
  colours.fill({width_at(detail), height_at(detail)});
  warp(planes.colours[level], to_level(level) * cells_to_frame(card, detail), colours);
  return colours;
}

Colours halved(const Colours& colours) {
  PaddedImage sharp;
  PaddedImage scratch;
  PaddedImage soft;
  Colours result;
  for (int colour = 0; colour < 3; ++colour) {
    sharp.assign(colours[colour].view());
    smooth(sharp, scratch, soft);
    result[colour].resize(sharp.width() / 2, sharp.height() / 2);
    warp(soft.view(), inverse(to_level(1)), 1, result[colour]);
  }
  return result;
}

Ink ink_of(const Colours& colours, Light lighting) {
  const int cells = colours[0].width * colours[0].height;
  const Detail detail = cells == cells_at(Detail::coarse)   ? Detail::coarse
                        : cells == cells_at(Detail::medium) ? Detail::medium
                                                            : Detail::fine;
  const Colour balance = white_balance(colours);
  const std::vector<std::uint8_t> light = lighting == Light::even
                                              ? std::vector<std::uint8_t>(cells, light_unit)
                                              : light_on(colours, balance).pixels;
  Ink ink{detail, std::vector<float>(static_cast<std::size_t>(Ink::planes + 1) * cells)};
  const std::array pixels{colours[0].pixels.data(), colours[1].pixels.data(), colours[2].pixels.data()};
  float* __restrict values = ink.values.data();
  for (int cell = 0; cell < cells; ++cell) {
    const float gain = light_unit / light[cell];
    const float red = pixels[0][cell] * balance[0] * gain;
    const float green = pixels[1][cell] * balance[1] * gain;
    const float blue = pixels[2][cell] * balance[2] * gain;
    const float darkness = 1 - (green + blue) / 2;
    const float redness = redness_weight * (red - green);
    const float yellowness = yellowness_weight * (green - blue);
    values[cell] = darkness;
    values[cells + cell] = redness;
    values[2 * cells + cell] = yellowness;
    values[3 * cells + cell] = darkness * darkness + redness * redness + yellowness * yellowness;
  }
  return ink;
}

Colours colours_of(const Ink& ink) {
  Colours colours;
  for (GreyImage& colour : colours) {
    colour.resize(width_at(ink.detail), height_at(ink.detail));
  }
  for (int cell = 0; cell < cells_at(ink.detail); ++cell) {
    const float yellow = ink.plane(2)[cell] / yellowness_weight;
    const float green = 1 - ink.plane(0)[cell] + yellow / 2;
    const Colour shares{green + ink.plane(1)[cell] / redness_weight, green, green - yellow};
    for (int colour = 0; colour < 3; ++colour) {
      colours[colour].pixels[cell] =
          std::lround(std::clamp<float>(paper_grey * shares[colour], 0, UINT8_MAX));
    }
  }
  return colours;
}

Ink upside_down(Ink ink) {
  const int cells = cells_at(ink.detail);
  for (auto plane = ink.values.begin(); plane != ink.values.end(); plane += cells) {
    std::reverse(plane, plane + cells);
  }
  return ink;
}

}  // namespace feltwork::vision::taught
