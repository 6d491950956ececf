#include "print/prop_kit.h"

#include "print/fold_up.h"
#include "print/sheet.h"
#include "surface/marked_cards.h"

namespace feltwork::print {
namespace {

// The marker is in its middle. Above and below the marker's white margin is a band for words.
constexpr Size tile{54, 66};
constexpr double band_mm = 7.5;
constexpr double band_middle_mm = (tile.height_mm - band_mm) / 2;
constexpr double text_room_mm = tile.width_mm - 6;

void draw_arrow(cairo_t* canvas, double x) {
  constexpr double half_mm = 1.5;
  cairo_move_to(canvas, x, -half_mm);
  cairo_line_to(canvas, x + 1.2 * half_mm, half_mm);
  cairo_line_to(canvas, x - 1.2 * half_mm, half_mm);
  fill(canvas, brass);
}

void draw_tile(cairo_t* canvas, const TitledMarker& marker) {
  constexpr double arrow_x_mm = 9.5;
  constexpr double number_x_mm = 21;
  constexpr double seam_mm = 0.3;  // keeps the band off the lines that are cut along
  draw_prop_marker(canvas, marker.id);
  placed(canvas, 0, -band_middle_mm, 0, [&] {
    draw_arrow(canvas, -arrow_x_mm);
    draw_arrow(canvas, arrow_x_mm);
    centred_text(canvas, "FRONT", 1.1, {Typeface::sans_bold, 3, felt});
    cairo_translate(canvas, number_x_mm, 0);
    centred_text(canvas, std::to_string(marker.id), 1, {Typeface::sans, 2.6, soft_ink});
  });
  placed(canvas, 0, band_middle_mm - 2 * seam_mm, 0, [&] {
    rounded_rectangle(canvas, tile.width_mm - 2, band_mm - 4 * seam_mm, 1.5);
    fill(canvas, felt);
    centred_text(canvas, marker.title, 1.4, {Typeface::serif, 5, ivory, text_room_mm});
  });
}

void draw_fold_ups(cairo_t* canvas) {
  for (const arena::FoldedProp& prop : arena::folded_props) {
    draw_fold_up(canvas, prop);
    cairo_show_page(canvas);
  }
}

}  // namespace

std::string prop_kit_pdf(const PropKit& kit, Paper paper) {
  if (kit.markers.empty() && !kit.miniatures.tokens.empty()) {
    return miniatures_pdf(kit.title, kit.miniatures, paper);
  }
  std::vector<TitledMarker> markers = kit.markers;
  for (int id = surface::first_prop_marker; id < surface::first_prop_marker + spare_prop_markers; ++id) {
    markers.push_back({id, "Your own prop, " + std::to_string(id)});
  }
  return sheets_pdf(
      {.title = kit.title + ": props",
       .advice = "Print at 100% on matt paper. Keep the white round each marker, and lay it flat.",
       .paper = paper,
       .tile = tile,
       .count = static_cast<int>(markers.size()),
       .front = [&](cairo_t* canvas, int index) { draw_tile(canvas, markers[index]); },
       .first_pages = draw_fold_ups});
}

}  // namespace feltwork::print
