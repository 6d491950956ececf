#include "tests/vision/drawing_scene.h"

#include <cairo.h>

#include <memory>
#include <numbers>

namespace feltwork::scenes {
namespace {

using namespace vision;
using std::numbers::pi;
using Planes = std::array<GreyImage, 3>;

// Light and dark wood, green and blue cloth, grey and nearly black, each times the grain's grey.
constexpr std::array<Rgb, 6> tables{{{1.5, 1.15, 0.75},
                                     {0.8, 0.5, 0.3},
                                     {0.25, 0.7, 0.4},
                                     {0.4, 0.55, 1},
                                     {1.1, 1.1, 1.1},
                                     {0.25, 0.25, 0.28}}};
constexpr Rgb paper_white{0.94, 0.94, 0.93};

Point towards(double radians) {
  return {std::cos(radians), std::sin(radians)};
}

// What the table and the page give back of the light, drawn in the page's millimetres.
class Canvas {
 public:
  Canvas(int width, int height, const Homography& to_frame)
      : surface_(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height), cairo_surface_destroy),
        cairo_(cairo_create(surface_.get()), cairo_destroy),
        to_frame_(to_frame) {
    cairo_translate(cairo_.get(), 0.5, 0.5);
    cairo_set_line_cap(cairo_.get(), CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo_.get(), CAIRO_LINE_JOIN_ROUND);
  }

  void lay_table(const Rgb& tint) {
    const GreyImage grain = wood(width(), height());
    std::ranges::transform(grain.pixels, pixels(), [&](std::uint8_t grey) {
      return rounded(grey * tint[0]) << 16 | rounded(grey * tint[1]) << 8 | rounded(grey * tint[2]);
    });
    cairo_surface_mark_dirty(surface_.get());
  }

  void draw(const PenStroke& stroke, cairo_operator_t mixing) {
    cairo_t* cairo = cairo_.get();
    for (const Point point : stroke.points) {
      cairo_line_to(cairo, to_frame_(point).x, to_frame_(point).y);
    }
    cairo_set_operator(cairo, mixing);
    cairo_set_source_rgb(cairo, stroke.ink[0], stroke.ink[1], stroke.ink[2]);
    cairo_set_line_width(cairo, stroke.width_mm * std::sqrt(stretch_at(to_frame_, stroke.points[0]).area()));
    if (stroke.is_filled) {
      cairo_fill_preserve(cairo);
    }
    cairo_stroke(cairo);
  }

  void lay_page(const Rgb& colour) {
    const Quad corners = Doodle::page_mm.corners();
    draw({{corners.begin(), corners.end()}, 0, colour, true}, CAIRO_OPERATOR_OVER);
  }

  Planes planes() {
    cairo_surface_flush(surface_.get());
    Planes planes;
    for (int channel = 0; channel < 3; ++channel) {
      planes[channel].resize(width(), height());
      std::transform(pixels(), pixels() + planes[channel].pixels.size(), planes[channel].pixels.begin(),
                     [channel](std::uint32_t pixel) { return pixel >> (16 - 8 * channel); });
    }
    return planes;
  }

 private:
  int width() const { return cairo_image_surface_get_width(surface_.get()); }
  int height() const { return cairo_image_surface_get_height(surface_.get()); }
  std::uint32_t* pixels() {
    return reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface_.get()));
  }

  std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo_;
  Homography to_frame_;
};

// Fits what is drawn into the frame, at `zoom` times the size at which it just does.
Homography camera_for(Generator& generator, int width, int height, double zoom) {
  constexpr double distance_mm = 330;
  const double slant = uniform(generator, 0, 0.55);
  const Homography lean{{1, 0, 0, 0, std::cos(slant), 0, 0, -std::sin(slant) / distance_mm, 1}};
  const Stretch side = turn_towards(towards(uniform(generator, -1, 1)));
  const Stretch roll = turn_towards(towards(uniform(generator, -0.3, 0.3)));
  const Homography seen =
      affine({}, {}, roll * inverse(side)) * lean * affine(Doodle::page_mm.middle(), {}, side);
  const Box box = box_around(mapped(seen, Doodle::drawn_mm.corners()));
  const double scale = zoom * std::min(width / box.size().x, height / box.size().y);
  return affine(box.middle(), {width / 2.0, height / 2.0}, scale * Stretch{}) * seen;
}

void strew(Canvas& canvas, Generator& generator) {
  for (unsigned thing = generator() % 6; thing > 0; --thing) {
    const Point place =
        Doodle::page_mm.middle() + uniform(generator, 150, 230) * towards(uniform(generator, 0, 2 * pi));
    const Rgb colour{uniform(generator, 0, 0.9), uniform(generator, 0, 0.8), uniform(generator, 0, 0.7)};
    const Point reach = uniform(generator, 5, 60) * towards(uniform(generator, 0, pi));
    canvas.draw({{place - reach, place + reach}, uniform(generator, 6, 30), colour}, CAIRO_OPERATOR_OVER);
  }
}

void rule(Canvas& canvas, Generator& generator) {
  const Point size = Doodle::page_mm.size();
  const unsigned kind = generator() % 4;  // plain, plain, ruled or squared
  const double pitch = kind == 2 ? uniform(generator, 7, 10) : uniform(generator, 5, 8);
  const double tone = uniform(generator, 0.6, 0.8);
  const Rgb ink{tone, tone + uniform(generator, 0, 0.08), tone + uniform(generator, 0.05, 0.18)};
  for (int line = 1; kind >= 2 && line * pitch < size.x; ++line) {
    canvas.draw({{{line * pitch, 0}, {line * pitch, size.y}}, 0.3, ink}, CAIRO_OPERATOR_DARKEN);
    if (kind == 3 && line * pitch < size.y) {
      canvas.draw({{{0, line * pitch}, {size.x, line * pitch}}, 0.3, ink}, CAIRO_OPERATOR_DARKEN);
    }
  }
  if (kind == 2) {
    const double y = uniform(generator, 22, 32);
    canvas.draw({{{0, y}, {size.x, y}}, 0.35, {0.92, 0.5, 0.55}}, CAIRO_OPERATOR_DARKEN);
  }
}

// The shadow is a band with a round end, as an arm or a phone casts, or has one straight edge.
void light(Planes& planes, Generator& generator) {
  const auto any = [&](double low, double high) { return uniform(generator, low, high); };
  const double width = planes[0].width;
  const Point middle{width / 2, planes[0].height / 2.0};
  const double warmth = any(-0.12, 0.45);
  const double exposure = any(0.6, 0.95);
  const Rgb lamp{exposure * std::min(1.0, 1 + warmth), exposure * (1 - std::abs(warmth) / 2),
                 exposure * std::min(1.0, 1 - warmth)};
  const Point slope = any(0, 0.5) / width * towards(any(0, 2 * pi));
  const double vignette = any(0, 0.35) / dot(middle, middle);
  const double left = any(0.35, 0.75);
  const Rgb shaded{left * any(0.85, 1), left, left * any(1, 1.2)};
  const Point outwards = towards(any(0, 2 * pi));
  const double radius = width * (generator() % 3 == 0 ? 100 : any(0.06, 0.25));
  const Point tip = middle + (radius + any(-0.15, 0.2) * width) * outwards;
  const double penumbra = width * 0.0125 * std::exp(any(0, 2.2));
  for (int y = 0; y < planes[0].height; ++y) {
    for (int x = 0; x < planes[0].width; ++x) {
      const Point place{1.0 * x, 1.0 * y};
      const double from_axis = length(place - tip - std::max(0.0, dot(place - tip, outwards)) * outwards);
      const double ramp = std::clamp((radius - from_axis) / penumbra + 0.5, 0.0, 1.0);
      const double shadow = ramp * ramp * (3 - 2 * ramp);
      const double spread =
          (1 + dot(slope, place - middle)) * (1 - vignette * dot(place - middle, place - middle));
      for (int channel = 0; channel < 3; ++channel) {
        std::uint8_t& level = planes[channel].row(y)[x];
        level = static_cast<std::uint8_t>(
            std::min(255.0, level * lamp[channel] * spread * (1 + shadow * (shaded[channel] - 1))));
      }
    }
  }
}

// Blurs all three colours as a camera does its colour, and then gives back the light's finer detail.
void film(Planes& planes, Generator& generator) {
  constexpr Rgb luma{0.299, 0.587, 0.114};
  const double scale = std::sqrt(planes[0].width / 640.0);
  const auto light_at = [&](std::size_t pixel) {
    return luma[0] * planes[0].pixels[pixel] + luma[1] * planes[1].pixels[pixel] +
           luma[2] * planes[2].pixels[pixel];
  };
  GreyImage detail = planes[0];
  for (std::size_t pixel = 0; pixel < detail.pixels.size(); ++pixel) {
    detail.pixels[pixel] = static_cast<std::uint8_t>(light_at(pixel));
  }
  const double lens_px = scale * uniform(generator, 0.5, 1);
  const double noise = uniform(generator, 1, 3);
  blur(detail, lens_px);
  add_noise(detail, noise, generator);
  for (GreyImage& plane : planes) {
    add_noise(plane, 2 * noise, generator);
    blur(plane, std::hypot(lens_px, 0.9));
  }
  for (std::size_t pixel = 0; pixel < detail.pixels.size(); ++pixel) {
    const int missing = detail.pixels[pixel] - static_cast<int>(light_at(pixel));
    for (GreyImage& plane : planes) {
      plane.pixels[pixel] = std::clamp(plane.pixels[pixel] + missing, 0, 255);
    }
  }
}

ColourImage interleaved(const Planes& planes) {
  ColourImage image;
  image.resize(planes[0].width, planes[0].height);
  for (std::size_t pixel = 0; pixel < planes[0].pixels.size(); ++pixel) {
    for (int channel = 0; channel < 3; ++channel) {
      image.pixels[colour_bytes * pixel + channel] = planes[channel].pixels[pixel];
    }
  }
  return image;
}

}  // namespace

DrawingPhoto photograph(const Doodle& doodle, Generator& generator, int width, int height) {
  DrawingPhoto photo{.to_frame = camera_for(generator, width, height, uniform(generator, 0.7, 1))};
  photo.shows_whole_page =
      std::ranges::all_of(mapped(photo.to_frame, Doodle::page_mm.corners()),
                          [&](Point corner) { return pixel_box(width, height).holds(corner); });
  Canvas canvas(width, height, photo.to_frame);
  canvas.lay_table(tables[generator() % tables.size()]);
  strew(canvas, generator);
  canvas.lay_page(paper_white);
  rule(canvas, generator);
  for (const PenStroke& stroke : doodle.strokes) {
    canvas.draw(stroke, CAIRO_OPERATOR_DARKEN);
  }
  Planes planes = canvas.planes();
  light(planes, generator);
  film(planes, generator);
  photo.image = interleaved(planes);
  return photo;
}

ColourImage scan(const Doodle& doodle, int width) {
  const double scale = width / Doodle::page_mm.size().x;
  Canvas canvas(width, static_cast<int>(scale * Doodle::page_mm.size().y),
                affine({}, {-0.5, -0.5}, scale * Stretch{}));
  canvas.lay_page({1, 1, 1});
  for (const PenStroke& stroke : doodle.strokes) {
    canvas.draw(stroke, CAIRO_OPERATOR_OVER);
  }
  return interleaved(canvas.planes());
}

ColourImage patchwork(int width, int height, Generator& generator) {
  const auto any = [&](double most) { return uniform(generator, 0, most); };
  Canvas canvas(width, height, {});
  canvas.lay_table(tables[0]);
  for (int thing = 0; thing < 150; ++thing) {
    const Point place{any(width), any(height)};
    canvas.draw({{place, place + any(80) * towards(any(2 * pi))}, any(60), {any(1), any(1), any(1)}},
                CAIRO_OPERATOR_OVER);
  }
  Planes planes = canvas.planes();
  film(planes, generator);
  return interleaved(planes);
}

std::string as_ppm(const ColourImage& image) {
  std::string bytes = "P6\n" + std::to_string(image.width) + ' ' + std::to_string(image.height) + "\n255\n";
  for (auto pixel = image.pixels.begin(); pixel != image.pixels.end(); pixel += colour_bytes) {
    bytes.append(pixel, pixel + 3);
  }
  return bytes;
}

}  // namespace feltwork::scenes
