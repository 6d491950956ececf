// Vector drawing in millimetres, y down, to a PDF, an SVG or a PNG in memory: cairo, and the house style.
#pragma once

#include <cairo.h>

#include <functional>
#include <limits>
#include <string>

#include "vision/geometry/point.h"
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
constexpr Colour felt_pattern = rgb(0x2b6e52);
constexpr Colour ink = rgb(0x1d1b1e);
constexpr Colour soft_ink = rgb(0x665c4b);
constexpr Colour white = rgb(0xffffff);
constexpr Colour ivory = rgb(0xfaf5e6);
constexpr Colour brass = rgb(0xc39a45);
constexpr Colour marker_ink = rgb(0x082018);  // green to the eye, black to a camera

enum class Typeface { serif, serif_italic, sans, sans_bold };

struct TextStyle {
  Typeface typeface;
  double size_mm;
  Colour colour;
  double room_mm = std::numeric_limits<double>::infinity();  // a wider text is made to fit
};

enum class Format { pdf, svg, png };

struct Page {
  Format format;
  double width_mm;
  double height_mm;
  int width_px = 0;  // of a PNG
};

// Returns the file's bytes. `draw` starts with the origin at the centre of the page.
std::string render(const Page& page, const std::string& title, const std::function<void(cairo_t*)>& draw);

// Draws with the origin moved, then turned clockwise.
void placed(cairo_t* canvas, double x, double y, double radians, const std::function<void()>& draw);

// Draws once as it is, and once turned half round the origin.
void both_ways_up(cairo_t* canvas, const std::function<void()>& draw);

// These finish the current path.
void fill(cairo_t* canvas, Colour colour);
void stroke(cairo_t* canvas, Colour colour, double width_mm);

// These add a path around the origin.
void rounded_rectangle(cairo_t* canvas, double width, double height, double radius);
void disc(cairo_t* canvas, vision::Point middle, double radius);
void lozenge(cairo_t* canvas, double half_width, double half_height);
void guilloche(cairo_t* canvas, vision::Point radii, double swell_mm, int waves);  // woven round an ellipse

double text_width(cairo_t* canvas, const std::string& text, const TextStyle& style);

// Draws outlines, so the file needs no fonts. The text is centred on x = 0.
void centred_text(cairo_t* canvas, const std::string& text, double baseline, const TextStyle& style);

// The same, broken between words into lines that are centred on a height. It shrinks to the height of
// so many lines, and at last is cut short.
void centred_lines(cairo_t* canvas, const std::string& text, double middle, TextStyle style, int most_lines);

// Inks the black cells of a marker whose top left is the origin.
void draw_marker(cairo_t* canvas, const vision::Family& family, int id, double side_mm);

}  // namespace feltwork::print
