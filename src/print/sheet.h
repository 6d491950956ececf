// Lays things of one size edge to edge on pages, with marks to cut by.
#pragma once

#include "print/canvas.h"
#include "print/paper.h"

namespace feltwork::print {

// Draws one of them, around the origin.
using DrawTile = std::function<void(cairo_t* canvas, int index)>;

struct Sheets {
  std::string title;
  std::string advice;  // in the margin of each page
  Paper paper;
  Size tile;
  int count;
  DrawTile front;
  DrawTile back;  // if given, each page is followed by its reverse, for turning on the long edge
  std::function<void(cairo_t*)> first_pages;  // if given, draws and ends whole pages before the sheets
};

std::string sheets_pdf(const Sheets& sheets);

}  // namespace feltwork::print
