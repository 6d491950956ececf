// How much ink each pixel has, and which have enough.
#pragma once

#include <span>

#include "vision/sketch/paper.h"

namespace feltwork::vision::sketch {

struct Ink {
  // No pixel so near the frame's edge has ink, so that the neighbours of one that has can be read unchecked.
  static constexpr int margin_px = 3;

  ColourImage evened;  // the frame on white paper under white light; nothing of use where `strength` is 0
  GreyImage strength;  // the most that the pixel takes of red, green or blue, of 255
  GreyImage plain;     // the same where it is plainly ink, and else 0
  GreyImage mask;
};

// Sets `evened`, and `strength`, which is 0 outside these rows. The frame must be 64 pixels wide or more.
void even_out(ColourView frame, const Cells& bare, std::span<const CellRun> rows, Ink& ink);

// A pixel is plainly ink if its strength is above its cell's floor, and either is half of the greatest nearby
// or lies on a ridge. So strokes keep their width. The mask has those, and faint ones that bridge short gaps.
void mask_ink(const GreyImage& floors, int cell_px, Ink& ink);

}  // namespace feltwork::vision::sketch
