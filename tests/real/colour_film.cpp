#include "tests/real/colour_film.h"

#include <utility>

namespace feltwork::tests {
namespace {

using scenes::uniform;
using vision::colour_bytes;
using vision::ColourImage;
using vision::GreyImage;
using vision::Homography;
using vision::Point;

using Colour = std::array<float, colour_bytes>;

constexpr double noise_levels = 4;
constexpr int full_light = 128;
constexpr int rows_of_grain = 64;
constexpr double sharpest_lens_mm = 0.25;  // its sigma, on the table
constexpr double softest_lens_mm = 0.45;
constexpr int most_moments = 8;
constexpr double between_moments_px = 1.5;
constexpr std::array<std::uint8_t, colour_bytes> skin{205, 150, 120, UINT8_MAX};
constexpr std::array<Colour, 4> grounds{
    {{1.45, 0.95, 0.55}, {0.35, 0.95, 0.55}, {1.9, 1.85, 1.7}, {0.95, 0.3, 0.35}}};  // times the wood's grey

ColourImage image_of(int width, int height, const auto& level_at) {
  ColourImage image;
  image.resize(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Colour levels = level_at(x, y);
      std::ranges::transform(levels, image.row(y) + x * colour_bytes, [](float level) {
        return static_cast<std::uint8_t>(std::clamp(level + 0.5F, 0.F, 255.F));
      });
    }
  }
  return image;
}

Colour scaled(const Colour& colour, float by) {
  return {by * colour[0], by * colour[1], by * colour[2], UINT8_MAX};
}

ColourImage tinted(const GreyImage& grey, const Colour& tint) {
  return image_of(grey.width, grey.height, [&](int x, int y) { return scaled(tint, grey.view().row(y)[x]); });
}

// From daylight to a warm lamp. It falls off from one place, and something casts a shadow across the table.
// The camera exposes for the middle of its picture.
ColourImage uneven_light(int width, int height, scenes::Generator& generator) {
  constexpr double shadow_edge_px = 25;
  const auto warmth = static_cast<float>(uniform(generator, 0, 1));
  const Colour tint{1, 1 - 0.12F * warmth, 1 - 0.3F * warmth};
  const Point lamp{uniform(generator, 0, width), uniform(generator, 0, height)};
  const Point edge{uniform(generator, 0.3, 0.7) * width, height / 2.0};
  const double radians = uniform(generator, 0, 6.28);
  const Point across{std::cos(radians), std::sin(radians)};
  const double shade = uniform(generator, 0.1, 0.4);
  const auto brightness = [&](Point at) {
    const double shadow = shade * std::clamp(dot(at - edge, across) / shadow_edge_px, 0.0, 1.0);
    return (1 - shadow) / (1 + dot(at - lamp, at - lamp) / (width * width));
  };
  const double exposure = full_light / brightness({width / 2.0, height / 2.0});
  return image_of(width, height,
                  [&](int x, int y) { return scaled(tint, exposure * brightness({1.0 * x, 1.0 * y})); });
}

// Nothing, outside the texture.
void add_sample(Colour& sum, const ColourImage& texture, Point at) {
  if (at.x < 0 || at.y < 0 || at.x >= texture.width - 1 || at.y >= texture.height - 1) {
    return;
  }
  const auto x = static_cast<int>(at.x);
  const auto y = static_cast<int>(at.y);
  const auto right = static_cast<float>(at.x - x);
  const auto down = static_cast<float>(at.y - y);
  const std::uint8_t* upper = texture.view().row(y) + x * colour_bytes;
  const std::uint8_t* lower = upper + texture.width * colour_bytes;
  for (int colour = 0; colour < colour_bytes; ++colour) {
    const float above = upper[colour] + right * (upper[colour + colour_bytes] - upper[colour]);
    const float below = lower[colour] + right * (lower[colour + colour_bytes] - lower[colour]);
    sum[colour] += above + down * (below - above);
  }
}

// The mean of the texture at each of these places, laid over the image.
void paint(ColourImage& image, const ColourImage& texture, const std::vector<Homography>& to_image) {
  const vision::Quad outline = vision::pixel_box(texture.width, texture.height).corners();
  const std::array ends{mapped(to_image.front(), outline), mapped(to_image.back(), outline)};
  std::vector<Homography> to_texture(to_image.size());
  std::ranges::transform(to_image, to_texture.begin(), [](const Homography& map) { return inverse(map); });
  const float share = 1.F / static_cast<float>(to_image.size());
  for (int y = 0; y < image.height; ++y) {
    const auto [first_from, first_to] = span_of(ends[0], y, image.width);
    const auto [last_from, last_to] = span_of(ends[1], y, image.width);
    for (int x = std::min(first_from, last_from); x < std::max(first_to, last_to); ++x) {
      Colour sum{};
      for (const Homography& map : to_texture) {
        add_sample(sum, texture, map({1.0 * x, 1.0 * y}));
      }
      std::uint8_t* pixel = image.row(y) + x * colour_bytes;
      for (int colour = 0; colour < 3; ++colour) {
        pixel[colour] = share * sum[colour] + (1 - share * sum[3] / UINT8_MAX) * pixel[colour];
      }
    }
  }
}

// BT.601 at video levels, over a square of so many pixels a side.
void write_plane(std::ostream& video, const ColourImage& image, int side, const std::array<int, 4>& weights) {
  std::string plane;
  for (int y = 0; y < image.height; y += side) {
    for (int x = 0; x < image.width; x += side) {
      int sum = 0;
      for (int within = 0; within < side * side; ++within) {
        const std::uint8_t* pixel = image.view().row(y + within / side) + (x + within % side) * colour_bytes;
        sum += weights[0] * pixel[0] + weights[1] * pixel[1] + weights[2] * pixel[2] + 256 * weights[3];
      }
      plane += static_cast<char>(sum / (256 * side * side));
    }
  }
  video << plane;
}

}  // namespace

ColourFilm::ColourFilm(RealDeal deal, DeckArt& deck, unsigned seed, Shoot shoot)
    : deal_{std::move(deal)},
      deck_{deck},
      shoot_{shoot},
      generator_{seed},
      tripod_{generator_, shoot.width, shoot.height},
      lens_sigma_mm_{uniform(generator_, sharpest_lens_mm, softest_lens_mm)},
      bare_{shoot.has_mat ? tinted(tripod_.mat(), {1, 1, 1})
                          : tinted(scenes::wood(shoot.width, shoot.height), grounds[seed % grounds.size()])},
      with_resting_{bare_},
      light_{uneven_light(shoot.width, shoot.height, generator_)},
      grain_{scenes::plain_image(shoot.width * colour_bytes, rows_of_grain, 128)} {
  scenes::add_noise(grain_, noise_levels, generator_);
}

const ColourImage& ColourFilm::through_the_lens(const std::string& face) {
  if (!faces_.contains(face)) {
    ColourImage& soft = faces_[face] = deck_.face(face);
    GreyImage plane = scenes::plain_image(soft.width, soft.height, 0);
    for (int colour = 0; colour < colour_bytes; ++colour) {
      for (std::size_t pixel = 0; pixel < plane.pixels.size(); ++pixel) {
        plane.pixels[pixel] = soft.pixels[pixel * colour_bytes + colour];
      }
      scenes::blur(plane, lens_sigma_mm_ * DeckArt::px_per_mm);
      for (std::size_t pixel = 0; pixel < plane.pixels.size(); ++pixel) {
        soft.pixels[pixel * colour_bytes + colour] = plane.pixels[pixel];
      }
    }
  }
  return faces_.at(face);
}

void ColourFilm::paint_card(ColourImage& image, const Appearance& card, double time_s) {
  const ColourImage& face = through_the_lens(card.face);
  const Point size_mm = (1 / DeckArt::px_per_mm) * Point{1.0 * face.width, 1.0 * face.height};
  const double travel_px =
      length(to_picture()(card.spot(time_s).place) - to_picture()(card.spot(time_s - exposure_s).place));
  const int moments = std::min(1 + static_cast<int>(travel_px / between_moments_px), most_moments);
  std::vector<Homography> places(moments);
  for (int moment = 0; moment < moments; ++moment) {
    const Spot spot = card.spot(time_s - exposure_s * moment / moments);
    places[moment] = to_picture() * placing(spot, size_mm, DeckArt::px_per_mm);
  }
  paint(image, face, places);
}

void ColourFilm::light(double time_s) {
  const int row_bytes = image_.width * colour_bytes;
  for (int y = 0; y < image_.height; ++y) {
    const auto gain = static_cast<std::uint16_t>(gain_at(time_s, 1.0 * y / image_.height) / 4);
    const std::uint8_t* grain = grain_.pixels.data() + generator_() % (grain_.pixels.size() - row_bytes);
    const std::uint8_t* light = light_.row(y);
    std::uint8_t* row = image_.row(y);
    for (int at = 0; at < row_bytes; ++at) {
      const auto lit =
          static_cast<std::uint16_t>(static_cast<std::uint16_t>(row[at] * light[at]) / full_light);
      const auto level =
          static_cast<std::int16_t>((static_cast<std::uint16_t>(lit * gain) >> 6) + grain[at] - 128);
      row[at] = std::clamp<std::int16_t>(level, 0, UINT8_MAX);
    }
  }
}

const ColourImage& ColourFilm::frame(int number) {
  const double time_s = 1.0 * number / shoot_.frames_per_second;
  const Layers layers{deal_, time_s};
  if (std::exchange(resting_, layers.resting) != layers.resting) {
    with_resting_ = bare_;
    std::ranges::for_each(resting_,
                          [&](const auto& card) { paint_card(with_resting_, *card.first, time_s); });
  }
  image_ = with_resting_;
  std::ranges::for_each(layers.above, [&](const Appearance* card) { paint_card(image_, *card, time_s); });
  for (const vision::Quad& arm : arms_at(deal_, time_s)) {
    const vision::Quad seen = mapped(to_picture(), arm);
    for (int y = 0; y < image_.height; ++y) {
      for (auto [x, end] = span_of(seen, y, image_.width); x < end; ++x) {
        std::ranges::copy(skin, image_.row(y) + x * colour_bytes);
      }
    }
  }
  light(time_s);
  return image_;
}

void ColourFilm::write_y4m(std::ostream& video) {
  video << "YUV4MPEG2 W" << shoot_.width << " H" << shoot_.height << " F" << shoot_.frames_per_second
        << ":1 Ip A1:1 C420jpeg\n";
  for (int number = 0; number < frames(); ++number) {
    const ColourImage& image = frame(number);
    video << "FRAME\n";
    write_plane(video, image, 1, {66, 129, 25, 16});
    write_plane(video, image, 2, {-38, -74, 112, 128});
    write_plane(video, image, 2, {112, -94, -18, 128});
  }
}

}  // namespace feltwork::tests
