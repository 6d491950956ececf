#include "print/canvas.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include <memory>
#include <numbers>
#include <stdexcept>

// Tells the leak checker, by the name that it looks for, to pass over Fontconfig's settings. They last as
// long as the process, behind offsets that it cannot follow.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() {
  return "leak:libfontconfig.so\n";
}

namespace feltwork::print {
namespace {

constexpr double points_per_mm = 72 / 25.4;

cairo_status_t append(void* bytes, const unsigned char* data, unsigned int length) {
  static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
  return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t* open_surface(const Page& page, const std::string& title, std::string& bytes) {
  const double width_pt = page.width_mm * points_per_mm;
  const double height_pt = page.height_mm * points_per_mm;
  if (page.format == Format::svg) {
    return cairo_svg_surface_create_for_stream(append, &bytes, width_pt, height_pt);
  }
  cairo_surface_t* surface = cairo_pdf_surface_create_for_stream(append, &bytes, width_pt, height_pt);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title.c_str());
  return surface;
}

}  // namespace

std::string render(const Page& page, const std::string& title, const std::function<void(cairo_t*)>& draw) {
  std::string bytes;
  const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
      open_surface(page, title, bytes), cairo_surface_destroy);
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> canvas(cairo_create(surface.get()), cairo_destroy);
  cairo_scale(canvas.get(), points_per_mm, points_per_mm);
  cairo_translate(canvas.get(), page.width_mm / 2, page.height_mm / 2);
  draw(canvas.get());
  cairo_surface_finish(surface.get());
  for (const cairo_status_t status : {cairo_status(canvas.get()), cairo_surface_status(surface.get())}) {
    if (status != CAIRO_STATUS_SUCCESS) {
      throw std::runtime_error("cannot draw " + title + ": " + cairo_status_to_string(status));
    }
  }
  return bytes;
}

void placed(cairo_t* canvas, double x, double y, double radians, const std::function<void()>& draw) {
  cairo_save(canvas);
  cairo_translate(canvas, x, y);
  cairo_rotate(canvas, radians);
  draw();
  cairo_restore(canvas);
}

void fill(cairo_t* canvas, Colour colour) {
  cairo_set_source_rgb(canvas, colour.red, colour.green, colour.blue);
  cairo_fill(canvas);
}

void stroke(cairo_t* canvas, Colour colour, double width_mm) {
  cairo_set_source_rgb(canvas, colour.red, colour.green, colour.blue);
  cairo_set_line_width(canvas, width_mm);
  cairo_stroke(canvas);
}

void rounded_rectangle(cairo_t* canvas, double width, double height, double radius) {
  constexpr double quarter_turn = std::numbers::pi / 2;
  const double x = width / 2 - radius;
  const double y = height / 2 - radius;
  cairo_new_sub_path(canvas);
  cairo_arc(canvas, x, y, radius, 0, quarter_turn);
  cairo_arc(canvas, -x, y, radius, quarter_turn, 2 * quarter_turn);
  cairo_arc(canvas, -x, -y, radius, 2 * quarter_turn, 3 * quarter_turn);
  cairo_arc(canvas, x, -y, radius, 3 * quarter_turn, 4 * quarter_turn);
  cairo_close_path(canvas);
}

void centred_text(cairo_t* canvas, const std::string& text, double baseline, const TextStyle& style) {
  const auto slant =
      style.typeface == Typeface::serif_italic ? CAIRO_FONT_SLANT_ITALIC : CAIRO_FONT_SLANT_NORMAL;
  cairo_select_font_face(canvas, "EB Garamond 12", slant, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size(canvas, style.size_mm);
  cairo_text_extents_t extents;
  cairo_text_extents(canvas, text.c_str(), &extents);
  cairo_move_to(canvas, -extents.x_bearing - extents.width / 2, baseline);
  cairo_text_path(canvas, text.c_str());
  fill(canvas, style.colour);
}

// One path for all the cells, so that no seams show between them.
void draw_marker(cairo_t* canvas, const vision::Family& family, int id, double side_mm) {
  const double cell_mm = side_mm / family.cells();
  for (int row = 0; row < family.cells(); ++row) {
    for (int column = 0; column < family.cells(); ++column) {
      if (!family.is_white(family.codes[id], column, row)) {
        cairo_rectangle(canvas, column * cell_mm, row * cell_mm, cell_mm, cell_mm);
      }
    }
  }
  fill(canvas, marker_ink);
}

}  // namespace feltwork::print
