// Vector drawing in millimetres, y down, to a PDF or an SVG in memory: cairo, and the house style.
#pragma once

#include <cairo.h>

#include <functional>
#include <string>

#include "vision/markers/family.h"

namespace feltwork::print {

struct Colour {
  double red;
  double green;
  double blue;
};

constexpr Colour rgb(int hex) {
  return {(hex >> 16) / 255.0, ((hex >> 8) & 0xff) / 255.0, (hex & 0xff) / 255.0};
}

constexpr Colour felt = rgb(0x17543c);
constexpr Colour ivory = rgb(0xfaf5e6);
constexpr Colour brass = rgb(0xc39a45);
constexpr Colour marker_ink = rgb(0x082018);  // green to the eye, black to a camera

enum class Typeface { serif, serif_italic };

struct TextStyle {
  Typeface typeface;
  double size_mm;
  Colour colour;
};

enum class Format { pdf, svg };

struct Page {
  Format format;
  double width_mm;
  double height_mm;
};

// Returns the file's bytes. `draw` starts with the origin at the centre of the page.
std::string render(const Page& page, const std::string& title, const std::function<void(cairo_t*)>& draw);

// Draws with the origin moved, then turned clockwise.
void placed(cairo_t* canvas, double x, double y, double radians, const std::function<void()>& draw);

// These finish the current path.
void fill(cairo_t* canvas, Colour colour);
void stroke(cairo_t* canvas, Colour colour, double width_mm);

// Adds a path around the origin.
void rounded_rectangle(cairo_t* canvas, double width, double height, double radius);

// Draws outlines, so the file needs no fonts. The text is centred on x = 0.
void centred_text(cairo_t* canvas, const std::string& text, double baseline, const TextStyle& style);

// Inks the black cells of a marker whose top left is the origin.
void draw_marker(cairo_t* canvas, const vision::Family& family, int id, double side_mm);

}  // namespace feltwork::print
