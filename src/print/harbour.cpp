#include "print/harbour.h"

#include <array>

#include "print/whim.h"

namespace feltwork::print {
namespace {

using vision::Point;

constexpr Colour outline = rgb(0x26222b);
constexpr Colour sea = rgb(0x16425f);
constexpr Colour foam = rgb(0xcfe4e6);
constexpr Colour lamplight = rgb(0xffe7a3);
constexpr Colour stone = rgb(0xcdb88f);
constexpr std::array wall_colours{ivory,         rgb(0xeec45f), rgb(0xdd8560), rgb(0x9cc1cb), rgb(0xf1d6b4),
                                  rgb(0xb5493a), rgb(0x4f7c9b), rgb(0xa9b983), ivory};
constexpr std::array roof_colours{rgb(0x9c3f2b), rgb(0xbf5f38), rgb(0x6e2f27), rgb(0x3d4657)};
constexpr std::array tree_colours{felt, rgb(0x3d7a4b), rgb(0x6f9a52)};
constexpr double line_mm = 0.4;

void inked(cairo_t* canvas, Colour colour) {
  cairo_set_source_rgb(canvas, colour.red, colour.green, colour.blue);
  cairo_fill_preserve(canvas);
  stroke(canvas, outline, line_mm);
}

void polygon(cairo_t* canvas, std::initializer_list<Point> corners) {
  cairo_new_sub_path(canvas);
  for (const Point corner : corners) {
    cairo_line_to(canvas, corner.x, corner.y);
  }
  cairo_close_path(canvas);
}

// It stands on `foot`.
void arch(cairo_t* canvas, Point foot, double width, double height) {
  cairo_move_to(canvas, foot.x - width / 2, foot.y);
  cairo_arc(canvas, foot.x, foot.y - height + width / 2, width / 2, whole_turn / 2, whole_turn);
  cairo_line_to(canvas, foot.x + width / 2, foot.y);
  cairo_close_path(canvas);
}

void draw_windows(cairo_t* canvas, Whim& whim, double width, double height) {
  const int columns = std::max(1, static_cast<int>(width / whim.between(5, 8)));
  for (double sill = whim.between(5.5, 7) - height; sill < -1; sill += whim.between(6, 8.5)) {
    for (int column = 0; column < columns; ++column) {
      const Point foot{width * (column + whim.between(0.35, 0.65)) / columns, sill + whim.between(-0.7, 0.7)};
      const Point size{whim.between(1.8, 3.4), whim.between(2.8, 4.6)};
      const int shape = whim.count(0, 9);
      if (shape < 4) {
        cairo_rectangle(canvas, foot.x - size.x / 2, foot.y, size.x, -size.y);
      } else if (shape < 7) {
        arch(canvas, foot, size.x, size.y);
      } else if (shape == 7) {
        disc(canvas, foot - Point{0, 2}, 0.5 * size.x);
      }
      inked(canvas, whim.chance(0.25) ? lamplight : outline);
    }
  }
}

// From the origin rightwards and up. Its foot is hidden by the next row.
void draw_house(cairo_t* canvas, Whim& whim, double width, double height) {
  const double rise = whim.between(3.5, 8);
  const Point chimney{width * whim.between(0.1, 0.75), rise + whim.between(-1, 2)};
  cairo_rectangle(canvas, chimney.x, -height, 2, -chimney.y);
  inked(canvas, whim.one_of(wall_colours));
  cairo_rectangle(canvas, 0, 0, width, -height);
  inked(canvas, whim.one_of(wall_colours));
  draw_windows(canvas, whim, width, height);
  if (width < 13 && whim.chance(0.45)) {
    arch(canvas, {width / 2, -height}, width - 1, width / 2 + 1);
  } else {
    const double hip = whim.chance(0.5) ? width / 2 : whim.between(1, 4);
    polygon(canvas,
            {{-1, -height}, {hip, -height - rise}, {width - hip, -height - rise}, {width + 1, -height}});
  }
  inked(canvas, whim.one_of(roof_colours));
}

void draw_tree(cairo_t* canvas, Whim& whim) {
  const bool is_cypress = whim.chance(0.45);
  const Colour leaves = whim.one_of(tree_colours);
  const double height = whim.between(17, 28);
  if (is_cypress) {
    cairo_move_to(canvas, 0, 0);
    cairo_curve_to(canvas, 6, -height / 4, 3, -0.7 * height, 0, -height);
    cairo_curve_to(canvas, -3, -0.7 * height, -6, -height / 4, 0, 0);
    inked(canvas, felt);
    return;
  }
  for (int crown = 0; crown < 4; ++crown) {
    const Point middle{whim.between(-3.5, 3.5), -0.65 * height + 2.5 * crown};
    disc(canvas, middle, whim.between(3, 5));
    inked(canvas, leaves);
    disc(canvas, middle + Point{whim.between(-2, 2), whim.between(-2, 0)}, 0.75);
    fill(canvas, wall_colours[1]);
  }
}

void draw_street(cairo_t* canvas, Whim& whim, double from_x, double to_x, double foot_y) {
  for (double x = from_x - whim.between(0, 12); x < to_x;) {
    const double width = whim.between(9, 25);
    const double height = whim.between(17, width < 13 ? 38 : 29);
    placed(canvas, x, foot_y, whim.between(-0.05, 0.05), [&] {
      draw_house(canvas, whim, width, height);
      if (whim.chance(0.3)) {
        draw_tree(canvas, whim);
      }
    });
    x += width + whim.between(-1, 1);
  }
}

void draw_boat(cairo_t* canvas, Whim& whim) {
  const double mast = whim.between(13, 21);
  const double foot = whim.between(-2.5, 1.5);
  cairo_rectangle(canvas, foot - 0.5, 0, 1, -mast - 1);
  inked(canvas, brass);
  polygon(canvas, {{foot - 0.5, -2}, {foot - 0.5, -mast}, {whim.between(-11, -8), whim.between(-4, -2)}});
  inked(canvas, ivory);
  cairo_move_to(canvas, foot + 0.5, -mast * whim.between(0.7, 1));
  cairo_curve_to(canvas, 6, -mast / 2, 9, -6, 10, -2);
  cairo_line_to(canvas, foot + 0.5, -2.5);
  cairo_close_path(canvas);
  inked(canvas, whim.one_of(wall_colours));
  cairo_move_to(canvas, -11, -1.5);
  cairo_curve_to(canvas, -8, 6, 8, 6, 12, -2);
  cairo_curve_to(canvas, 4, 0, -4, 0, -11, -1.5);
  inked(canvas, whim.one_of(wall_colours));
  for (int port = whim.count(1, 3); port > 0; --port) {
    disc(canvas, {4.0 * port - 8 + whim.between(-1, 1), 1.6}, 0.7);
    fill(canvas, outline);
  }
}

void draw_quay(cairo_t* canvas, Whim& whim, Point left, double width) {
  constexpr double height = 9;
  cairo_rectangle(canvas, left.x - 1, left.y, width + 2, -height);
  inked(canvas, stone);
  for (double x = left.x; x < left.x + width; x += whim.between(9, 22)) {
    const double span = whim.between(4, 8);
    arch(canvas, {x, left.y}, span, whim.between(5, 7.5));
    inked(canvas, outline);
  }
}

void draw_sea(cairo_t* canvas, Whim& whim, Point top_left, Point size) {
  cairo_rectangle(canvas, top_left.x, top_left.y, size.x, size.y);
  fill(canvas, sea);
  for (double y = 3; y < size.y; y += 4) {
    for (double x = whim.between(-8, 0); x < size.x; x += whim.between(10, 26)) {
      const double radius = whim.between(1.3, 2.4);
      const Point start = top_left + Point{x, y + whim.between(-1, 1)};
      for (int crest = whim.count(1, 3); crest > 0; --crest) {
        cairo_arc(canvas, start.x + 1.9 * radius * crest, start.y - radius, radius, 0.3,
                  whole_turn / 2 - 0.3);
      }
      stroke(canvas, whim.chance(0.5) ? foam : wall_colours[6], 0.6);
    }
  }
  for (const double depth : {0.33, 0.8}) {
    for (double x = whim.between(8, 30); x < size.x - 8; x += whim.between(29, 48)) {
      const double y = size.y * depth + whim.between(-4, 4);
      placed(canvas, top_left.x + x, top_left.y + y, whim.between(-0.12, 0.12), [&] {
        const double scale = whim.between(0.8, 1.2);
        cairo_scale(canvas, whim.chance(0.5) ? scale : -scale, scale);
        draw_boat(canvas, whim);
      });
    }
  }
}

}  // namespace

void draw_harbour(cairo_t* canvas, Point size_mm) {
  constexpr double street_mm = 17;
  constexpr double share_of_sea = 0.29;
  Whim whim{"harbour"};
  const Point half = 0.5 * size_mm;
  const double shore = half.y - share_of_sea * size_mm.y;
  cairo_set_line_join(canvas, CAIRO_LINE_JOIN_ROUND);
  cairo_rectangle(canvas, -half.x, -half.y, size_mm.x, size_mm.y);
  fill(canvas, felt);
  for (int street = static_cast<int>((shore + half.y) / street_mm) - 1; street >= 0; --street) {
    draw_street(canvas, whim, -half.x, half.x, shore - 6 - street * street_mm);
  }
  draw_quay(canvas, whim, {-half.x, shore}, size_mm.x);
  draw_sea(canvas, whim, {-half.x, shore}, {size_mm.x, half.y - shore});
}

}  // namespace feltwork::print
