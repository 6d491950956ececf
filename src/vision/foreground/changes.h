// Tells things from shadows. A shadow scales the background's levels smoothly; a thing has sharp edges.
#pragma once

#include "vision/foreground/levels.h"

namespace feltwork::vision {

// What each cell shows, and its vote on whether the cells beyond it lie within a thing.
enum class Change : std::int8_t { none = -1, smooth = 0, sharp = 1 };

// Both pictures are in the same light. `noise` is in their grey levels.
void find_changes(const Levels& now, const Levels& background, float noise, std::vector<Change>& changes);

// Marks all that has changed, with its shadows. Where a hand is as grey as the table it leaves a gap, which
// is closed, and counts as a smooth change from then on. The mask's size is given.
void mask_disturbed(std::vector<Change>& changes, GreyImage& mask);

// Marks the sharp changes, and the smooth ones that those enclose. The mask's size is given.
void mask_enclosed(const std::vector<Change>& changes, GreyImage& mask);

}  // namespace feltwork::vision
