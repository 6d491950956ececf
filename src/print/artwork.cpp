#include "print/artwork.h"

#include <librsvg/rsvg.h>

#include <stdexcept>

#include "print/canvas.h"
#include "rules/problem.h"

namespace feltwork::print {
namespace {

// Whatever in a picture is not a vector is drawn this finely: about 300 dots an inch.
constexpr int pixels_per_mm = 12;

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(gpointer)>;

template <class Object>
Owned<Object> own(Object* object) {
  return {object, g_object_unref};
}

void record_svg(cairo_t* canvas, GInputStream* bytes, int width_px, int height_px, GError** error) {
  const auto svg =
      own(rsvg_handle_new_from_stream_sync(bytes, nullptr, RSVG_HANDLE_FLAGS_NONE, nullptr, error));
  const RsvgRectangle viewport{0, 0, 1.0 * width_px, 1.0 * height_px};
  if (svg) {
    rsvg_handle_render_document(svg.get(), canvas, &viewport, error);
  }
}

// GdkPixbuf's colours are bytes in the order red, green, blue; cairo's are words. Transparency goes over
// white.
void copy_pixels(GdkPixbuf* picture, cairo_surface_t* image) {
  constexpr guint32 paper = 0xffffff;
  const int width_px = cairo_image_surface_get_width(image);
  const int height_px = cairo_image_surface_get_height(image);
  const auto flat = own(gdk_pixbuf_composite_color_simple(picture, width_px, height_px, GDK_INTERP_NEAREST,
                                                          UINT8_MAX, 2, paper, paper));
  const int channels = gdk_pixbuf_get_n_channels(flat.get());
  for (int y = 0; y < height_px; ++y) {
    const guint8* from = gdk_pixbuf_read_pixels(flat.get()) + y * gdk_pixbuf_get_rowstride(flat.get());
    auto* to = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(image) +
                                                y * cairo_image_surface_get_stride(image));
    for (int x = 0; x < width_px; ++x, from += channels) {
      to[x] = (from[0] << 16) | (from[1] << 8) | from[2];
    }
  }
  cairo_surface_mark_dirty(image);
}

void record_pixels(cairo_t* canvas, GInputStream* bytes, int width_px, int height_px, GError** error) {
  const auto picture =
      own(gdk_pixbuf_new_from_stream_at_scale(bytes, width_px, height_px, FALSE, nullptr, error));
  if (picture) {
    const std::shared_ptr<cairo_surface_t> image{
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, width_px, height_px), cairo_surface_destroy};
    copy_pixels(picture.get(), image.get());
    cairo_set_source_surface(canvas, image.get(), 0, 0);
    cairo_paint(canvas);
  }
}

}  // namespace

Artwork::Artwork(const std::string& name, std::string_view bytes, Size size)
    : width_px_{static_cast<int>(size.width_mm * pixels_per_mm)},
      height_px_{static_cast<int>(size.height_mm * pixels_per_mm)} {
  const cairo_rectangle_t whole{0, 0, 1.0 * width_px_, 1.0 * height_px_};
  surface_ = {cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &whole), cairo_surface_destroy};
  const std::shared_ptr<cairo_t> canvas{cairo_create(surface_.get()), cairo_destroy};
  const auto stream = own(g_memory_input_stream_new_from_data(bytes.data(), std::ssize(bytes), nullptr));
  GError* error = nullptr;
  (rules::lower_case(name).ends_with(".svg") ? record_svg : record_pixels)(canvas.get(), stream.get(),
                                                                           width_px_, height_px_, &error);
  if (error != nullptr) {
    const std::shared_ptr<GError> owned{error, g_error_free};
    throw std::invalid_argument{name + " cannot be printed (" + g_strchomp(error->message) +
                                "); cards take SVG, PNG and JPEG"};
  }
}

void Artwork::draw(cairo_t* canvas, Size box) const {
  placed(canvas, -box.width_mm / 2, -box.height_mm / 2, 0, [&] {
    cairo_scale(canvas, box.width_mm / width_px_, box.height_mm / height_px_);
    cairo_set_source_surface(canvas, surface_.get(), 0, 0);
    cairo_paint(canvas);
  });
}

}  // namespace feltwork::print
