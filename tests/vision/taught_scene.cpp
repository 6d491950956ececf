#include "tests/vision/taught_scene.h"

#include <numbers>

namespace feltwork::scenes {

using namespace vision;

namespace {

using Colour = std::array<double, 3>;
using std::numbers::pi;

constexpr int art_width = 120;
constexpr int art_height = 184;
constexpr Colour paper{250, 248, 240};
constexpr std::array<Colour, card_suits> inks{{{215, 150, 20}, {200, 30, 40}, {30, 120, 50}, {30, 50, 130}}};
constexpr std::array<Colour, 4> cloths{{{0.35, 1, 0.55}, {1.5, 1, 0.6}, {0.4, 0.6, 1.1}, {1.9, 1.55, 1.1}}};
constexpr double rounding_widths = 0.06;
constexpr double camera_distance_frames = 0.9;  // in widths of the frame

Art plain_art(int width, int height, const Colour& colour) {
  return {plain_image(width, height, colour[0]), plain_image(width, height, colour[1]),
          plain_image(width, height, colour[2])};
}

// `holds` takes a place from -1 to 1 each way.
void stamp(Art& art, Point middle, Point reach, const Colour& ink, const std::function<bool(Point)>& holds) {
  for (int y = middle.y - reach.y; y <= middle.y + reach.y; ++y) {
    for (int x = middle.x - reach.x; x <= middle.x + reach.x; ++x) {
      const bool is_inked = holds({(x - middle.x) / reach.x, (y - middle.y) / reach.y});
      for (int colour = 0; colour < 3 && is_inked; ++colour) {
        art[colour].row(y)[x] = rounded(ink[colour]);
      }
    }
  }
}

bool in_pip(int suit, Point p) {
  const std::array shapes{length(p) < 1 && length(p) > 0.3, std::abs(p.x) < 0.15 + std::abs(p.y - 0.3) * 0.65,
                          std::abs(p.x) + std::abs(p.y) < 1, std::abs(p.x - p.y / 2) < 0.45};
  return shapes[suit];
}

// Two columns, and one in the middle for an odd number. So a seven is a six with one pip more.
std::vector<Point> pip_places(int count) {
  std::vector<Point> places(count % 2, {0.5, 0.5});
  const int rows = count / 2;
  for (int row = 0; row < rows; ++row) {
    const double y = rows == 1 ? 0.2 : 0.15 + 0.7 * row / (rows - 1);
    places.push_back({0.24, y});
    places.push_back({0.76, rows == 1 ? 1 - y : y});
  }
  return places;
}

// Negative within a card that is 1 wide and lies about the origin.
double outside_card(Point p, double height) {
  const Point beyond{std::abs(p.x) - 0.5 + rounding_widths, std::abs(p.y) - height / 2 + rounding_widths};
  return length({std::max(beyond.x, 0.0), std::max(beyond.y, 0.0)}) +
         std::min(std::max(beyond.x, beyond.y), 0.0) - rounding_widths;
}

Stretch turn_by(double radians) {
  return turn_towards({std::cos(radians), std::sin(radians)});
}

// The mean of four points of a patch.
double softened(const GreyImage& texture, Point middle, double side) {
  const Box within{{}, {texture.width - 1.0, texture.height - 1.0}};
  double sum = 0;
  for (const Point corner : Box{middle, middle}.grown({side / 4, side / 4}).corners()) {
    sum += grey_between_pixels(texture, within.nearest_to(corner));
  }
  return sum / 4;
}

}  // namespace

Art invented_card(int face) {
  constexpr int first_court = 9;
  constexpr int court_patches = 40;
  const int suit = face / card_ranks;
  const int rank = face % card_ranks;
  const bool is_ace = rank == card_ranks - 1;
  const auto pip = [&](Point p) { return in_pip(suit, p); };
  Art art = plain_art(art_width, art_height, paper);
  if (rank < first_court || is_ace) {
    for (const Point place : pip_places(is_ace ? 1 : rank + 2)) {
      stamp(art, {place.x * art_width, place.y * art_height}, (is_ace ? 2 : 1) * Point{13, 13}, inks[suit],
            pip);
    }
    return art;
  }
  Generator generator(face);
  for (int patch = 0; patch < court_patches; ++patch) {
    const Point middle{uniform(generator, 30, art_width - 30), uniform(generator, 30, art_height - 30)};
    const Point reach{uniform(generator, 4, 20), uniform(generator, 4, 20)};
    stamp(art, middle, reach, patch % 5 == 4 ? paper : inks[patch % 5], pip);
  }
  return art;
}

Art invented_back() {
  Art art = plain_art(art_width, art_height, paper);
  const Point middle{art_width / 2.0, art_height / 2.0};
  stamp(art, middle, middle - Point{9, 9}, inks[3],
        [](Point p) { return std::sin(14 * p.x) * std::sin(20 * p.y) < 0.3; });
  return art;
}

CardTable::CardTable(const Filming& filming, unsigned seed) : generator(seed) {
  const auto any = [&](double low, double high) { return uniform(generator, low, high); };
  const double px = filming.card_px;
  const double taper = px * std::sin(filming.tilt_radians) / (camera_distance_frames * filming.width);
  const Homography tilt{{px, 0, 0, 0, px * std::cos(filming.tilt_radians), 0, 0, -taper, 1}};
  to_frame_ = affine({}, {filming.width / 2.0, filming.height / 2.0}, turn_by(any(-0.3, 0.3))) * tilt;
  const GreyImage grain = wood(filming.width, filming.height);
  const Colour& cloth = cloths[generator() % cloths.size()];
  for (int colour = 0; colour < 3; ++colour) {
    surface_[colour] = grain;
    for (std::uint8_t& pixel : surface_[colour].pixels) {
      pixel = rounded(pixel * cloth[colour]);
    }
  }
  const double warmth = any(-0.15, 0.35);
  const double brightness = any(0.55, 0.9);
  lamp_ = {brightness * std::min(1.0, 1 + warmth), brightness * (1 - std::abs(warmth) / 3),
           brightness * std::min(1.0, 1 - warmth)};
  light_slope_ = turn_by(any(0, 2 * pi))({any(0, 0.7) / filming.width, 0});
  shadow_ = turn_by(any(0, 2 * pi))({any(0, 0.012), 0});
  blur_px_ = any(0.5, 1.1);
  noise_ = any(1, 4);
  seat_radians_ = any(0, 2 * pi);
}

void CardTable::shade(const Box& box, const std::function<void(Point, Colour&)>& change) {
  const Box within = overlap(box, {{}, {surface_[0].width - 1.0, surface_[0].height - 1.0}});
  for (int y = within.low.y; y <= within.high.y; ++y) {
    for (int x = within.low.x; x <= within.high.x; ++x) {
      Colour pixel{1.0 * surface_[0].row(y)[x], 1.0 * surface_[1].row(y)[x], 1.0 * surface_[2].row(y)[x]};
      change({1.0 * x, 1.0 * y}, pixel);
      for (int colour = 0; colour < 3; ++colour) {
        surface_[colour].row(y)[x] = rounded(pixel[colour]);
      }
    }
  }
}

// The card's shadow falls to one side, so on another card two of its edges cannot be seen at all.
Quad CardTable::lay(const Art& art, Point place, double radians) {
  constexpr double shadow_depth = 0.3;
  const double height = 1.0 * art[0].height / art[0].width;
  const Homography to_frame = to_frame_ * affine({}, place, turn_by(radians));
  const Homography to_card = inverse(to_frame);
  const Quad corners = mapped(to_frame, Box{{-0.5, -height / 2}, {0.5, height / 2}}.corners());
  const double px = std::sqrt(signed_area(corners) / height);
  const Point shadow = turn_by(-radians)(shadow_);
  const auto share_at = [&](Point p) { return std::clamp(0.5 - px * outside_card(p, height), 0.0, 1.0); };
  shade(box_around(corners).grown({3, 3}), [&](Point pixel, Colour& colours) {
    const Point p = to_card(pixel);
    const double share = share_at(p);
    const double left =
        (1 - share) * (1 - shadow_depth * std::max(0.0, share_at(p - shadow) - share) / (1.001 - share));
    const Point texel = art[0].width * (p + Point{0.5, height / 2}) - Point{0.5, 0.5};
    for (int colour = 0; colour < 3; ++colour) {
      colours[colour] =
          left * colours[colour] + (share > 0 ? share * softened(art[colour], texel, art[0].width / px) : 0);
    }
  });
  return corners;
}

Quad CardTable::play(const Art& art, int count) {
  seat_radians_ += 2 * pi / count;
  const Point place =
      turn_by(seat_radians_ + uniform(generator, -0.4, 0.4))({uniform(generator, 0.3, 0.8), 0});
  return lay(art, place, uniform(generator, 0, 2 * pi));
}

void CardTable::lay_finger(Point tip_px, Point towards_px, double width_px) {
  constexpr Colour skin{190, 125, 95};
  const Point along = towards_px - tip_px;
  shade(box_around({tip_px, tip_px, towards_px, towards_px}).grown({width_px, width_px}),
        [&](Point p, Colour& colours) {
          const Point nearest =
              tip_px + std::clamp(dot(p - tip_px, along) / dot(along, along), 0.0, 1.0) * along;
          colours = length(p - nearest) < width_px / 2 ? skin : colours;
        });
}

ColourImage CardTable::photo() {
  ColourImage image;
  image.resize(surface_[0].width, surface_[0].height);
  const Point middle{image.width / 2.0, image.height / 2.0};
  for (int colour = 0; colour < 3; ++colour) {
    GreyImage plane = surface_[colour];
    blur(plane, blur_px_);
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) {
        const double light = lamp_[colour] * (1 + dot(light_slope_, Point{1.0 * x, 1.0 * y} - middle));
        const double noise = noise_ * std::numbers::sqrt3 * uniform(generator, -1, 1);
        image.row(y)[colour_bytes * x + colour] = rounded(plane.row(y)[x] * light + noise);
      }
    }
  }
  return image;
}

ColourImage shown_alone(const Art& art, unsigned seed) {
  CardTable table({.width = 240, .height = 220, .card_px = 100, .tilt_radians = 0.3}, seed);
  table.lay(art, {}, uniform(table.generator, -0.5, 0.5));
  return table.photo();
}

}  // namespace feltwork::scenes
