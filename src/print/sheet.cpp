#include "print/sheet.h"

#include <algorithm>
#include <numbers>

namespace feltwork::print {
namespace {

constexpr double least_margin_mm = 7.5;
constexpr double crop_gap_mm = 1.5;
constexpr double crop_length_mm = 4;
constexpr double cross_arm_mm = 1;  // small enough to go when a card's corner is rounded
constexpr double hairline_mm = 0.12;
constexpr double caption_gap_mm = 2.8;
constexpr double caption_mm = 2.2;

struct Grid {
  Size tile;
  int columns;
  int rows;

  // Of the lines between tiles, from the page's middle.
  double x(double column) const { return (column - columns / 2.0) * tile.width_mm; }
  double y(double row) const { return (row - rows / 2.0) * tile.height_mm; }
};

void line(cairo_t* canvas, double x, double y, double across, double down) {
  cairo_move_to(canvas, x, y);
  cairo_rel_line_to(canvas, across, down);
}

// The crosses still guide the knife once the margins, with their marks, are cut off.
void draw_crop_marks(cairo_t* canvas, const Grid& grid, int rows_used) {
  for (int column = 0; column <= grid.columns; ++column) {
    line(canvas, grid.x(column), grid.y(0) - crop_gap_mm, 0, -crop_length_mm);
    line(canvas, grid.x(column), grid.y(rows_used) + crop_gap_mm, 0, crop_length_mm);
  }
  for (int row = 0; row <= rows_used; ++row) {
    line(canvas, grid.x(0) - crop_gap_mm, grid.y(row), -crop_length_mm, 0);
    line(canvas, grid.x(grid.columns) + crop_gap_mm, grid.y(row), crop_length_mm, 0);
    for (int column = 0; column <= grid.columns; ++column) {
      line(canvas, grid.x(column) - cross_arm_mm, grid.y(row), 2 * cross_arm_mm, 0);
      line(canvas, grid.x(column), grid.y(row) - cross_arm_mm, 0, 2 * cross_arm_mm);
    }
  }
  stroke(canvas, soft_ink, hairline_mm);
}

// Up the left margin and down the right, on a white ground that hides any crop mark under them.
void draw_captions(cairo_t* canvas, const Grid& grid, const std::string& left, const std::string& right) {
  const TextStyle style{Typeface::sans, caption_mm, soft_ink, -2 * grid.y(0)};
  for (const int side : {-1, 1}) {
    placed(canvas, side * (grid.x(grid.columns) + caption_gap_mm), 0, side * std::numbers::pi / 2, [&] {
      const std::string& text = side < 0 ? left : right;
      const double width_mm = text_width(canvas, text, style);
      cairo_rectangle(canvas, -width_mm / 2, caption_gap_mm - crop_gap_mm, width_mm, -crop_length_mm - 1);
      fill(canvas, white);
      centred_text(canvas, text, 0, style);
    });
  }
}

// The reverse has its columns the other way round.
void draw_tiles(cairo_t* canvas, const Grid& grid, int first, int count, const DrawTile& draw,
                bool is_reverse) {
  for (int place = 0; place < count; ++place) {
    const int row = place / grid.columns;
    const double x = grid.x(place % grid.columns + 0.5);
    placed(canvas, is_reverse ? -x : x, grid.y(row + 0.5), 0, [&] { draw(canvas, first + place); });
  }
}

}  // namespace

std::string sheets_pdf(const Sheets& sheets) {
  const Size paper = upright_size(sheets.paper);
  const Grid grid{sheets.tile,
                  static_cast<int>((paper.width_mm - 2 * least_margin_mm) / sheets.tile.width_mm),
                  static_cast<int>((paper.height_mm - 2 * least_margin_mm) / sheets.tile.height_mm)};
  const int tiles_a_page = grid.columns * grid.rows;
  const int pages = (sheets.count + tiles_a_page - 1) / tiles_a_page;
  return render({Format::pdf, paper.width_mm, paper.height_mm}, sheets.title, [&](cairo_t* canvas) {
    if (sheets.first_pages) {
      sheets.first_pages(canvas);
    }
    for (int page = 0; page < pages; ++page) {
      const int first = page * tiles_a_page;
      const int count = std::min(tiles_a_page, sheets.count - first);
      draw_tiles(canvas, grid, first, count, sheets.front, false);
      draw_crop_marks(canvas, grid, (count + grid.columns - 1) / grid.columns);
      draw_captions(canvas, grid,
                    sheets.title + " · sheet " + std::to_string(page + 1) + " of " + std::to_string(pages),
                    sheets.advice);
      cairo_show_page(canvas);
      if (sheets.back) {
        draw_tiles(canvas, grid, first, count, sheets.back, true);
        cairo_show_page(canvas);
      }
    }
  });
}

}  // namespace feltwork::print
