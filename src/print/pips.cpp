#include "print/pips.h"

namespace feltwork::print {
namespace {

constexpr Colour red = rgb(0xc01f2f);

// These add the right half of a sign that is 100 high, around the origin.
void half_heart(cairo_t* canvas) {
  cairo_move_to(canvas, 0, -24);
  cairo_curve_to(canvas, 3, -38, 12, -47, 25, -47);
  cairo_curve_to(canvas, 39, -47, 48, -36, 48, -21);
  cairo_curve_to(canvas, 48, 4, 16, 22, 0, 50);
}

void half_diamond(cairo_t* canvas) {
  cairo_move_to(canvas, 0, -52);
  cairo_curve_to(canvas, 11, -33, 25, -15, 40, 0);
  cairo_curve_to(canvas, 25, 15, 11, 33, 0, 52);
}

void half_stem(cairo_t* canvas) {
  cairo_curve_to(canvas, 4, 34, 9, 43, 18, 50);
  cairo_line_to(canvas, 0, 50);
}

void half_spade(cairo_t* canvas) {
  cairo_move_to(canvas, 0, -50);
  cairo_curve_to(canvas, 14, -27, 45, -13, 45, 11);
  cairo_curve_to(canvas, 45, 35, 13, 41, 3, 18);
  half_stem(canvas);
}

void half_club(cairo_t* canvas) {
  cairo_move_to(canvas, 0, -50);
  cairo_curve_to(canvas, 20, -50, 29, -27, 12, -9);
  cairo_curve_to(canvas, 30, -21, 48, -8, 48, 10);
  cairo_curve_to(canvas, 48, 34, 14, 42, 3, 15);
  half_stem(canvas);
}

constexpr std::array halves_by_suit{half_spade, half_heart, half_club, half_diamond};

}  // namespace

Colour colour_of(cards::Suit suit) {
  return suit == cards::Suit::hearts || suit == cards::Suit::diamonds ? red : ink;
}

// One path for both halves, so that no seam shows.
void draw_pip(cairo_t* canvas, cards::Suit suit, vision::Point middle, double height_mm) {
  const double scale = height_mm / 100;
  for (const double side : {-1.0, 1.0}) {
    placed(canvas, middle.x, middle.y, 0, [&] {
      cairo_scale(canvas, side * scale, scale);
      halves_by_suit.at(index(suit))(canvas);
    });
  }
  fill(canvas, colour_of(suit));
}

}  // namespace feltwork::print
