// All that an arena game needs on paper: fold-up boxes and ramps, and markers. Safe to call from any thread.
#pragma once

#include <vector>

#include "print/miniatures.h"

namespace feltwork::print {

constexpr int spare_prop_markers = 6;

struct TitledMarker {
  int id = 0;
  std::string title;

  bool operator==(const TitledMarker&) const = default;
};

struct PropKit {
  std::string title;
  std::vector<TitledMarker> markers;
  Miniatures miniatures;
};

// A page for each of `arena::folded_props`; then tiles with the kit's markers, and with a few free ones.
// A game with miniatures and no such markers gets its miniatures instead.
std::string prop_kit_pdf(const PropKit& kit, Paper paper);

}  // namespace feltwork::print
