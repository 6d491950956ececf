#include "cli/annotation.h"

#include <cairo.h>

#include <algorithm>
#include <memory>
#include <numbers>
#include <system_error>

namespace feltwork::cli {
namespace {

constexpr double min_text_px = 11;
constexpr double vivid = 0.9;
constexpr double line_share = 0.002;  // of the frame

std::uint32_t cairo_pixel(vision::GreyView frame, int x, int y) {
  constexpr std::uint32_t each_channel = 0x010101;
  return frame.row(y)[x] * each_channel;
}

std::uint32_t cairo_pixel(vision::ColourView frame, int x, int y) {
  const std::uint8_t* pixel = frame.row(y) + x * vision::colour_bytes;
  return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}

template <class View>
void paint_frame(cairo_surface_t* surface, View frame) {
  for (int y = 0; y < frame.height; ++y) {
    auto* row = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface) +
                                                 y * cairo_image_surface_get_stride(surface));
    for (int x = 0; x < frame.width; ++x) {
      row[x] = cairo_pixel(frame, x, y);
    }
  }
  cairo_surface_mark_dirty(surface);
}

void add_ring(cairo_t* canvas, std::span<const vision::Point> ring) {
  cairo_new_sub_path(canvas);
  for (const vision::Point point : ring) {
    cairo_line_to(canvas, point.x, point.y);
  }
  cairo_close_path(canvas);
}

// The page is paled and edged in green. A fixed shape is black, and a movable one has its hue at full
// strength.
void draw_shapes(cairo_t* canvas, const vision::Drawing& drawing, double line_px) {
  cairo_set_fill_rule(canvas, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_line_width(canvas, line_px);
  add_ring(canvas, drawing.page);
  cairo_set_source_rgba(canvas, 1, 1, 1, 0.45);
  cairo_fill_preserve(canvas);
  cairo_set_source_rgb(canvas, 0.1, 0.9, 0.4);
  cairo_stroke(canvas);
  for (const vision::DrawnShape& shape : drawing.shapes) {
    add_ring(canvas, shape.polygon.outline);
    for (const vision::Ring& hole : shape.polygon.holes) {
      add_ring(canvas, hole);
    }
    const auto [least, most] = std::ranges::minmax(shape.colour);
    const double gain = vivid / std::max(most - least, 1);
    cairo_set_source_rgb(canvas, gain * (shape.colour[0] - least), gain * (shape.colour[1] - least),
                         gain * (shape.colour[2] - least));
    cairo_fill(canvas);
  }
}

void draw_label(cairo_t* canvas, const Label& label) {
  const double text_px = std::max(min_text_px, length(side_of(label.corners, 0)) / 3);
  cairo_set_line_width(canvas, text_px / 10);
  add_ring(canvas, label.corners);
  cairo_set_source_rgb(canvas, 0.1, 0.9, 0.4);
  cairo_stroke(canvas);

  cairo_arc(canvas, label.corners[0].x, label.corners[0].y, text_px / 5, 0, 2 * std::numbers::pi);
  cairo_set_font_size(canvas, text_px);
  cairo_text_extents_t extents;
  cairo_text_extents(canvas, label.text.c_str(), &extents);
  const vision::Point middle = centre(label.corners);
  cairo_move_to(canvas, middle.x - extents.width / 2, middle.y + extents.height / 2);
  cairo_text_path(canvas, label.text.c_str());
  cairo_set_source_rgb(canvas, 0, 0, 0);
  cairo_stroke_preserve(canvas);
  cairo_set_source_rgb(canvas, 1, 0.75, 0.1);
  cairo_fill(canvas);
}

template <class View>
void write_png(const std::filesystem::path& path, View frame, std::span<const Label> labels,
               const vision::Drawing& drawing) {
  const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, frame.width, frame.height), cairo_surface_destroy);
  if (cairo_surface_status(surface.get()) != CAIRO_STATUS_SUCCESS) {
    throw std::runtime_error("cannot draw " + path.string() + ": out of memory");
  }
  paint_frame(surface.get(), frame);
  cairo_t* canvas = cairo_create(surface.get());
  cairo_translate(canvas, 0.5, 0.5);  // cairo puts (0, 0) at the corner of the first pixel
  cairo_select_font_face(canvas, "Inter", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  if (drawing.verdict != vision::Drawing::Verdict::no_page) {
    draw_shapes(canvas, drawing, std::max(1.0, std::max(frame.width, frame.height) * line_share));
  }
  for (const Label& label : labels) {
    draw_label(canvas, label);
  }
  cairo_destroy(canvas);
  if (cairo_surface_write_to_png(surface.get(), path.c_str()) != CAIRO_STATUS_SUCCESS) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
  }
}

}  // namespace

void write_annotated(const std::filesystem::path& path, vision::GreyView frame, std::span<const Label> labels,
                     const vision::Drawing& drawing) {
  write_png(path, frame, labels, drawing);
}

void write_annotated(const std::filesystem::path& path, vision::ColourView frame,
                     std::span<const Label> labels, const vision::Drawing& drawing) {
  write_png(path, frame, labels, drawing);
}

}  // namespace feltwork::cli
