// The faces of an ordinary deck, drawn from an SVG.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "vision/colour.h"

namespace feltwork::tests {

class DeckArt {
 public:
  static constexpr double px_per_mm = 3;

  // "kennard" for the deck of the web client, which needs Node; or else an SVG or SVGZ file whose elements
  // are named as Aisleriot's (club_1, heart_king) or KDE's (1_club, king_heart).
  explicit DeckArt(const std::string& name);

  // The fourth byte is its opacity, by which the others are multiplied. A soft shadow lies round it.
  const vision::ColourImage& face(const std::string& name);

 private:
  std::shared_ptr<void> svg_;
  std::map<std::string, vision::ColourImage> faces_;
};

}  // namespace feltwork::tests
