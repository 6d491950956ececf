// The real props that every arena knows by their markers. The printer and the arena both go by this.
#pragma once

#include <array>
#include <string_view>

namespace feltwork::arena {

// All are tag36h11. The ids from 400 to 499 are free, for props of any size with a marker of any size.
constexpr int first_folded_marker = 500;
constexpr int first_model_marker = 520;  // a game's models take theirs from here
constexpr int last_model_marker = 559;
constexpr double standard_marker_mm = 40;  // the black square of each from 500 on

// Its marker lies in the middle of its top, or of its slope, with its top edge towards the prop's front. A
// ramp is highest at its front.
struct FoldedProp {
  int marker = 0;
  std::string_view model;
  int width_mm = 0;
  int depth_mm = 0;  // from back to front
  int height_mm = 0;
};

constexpr std::array folded_props{FoldedProp{first_folded_marker, "ramp", 90, 140, 35},
                                  FoldedProp{first_folded_marker + 1, "ramp", 90, 140, 35},
                                  FoldedProp{first_folded_marker + 2, "box", 60, 100, 50},
                                  FoldedProp{first_folded_marker + 3, "box", 60, 100, 50}};

}  // namespace feltwork::arena
