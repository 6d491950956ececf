#include "print/card_art.h"

#include <numbers>

#include "print/canvas.h"
#include "surface/marked_cards.h"

namespace feltwork::print {
namespace {

using std::numbers::pi;
using surface::card_marker_mm;
using vision::Point;

constexpr Point marker_middle = -1 * surface::marker_to_middle_mm;
constexpr double marker_margin_mm = 3.4;  // a cell, and room for a line round the picture
constexpr double border_mm = 3.5;
constexpr double corner_mm = 2.5;

constexpr Size panel{55, 27};

// The top left corner of what may be inked, and the inner corner of the white round the upper marker.
constexpr Point outer{border_mm - card_size.width_mm / 2, border_mm - card_size.height_mm / 2};
constexpr Point notch{marker_middle.x - card_marker_mm / 2 - marker_margin_mm,
                      marker_middle.y + card_marker_mm / 2 + marker_margin_mm};

constexpr double name_x_mm = (outer.x + notch.x) / 2;
constexpr double name_room_mm = notch.x - outer.x;
constexpr double name_band_mm = 10.5;

// All that the markers and the names leave, with its corners rounded.
void window(cairo_t* canvas) {
  constexpr double top = outer.y + name_band_mm;
  constexpr std::array<Point, 8> corners{Point{outer.x, top}, {notch.x, top},        notch,
                                         {-outer.x, notch.y}, Point{-outer.x, -top}, {-notch.x, -top},
                                         -1 * notch,          {outer.x, -notch.y}};
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Point corner = corners[index];
    const auto towards = [&](std::size_t other) {
      const Point side = corners[other % corners.size()] - corner;
      return corner + corner_mm / length(side) * side;
    };
    const Point from = towards(index + corners.size() - 1);
    const Point to = towards(index + 1);
    cairo_line_to(canvas, from.x, from.y);
    cairo_curve_to(canvas, corner.x, corner.y, corner.x, corner.y, to.x, to.y);
  }
  cairo_close_path(canvas);
}

void draw_names(cairo_t* canvas, const std::string& name, double band_mm, const TextStyle& style, int lines) {
  both_ways_up(canvas, [&] {
    cairo_translate(canvas, name_x_mm, 0);
    centred_lines(canvas, name, outer.y + band_mm / 2, style, lines);
  });
}

}  // namespace

void draw_card_markers(cairo_t* canvas, int id) {
  both_ways_up(canvas, [&] {
    cairo_translate(canvas, marker_middle.x - card_marker_mm / 2, marker_middle.y - card_marker_mm / 2);
    draw_marker(canvas, vision::tag36h11(), id, card_marker_mm);
  });
}

void draw_panel(cairo_t* canvas) {
  rounded_rectangle(canvas, panel.width_mm, panel.height_mm, corner_mm);
  stroke(canvas, brass, 0.4);
  rounded_rectangle(canvas, panel.width_mm - 1.6, panel.height_mm - 1.6, corner_mm - 0.8);
  stroke(canvas, brass, 0.15);
}

void draw_illustrated_face(cairo_t* canvas, const std::string& name, const Artwork& art) {
  placed(canvas, 0, 0, 0, [&] {
    window(canvas);
    cairo_clip(canvas);
    art.draw(canvas);
  });
  window(canvas);
  stroke(canvas, brass, 0.6);
  draw_names(canvas, name, name_band_mm - 1, {Typeface::serif, 8, ink, name_room_mm}, 1);
}

void draw_lettered_face(cairo_t* canvas, const std::string& name, const std::string& help) {
  constexpr std::size_t longest_rank = 3;
  const double room_mm = panel.width_mm - 7;
  const bool is_rank = name.size() <= longest_rank;
  const Typeface typeface = is_rank ? Typeface::sans_bold : Typeface::serif;
  draw_panel(canvas);
  draw_names(canvas, name, notch.y - outer.y, {typeface, is_rank ? 18.0 : 8.5, ink, name_room_mm},
             is_rank ? 1 : 2);
  if (help.empty()) {
    centred_lines(canvas, name, 0, {typeface, 16, felt, room_mm}, 1);
  } else {
    centred_lines(canvas, help, 0, {Typeface::sans, 3.8, ink, room_mm}, 5);
  }
}

void draw_house_back(cairo_t* canvas) {
  const auto inset = [&](double inset_mm) {
    rounded_rectangle(canvas, -2 * (outer.x + inset_mm), -2 * (outer.y + inset_mm), corner_mm - inset_mm / 2);
  };
  inset(0);
  fill(canvas, felt);
  inset(1.8);
  stroke(canvas, brass, 0.5);
  inset(2.8);
  stroke(canvas, brass, 0.15);
  guilloche(canvas, {19, 31}, 4, 16);
  stroke(canvas, felt_pattern, 0.25);
  guilloche(canvas, {10, 19}, 2.5, 10);
  stroke(canvas, brass, 0.15);
  lozenge(canvas, 5, 10);
  for (const Point corner : {Point{-21, -32.5}, Point{21, -32.5}}) {
    both_ways_up(canvas, [&] {
      placed(canvas, corner.x, corner.y, std::copysign(pi / 5, corner.x), [&] { lozenge(canvas, 1.8, 3.2); });
    });
  }
  fill(canvas, brass);
}

}  // namespace feltwork::print
