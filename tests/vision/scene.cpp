#include "tests/vision/scene.h"

#include <algorithm>
#include <numbers>

namespace feltwork::scenes {

using namespace vision;

namespace {

constexpr int samples_across = 3;  // within a pixel

Quad outline_of(int width, int height, double inset = 0) {
  const double near = inset - 0.5;
  const double right = width - 0.5 - inset;
  const double bottom = height - 0.5 - inset;
  return {{{near, near}, {right, near}, {right, bottom}, {near, bottom}}};
}

double texture_at(const GreyImage& texture, Point p, double outside) {
  if (p.x < -0.5 || p.y < -0.5 || p.x > texture.width - 0.5 || p.y > texture.height - 0.5) {
    return outside;
  }
  return grey_between_pixels(texture, p);
}

// Blurs along the rows, and returns the result transposed.
GreyImage blurred_rows(const GreyImage& image, const std::vector<float>& kernel) {
  GreyImage result = plain_image(image.height, image.width, 0);
  const int radius = static_cast<int>(kernel.size()) / 2;
  for (int y = 0; y < image.height; ++y) {
    const std::uint8_t* row = image.view().row(y);
    for (int x = 0; x < image.width; ++x) {
      float sum = 0;
      for (int tap = -radius; tap <= radius; ++tap) {
        sum += kernel[tap + radius] * row[std::clamp(x + tap, 0, image.width - 1)];
      }
      result.row(x)[y] = rounded(sum);
    }
  }
  return result;
}

}  // namespace

std::uint8_t rounded(double grey) {
  return static_cast<std::uint8_t>(std::lround(std::clamp(grey, 0.0, 255.0)));
}

double grey_between_pixels(const GreyImage& texture, Point p) {
  const int x = std::min(static_cast<int>(p.x), texture.width - 2);
  const int y = std::min(static_cast<int>(p.y), texture.height - 2);
  const std::uint8_t* upper = texture.view().row(y) + x;
  const std::uint8_t* lower = upper + texture.width;
  const double above = upper[0] + (p.x - x) * (upper[1] - upper[0]);
  const double below = lower[0] + (p.x - x) * (lower[1] - lower[0]);
  return above + (p.y - y) * (below - above);
}

double uniform(Generator& generator, double low, double high) {
  return low + (high - low) * generator() / Generator::max();
}

GreyImage plain_image(int width, int height, int grey) {
  return {width, height, std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height, grey)};
}

GreyImage wood(int width, int height) {
  GreyImage image = plain_image(width, height, 0);
  for (int x = 0; x < width; ++x) {
    const double warp = 9 * std::sin(x / 170.0) + 2 * std::sin(x / 41.0);
    for (int y = 0; y < height; ++y) {
      image.row(y)[x] = rounded(100 + 12 * std::sin((y + warp) / 19) + 6 * std::sin((y + 2 * warp) / 2.3));
    }
  }
  return image;
}

void paint(GreyImage& image, const GreyImage& texture, const Homography& to_image) {
  Point low{INFINITY, INFINITY};
  Point high{-INFINITY, -INFINITY};
  for (const Point corner : outline_of(texture.width, texture.height)) {
    const Point p = to_image(corner);
    low = {std::min(low.x, p.x), std::min(low.y, p.y)};
    high = {std::max(high.x, p.x), std::max(high.y, p.y)};
  }
  const Homography to_texture = inverse(to_image);
  for (int y = std::max(0.0, low.y); y < std::min<double>(image.height, high.y + 1); ++y) {
    for (int x = std::max(0.0, low.x); x < std::min<double>(image.width, high.x + 1); ++x) {
      double sum = 0;
      for (int sample = 0; sample < samples_across * samples_across; ++sample) {
        // No two samples share a row or a column, so that level edges are smooth too.
        const int shuffled = sample % samples_across * samples_across + sample / samples_across;
        const Point within = (1.0 / (samples_across * samples_across)) * Point{sample + 0.5, shuffled + 0.5};
        sum += texture_at(texture, to_texture(Point{x - 0.5, y - 0.5} + within), image.row(y)[x]);
      }
      image.row(y)[x] = rounded(sum / (samples_across * samples_across));
    }
  }
}

void paint_marker(GreyImage& image, const Family& family, int id, const Quad& corners, const Print& print) {
  constexpr int cell = 16;  // texture pixels
  const int margin = static_cast<int>(print.margin_cells * cell);
  const int side = family.cells() * cell;
  GreyImage texture = plain_image(side + 2 * margin, side + 2 * margin, print.paper);
  for (int y = 0; y < side; ++y) {
    for (int column = 0; column < family.cells(); ++column) {
      if (!family.is_white(family.codes[id], column, y / cell)) {
        std::fill_n(texture.row(margin + y) + margin + column * cell, cell, print.ink);
      }
    }
  }
  paint(image, texture, between(outline_of(texture.width, texture.height, margin), corners));
}

Quad tilted_square(Point middle, double side_px, double radians, double squash) {
  Quad quad;
  for (int corner = 0; corner < 4; ++corner) {
    const double angle = radians + (corner - 1.5) * std::numbers::pi / 2;
    const double depth = 1 - 0.15 * (1 - squash) * std::sin(angle);
    quad[corner] =
        middle + side_px / std::numbers::sqrt2 / depth * Point{std::cos(angle), squash * std::sin(angle)};
  }
  return quad;
}

void cast_shadow(GreyImage& image, Point through, Point direction, double light_left) {
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (cross(direction, Point{x - through.x, y - through.y}) > 0) {
        image.row(y)[x] = rounded(image.row(y)[x] * light_left);
      }
    }
  }
}

void blur(GreyImage& image, double sigma_px) {
  std::vector<float> kernel;
  const int radius = static_cast<int>(std::ceil(2.5 * sigma_px));
  float total = 0;
  for (int tap = -radius; tap <= radius; ++tap) {
    total += kernel.emplace_back(std::exp(-tap * tap / (2 * sigma_px * sigma_px)));
  }
  for (float& weight : kernel) {
    weight /= total;
  }
  image = blurred_rows(blurred_rows(image, kernel), kernel);
}

void add_noise(GreyImage& image, double sigma, Generator& generator) {
  // The sum of a random word's four bytes is close to normal, and much cheaper to draw.
  constexpr double mean_sum = 510;
  constexpr double sigma_sum = 147.8;
  for (std::uint8_t& pixel : image.pixels) {
    const auto word = generator();
    const auto sum = (word & 255) + (word >> 8 & 255) + (word >> 16 & 255) + (word >> 24);
    pixel = rounded(pixel + (sum - mean_sum) * sigma / sigma_sum);
  }
}

void flip_left_to_right(GreyImage& image) {
  for (int y = 0; y < image.height; ++y) {
    std::reverse(image.row(y), image.row(y) + image.width);
  }
}

Scene strewn_table(const Family& family, int width, int height, unsigned seed) {
  constexpr int pitch_px = 140;
  Generator generator(seed);
  const auto between = [&](double low, double high) { return uniform(generator, low, high); };
  Scene scene{wood(width, height), {}};
  for (int y = pitch_px / 2; y + pitch_px / 2 <= height; y += pitch_px) {
    for (int x = pitch_px / 2; x + pitch_px / 2 <= width; x += pitch_px) {
      const int id = static_cast<int>(generator() % family.codes.size());
      const Point middle{x + between(-8, 8), y + between(-8, 8)};
      const double side_px = between(24, 60);
      const double radians = between(0, 2 * std::numbers::pi);
      scene.markers.push_back({id, tilted_square(middle, side_px, radians, between(0.65, 1))});
      const Print print{static_cast<int>(between(15, 50)), static_cast<int>(between(140, 240)), 1.25};
      paint_marker(scene.image, family, id, scene.markers.back().corners, print);
    }
  }
  blur(scene.image, between(0.5, 1));
  add_noise(scene.image, between(2, 5), generator);
  return scene;
}

GreyImage clutter(int width, int height, unsigned seed) {
  constexpr int area_per_thing_px = 2500;
  constexpr int side = 48;  // texture pixels
  Generator generator(seed);
  const auto between = [&](double low, double high) { return uniform(generator, low, high); };
  GreyImage image = plain_image(width, height, 200);
  for (int thing = 0; thing < width * height / area_per_thing_px; ++thing) {
    GreyImage texture = plain_image(side, side, static_cast<int>(between(10, 90)));
    for (int box = static_cast<int>(between(1, 7)); box > 0; --box) {
      const int left = static_cast<int>(between(3, 36));
      const int top = static_cast<int>(between(3, 36));
      const int across = static_cast<int>(between(3, side - 3 - left));
      for (int y = static_cast<int>(between(top + 3, side - 3)); y >= top; --y) {
        std::fill_n(texture.row(y) + left, across, box % 3 == 0 ? 40 : 210);
      }
    }
    const Point middle{between(0, width), between(0, height)};
    const double side_px = between(10, 40);
    paint(image, texture,
          vision::between(outline_of(side, side), tilted_square(middle, side_px, thing, 0.8)));
  }
  blur(image, 0.7);
  add_noise(image, 3, generator);
  return image;
}

double mean_distance(const Quad& a, const Quad& b) {
  return (length(a[0] - b[0]) + length(a[1] - b[1]) + length(a[2] - b[2]) + length(a[3] - b[3])) / 4;
}

std::string as_pgm(const vision::GreyImage& image) {
  return "P5\n" + std::to_string(image.width) + " " + std::to_string(image.height) + "\n255\n" +
         std::string(image.pixels.begin(), image.pixels.end());
}

}  // namespace feltwork::scenes
