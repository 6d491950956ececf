// What is printed on a card, with the light taken out.
#pragma once

#include <span>

#include "vision/cards/taught/planes.h"
#include "vision/cards/taught_deck.h"

namespace feltwork::vision::taught {

using Colours = std::array<GreyImage, 3>;  // red, green and blue

// Cards are compared at three sizes, each twice as wide as the one before.
enum class Detail { coarse, medium, fine };

constexpr int details = 3;

constexpr int width_at(Detail detail) {
  return CardPicture::width >> (details - 1 - static_cast<int>(detail));
}

constexpr int height_at(Detail detail) {
  return CardPicture::height >> (details - 1 - static_cast<int>(detail));
}

constexpr int cells_at(Detail detail) {
  return width_at(detail) * height_at(detail);
}

// Three planes of cells by rows, all 0 on bare paper: darkness, which is 1 for black, redness and yellowness.
// A fourth holds the sum of their squares.
struct Ink {
  static constexpr int planes = 3;

  Detail detail = Detail::fine;
  std::vector<float> values;

  std::span<const float> plane(int index) const {
    return std::span(values).subspan(static_cast<std::size_t>(index) * cells_at(detail), cells_at(detail));
  }
};

// The card's own corners, which lie a little outside its picture.
Quad card_in_cells(Detail detail);

// From the cells of a card's picture to the frame.
Homography cells_to_frame(const Quad& card, Detail detail);

// The card whose picture has these corners, which are given in the cells of another card's.
Quad card_of_cells(const Quad& other, Detail detail, const Homography& to_other_cells);

Colours cut_out(const Planes& planes, const Quad& card, Detail detail);
Colours halved(const Colours& colours);

// To take the light as even is quicker, and leaves shadows in the ink.
enum class Light { uneven, even };

// The colours must have the size of one of the details.
Ink ink_of(const Colours& colours, Light lighting = Light::uneven);

// The print in even white light.
Colours colours_of(const Ink& ink);

Ink upside_down(Ink ink);

}  // namespace feltwork::vision::taught
