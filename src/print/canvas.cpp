#include "print/canvas.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include <algorithm>
#include <memory>
#include <numbers>
#include <sstream>
#include <stdexcept>
#include <vector>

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
  if (page.format == Format::png) {
    const auto height_px = static_cast<int>(std::lround(page.width_px * page.height_mm / page.width_mm));
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, page.width_px, height_px);
  }
  if (page.format == Format::svg) {
    return cairo_svg_surface_create_for_stream(append, &bytes, width_pt, height_pt);
  }
  cairo_surface_t* surface = cairo_pdf_surface_create_for_stream(append, &bytes, width_pt, height_pt);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title.c_str());
  return surface;
}

// Sets the font too.
cairo_text_extents_t measure(cairo_t* canvas, const std::string& text, const TextStyle& style) {
  const bool is_sans = style.typeface == Typeface::sans || style.typeface == Typeface::sans_bold;
  cairo_select_font_face(
      canvas, is_sans ? "Inter" : "EB Garamond 12",
      style.typeface == Typeface::serif_italic ? CAIRO_FONT_SLANT_ITALIC : CAIRO_FONT_SLANT_NORMAL,
      style.typeface == Typeface::sans_bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size(canvas, style.size_mm);
  cairo_text_extents_t extents;
  cairo_text_extents(canvas, text.c_str(), &extents);
  return extents;
}

std::vector<std::string> lines_of(cairo_t* canvas, const std::string& text, const TextStyle& style) {
  std::vector<std::string> lines;
  std::istringstream words{text};
  for (std::string word; words >> word;) {
    if (!lines.empty() && measure(canvas, lines.back() + ' ' + word, style).width <= style.room_mm) {
      lines.back() += ' ' + word;
    } else {
      lines.push_back(word);
    }
  }
  return lines;
}

}  // namespace

std::string render(const Page& page, const std::string& title, const std::function<void(cairo_t*)>& draw) {
  std::string bytes;
  const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
      open_surface(page, title, bytes), cairo_surface_destroy);
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> canvas(cairo_create(surface.get()), cairo_destroy);
  const double scale = page.format == Format::png ? page.width_px / page.width_mm : points_per_mm;
  cairo_scale(canvas.get(), scale, scale);
  cairo_translate(canvas.get(), page.width_mm / 2, page.height_mm / 2);
  draw(canvas.get());
  const cairo_status_t written = page.format == Format::png
                                     ? cairo_surface_write_to_png_stream(surface.get(), append, &bytes)
                                     : CAIRO_STATUS_SUCCESS;
  cairo_surface_finish(surface.get());
  for (const cairo_status_t status :
       {written, cairo_status(canvas.get()), cairo_surface_status(surface.get())}) {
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

void both_ways_up(cairo_t* canvas, const std::function<void()>& draw) {
  placed(canvas, 0, 0, 0, draw);
  placed(canvas, 0, 0, std::numbers::pi, draw);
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

void disc(cairo_t* canvas, vision::Point middle, double radius) {
  cairo_new_sub_path(canvas);
  cairo_arc(canvas, middle.x, middle.y, radius, 0, 2 * std::numbers::pi);
}

void lozenge(cairo_t* canvas, double half_width, double half_height) {
  cairo_move_to(canvas, 0, -half_height);
  cairo_curve_to(canvas, 0, -half_height, half_width / 3, -half_height / 3, half_width, 0);
  cairo_curve_to(canvas, half_width / 3, half_height / 3, 0, half_height, 0, half_height);
  cairo_curve_to(canvas, 0, half_height, -half_width / 3, half_height / 3, -half_width, 0);
  cairo_curve_to(canvas, -half_width / 3, -half_height / 3, 0, -half_height, 0, -half_height);
  cairo_close_path(canvas);
}

void guilloche(cairo_t* canvas, vision::Point radii, double swell_mm, int waves) {
  constexpr double turn = 2 * std::numbers::pi;
  constexpr int strands = 6;
  const int points = 20 * waves;
  for (int strand = 0; strand < strands; ++strand) {
    cairo_new_sub_path(canvas);
    for (int point = 0; point < points; ++point) {
      const double angle = turn * point / points;
      const double swell = swell_mm * std::sin(waves * angle + turn * strand / strands);
      cairo_line_to(canvas, (radii.x + swell) * std::cos(angle), (radii.y + swell) * std::sin(angle));
    }
    cairo_close_path(canvas);
  }
}

double text_width(cairo_t* canvas, const std::string& text, const TextStyle& style) {
  return std::min(measure(canvas, text, style).width, style.room_mm);
}

// A text that is too wide is first narrowed, and only then made lower.
void centred_text(cairo_t* canvas, const std::string& text, double baseline, const TextStyle& style) {
  constexpr double narrowest = 0.75;
  const cairo_text_extents_t extents = measure(canvas, text, style);
  const double fit = extents.width > style.room_mm ? style.room_mm / extents.width : 1;
  placed(canvas, 0, baseline, 0, [&] {
    cairo_scale(canvas, fit, std::min(1.0, fit / narrowest));
    cairo_move_to(canvas, -extents.x_bearing - extents.width / 2, 0);
    cairo_text_path(canvas, text.c_str());
  });
  fill(canvas, style.colour);
}

void centred_lines(cairo_t* canvas, const std::string& text, double middle, TextStyle style, int most_lines) {
  constexpr double leading = 1.2;
  constexpr double middle_to_baseline = 0.3;  // both in sizes of the type
  constexpr double smallest_mm = 1.8;
  constexpr double shrink = 0.9;
  const double height_mm = most_lines * style.size_mm;
  std::vector<std::string> lines = lines_of(canvas, text, style);
  while (lines.size() * style.size_mm > height_mm && style.size_mm > smallest_mm) {
    style.size_mm *= shrink;
    lines = lines_of(canvas, text, style);
  }
  if (const std::size_t room = std::lround(height_mm / style.size_mm); lines.size() > room) {
    lines.resize(room);
    lines.back() += "…";
  }
  for (std::size_t line = 0; line < lines.size(); ++line) {
    const double from_middle = (line - (lines.size() - 1) / 2.0) * leading + middle_to_baseline;
    centred_text(canvas, lines[line], middle + from_middle * style.size_mm, style);
  }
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
