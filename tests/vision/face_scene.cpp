#include "tests/vision/face_scene.h"

#include <map>
#include <numbers>

namespace feltwork::scenes {
namespace {

using vision::colour_bytes;
using vision::Point;

constexpr int portrait_px = 256;
constexpr double portrait_sides = 2.4;  // of the head's box

// Red, green and blue times the cover, and then the cover.
using Paint = std::array<float, 4>;
using Portrait = std::vector<Paint>;

// In the sides of the head's box. Its edge fades over `softness` of its radii.
struct Dab {
  Point middle;
  Point radii;
  Tint tint;
  double softness = 0.1;
  double cover = 1;
};

Tint shade(const Tint& tint, double red, double others) {
  return {tint[0] * red, tint[1] * others, tint[2] * others};
}

// Each is painted on both sides of the face.
std::vector<Dab> dabs_for(const Tint& skin, bool has_glasses) {
  constexpr Tint hair{30, 22, 18};
  std::vector<Dab> dabs{{{0, 1.2}, {1.1, 0.5}, {50, 70, 110}, 0.04},
                        {{0, 0.55}, {0.25, 0.35}, shade(skin, 0.65, 0.62)},
                        {{0, -0.36}, {0.54, 0.56}, hair, 0.05},
                        {{0.47, -0.08}, {0.06, 0.13}, shade(skin, 0.8, 0.72), 0.3},
                        {{0, -0.09}, {0.46, 0.61}, shade(skin, 0.78, 0.74), 0.04},
                        {{0, -0.1}, {0.42, 0.56}, skin, 0.5},
                        {{0.24, 0.03}, {0.14, 0.12}, shade(skin, 1.15, 1.1), 1, 0.6},
                        {{0.2, -0.22}, {0.17, 0.11}, shade(skin, 0.6, 0.56), 1, 0.8}};
  if (has_glasses) {
    dabs.insert(dabs.end(), {{{0, -0.23}, {0.44, 0.015}, hair, 0.3},
                             {{0.21, -0.21}, {0.18, 0.13}, hair},
                             {{0.21, -0.21}, {0.155, 0.105}, shade(skin, 0.85, 0.88)}});
  }
  dabs.insert(dabs.end(), {{{0.21, -0.34}, {0.14, 0.028}, hair, 0.6, 0.9},
                           {{0.2, -0.222}, {0.095, 0.042}, hair, 0.3},
                           {{0.2, -0.21}, {0.085, 0.032}, {205, 195, 185}, 0.3},
                           {{0.2, -0.215}, {0.042, 0.042}, {40, 26, 18}, 0.3},
                           {{0.08, -0.02}, {0.06, 0.13}, shade(skin, 0.7, 0.65), 1, 0.6},
                           {{0, -0.07}, {0.05, 0.16}, shade(skin, 1.2, 1.2), 1, 0.6},
                           {{0, 0.07}, {0.13, 0.04}, shade(skin, 0.6, 0.55), 1, 0.7},
                           {{0.055, 0.06}, {0.032, 0.018}, shade(skin, 0.3, 0.25), 0.7},
                           {{0, 0.25}, {0.18, 0.06}, shade(skin, 0.8, 0.55), 0.4},
                           {{0, 0.243}, {0.18, 0.012}, shade(skin, 0.3, 0.2), 0.6},
                           {{0, 0.35}, {0.12, 0.035}, shade(skin, 0.7, 0.66), 1, 0.6}});
  return dabs;
}

Portrait painted(const std::vector<Dab>& dabs) {
  Portrait portrait(std::size_t{portrait_px} * portrait_px);
  for (int pixel = 0; pixel < std::ssize(portrait); ++pixel) {
    const auto [row, column] = std::div(pixel, portrait_px);
    const Point place =
        (portrait_sides / portrait_px) * Point{std::abs(column - portrait_px / 2.0), row - portrait_px / 2.0};
    for (const Dab& dab : dabs) {
      const double out =
          length(Point{(place.x - dab.middle.x) / dab.radii.x, (place.y - dab.middle.y) / dab.radii.y});
      const double cover = dab.cover * std::min((1 - out) / dab.softness, 1.0);
      for (int channel = 0; channel < colour_bytes && cover > 0; ++channel) {
        portrait[pixel][channel] +=
            cover * ((channel < 3 ? dab.tint[channel] : 1) - portrait[pixel][channel]);
      }
    }
  }
  return portrait;
}

const Portrait& portrait_of(const Sitter& sitter) {
  static std::map<std::pair<Tint, bool>, Portrait> portraits;
  Portrait& portrait = portraits[{sitter.skin, sitter.has_glasses}];
  if (portrait.empty()) {
    portrait = painted(dabs_for(sitter.skin, sitter.has_glasses));
  }
  return portrait;
}

void draw(const Sitter& sitter, vision::ColourImage& frame) {
  const Portrait& portrait = portrait_of(sitter);
  const vision::Stretch back = (portrait_px / portrait_sides) * inverse(sitter.box.axes());
  for (int y = 0; y < frame.height; ++y) {
    for (int x = 0; x < frame.width; ++x) {
      const Point at =
          back(Point{1.0 * x, 1.0 * y} - sitter.box.middle) + Point{portrait_px / 2.0, portrait_px / 2.0};
      if (std::min(at.x, at.y) < 0 || std::max(at.x, at.y) >= portrait_px - 1) {
        continue;
      }
      const Paint* four = &portrait[static_cast<int>(at.y) * portrait_px + static_cast<int>(at.x)];
      const Point past{at.x - static_cast<int>(at.x), at.y - static_cast<int>(at.y)};
      const auto mixed = [&](int channel) {
        return (1 - past.y) * ((1 - past.x) * four[0][channel] + past.x * four[1][channel]) +
               past.y * ((1 - past.x) * four[portrait_px][channel] + past.x * four[portrait_px + 1][channel]);
      };
      std::uint8_t* pixel = frame.row(y) + x * colour_bytes;
      const double bare = 1 - mixed(3);
      for (int channel = 0; channel < 3 && bare < 1; ++channel) {
        pixel[channel] =
            static_cast<std::uint8_t>(std::clamp(bare * pixel[channel] + mixed(channel), 0.0, 255.0));
      }
    }
  }
}

}  // namespace

vision::HeadBox head_at(double x, double y, double size, double degrees) {
  const double radians = degrees * std::numbers::pi / 180;
  return {{x, y}, {size * std::cos(radians), size * std::sin(radians)}};
}

// A papered wall, with shelves of books on one side.
FaceCamera::FaceCamera(int width, int height) {
  room_.resize(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const bool is_book = 3 * x < width && 20 * y / height % 5 != 0;
      for (int channel = 0; channel < colour_bytes; ++channel) {
        const int spine = (48 * x / width * 37 + 4 * y / height * 61) * (channel + 2) % 130;
        room_.row(y)[x * colour_bytes + channel] =
            is_book ? 50 + spine : 185 - 12 * channel + 24 * x / width % 2 * 14;
      }
    }
  }
}

vision::ColourView FaceCamera::film(const std::vector<Sitter>& sitters) {
  frame_ = room_;
  for (const Sitter& sitter : sitters) {
    draw(sitter, frame_);
  }
  // The sum of two bytes, less 255, has a deviation of 104.5.
  const double grain = noise_levels / 104.5;
  for (std::size_t pixel = 0; pixel < frame_.pixels.size(); pixel += colour_bytes) {
    const auto bits = static_cast<int>(generator_() >> 8);
    const double noise = 0.5 + grain * ((bits & 255) + (bits >> 8 & 255) - 255);
    for (std::size_t at = pixel; at < pixel + 3; ++at) {
      frame_.pixels[at] =
          static_cast<std::uint8_t>(std::clamp(light * frame_.pixels[at] + noise, 0.0, 255.0));
    }
  }
  return frame_.view();
}

}  // namespace feltwork::scenes
