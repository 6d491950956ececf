#include "tests/vision/stage.h"

#include <algorithm>
#include <numbers>

namespace feltwork::scenes {

using namespace vision;
using std::numbers::pi;

namespace {

constexpr int min_samples = 4;  // within a pixel
constexpr int max_samples = 16;
constexpr double golden_ratio = 0.618034;
constexpr double shadow_mm = 14;
constexpr double shadow_light = 0.6;

GreyImage halved(const GreyImage& image) {
  GreyImage half = plain_image(image.width / 2, image.height / 2, 0);
  for (int y = 0; y < half.height; ++y) {
    const std::uint8_t* upper = image.view().row(2 * y);
    const std::uint8_t* lower = upper + image.width;
    for (int x = 0; x < half.width; ++x) {
      half.row(y)[x] = (upper[2 * x] + upper[2 * x + 1] + lower[2 * x] + lower[2 * x + 1] + 2) / 4;
    }
  }
  return half;
}

// `p` is in radii from the shape's middle. The result is positive inside, and in radii from the edge.
double depth_in_shape(int shape, Point p) {
  const double triangle = std::min(0.5 - p.y, 0.5 + 0.5 * p.y - 0.87 * std::abs(p.x));
  const double stroke = std::min(0.12 - std::abs(p.y - 0.3 * p.x * p.x), 1 - length(p));
  return std::array{1 - length({p.x, 1.4 * p.y}), triangle, stroke}[shape];
}

double grey_of(const Stage& stage, Point place, double step_mm) {
  double gap_mm = shadow_mm;
  for (const Limb& limb : stage.limbs) {
    const double distance = limb.distance_to(place);
    if (distance < limb.radius_mm) {
      return stage.skin *
             (stage.shaded ? 1 - 0.35 * distance * distance / (limb.radius_mm * limb.radius_mm) : 1);
    }
    gap_mm = std::min(gap_mm, distance - limb.radius_mm);
  }
  const double light = stage.shaded ? std::lerp(shadow_light, 1.0, gap_mm / shadow_mm) : 1;
  for (const Layer& layer : stage.layers) {
    if (const auto grey = layer.grey_at(place, step_mm)) {
      return light * *grey;
    }
  }
  const auto wave = [](double turns) { return std::abs(turns - std::floor(turns) - 0.5) - 0.25; };
  const double grain = place.y + 30 * wave(place.x / 400);
  return light * (stage.wood + (stage.shaded ? 40 * wave(grain / 70) + 20 * wave(grain / 9) : 0));
}

}  // namespace

GreyImage painting(int width, int height, unsigned seed) {
  constexpr int shapes = 1500;
  Generator generator(seed);
  const auto between = [&](double low, double high) { return uniform(generator, low, high); };
  GreyImage image = plain_image(width, height, 128);
  for (int shape = 0; shape < shapes; ++shape) {
    const double radius = std::sqrt(width * height) * between(0.3, 0.7) / std::sqrt(shape + 4);
    const Point middle{between(0, width), between(0, height)};
    const double radians = between(0, 2 * pi);
    const Stretch to_shape = (1 / radius) * turn_towards({std::cos(radians), std::sin(radians)});
    const double grey = between(40, 215);
    const double shading = between(0, 25);
    for (int y = std::max(0.0, middle.y - radius); y < std::min<double>(height, middle.y + radius + 1); ++y) {
      for (int x = std::max(0.0, middle.x - radius); x < std::min<double>(width, middle.x + radius + 1);
           ++x) {
        const Point p = to_shape(Point{1.0 * x, 1.0 * y} - middle);
        const double share = std::clamp(radius * depth_in_shape(shape % 3, p), 0.0, 1.0);
        image.row(y)[x] += share * (grey + shading * p.x - image.row(y)[x]);
      }
    }
  }
  return image;
}

Layer::Layer(GreyImage picture, double width_mm, Point middle_mm, double radians) {
  const double step = width_mm / picture.width;
  to_table_ = affine(pixel_box(picture.width, picture.height).middle(), middle_mm,
                     turn_towards({std::cos(radians), std::sin(radians)}) * Stretch{{step, 0}, {0, -step}});
  to_picture_ = inverse(to_table_);
  sizes_.push_back(std::move(picture));
  while (std::min(sizes_.back().width, sizes_.back().height) >= 4) {
    sizes_.push_back(halved(sizes_.back()));
  }
}

Quad Layer::corners_mm() const {
  return mapped(to_table_, pixel_box(sizes_[0].width, sizes_[0].height).corners());
}

std::optional<double> Layer::grey_at(Point place_mm, double step_mm) const {
  Point p = to_picture_(place_mm);
  if (!pixel_box(sizes_[0].width, sizes_[0].height).holds(p)) {
    return std::nullopt;
  }
  std::size_t size = 0;
  for (double step = step_mm * length({to_picture_.h[0], to_picture_.h[1]});
       step > 1.5 && size + 1 < sizes_.size(); step /= 2) {
    p = 0.5 * p - Point{0.25, 0.25};
    ++size;
  }
  return grey_between_pixels(sizes_[size], p);
}

double Limb::distance_to(Point place_mm) const {
  const Point along = to_mm - from_mm;
  const double share = std::clamp(dot(place_mm - from_mm, along) / dot(along, along), 0.0, 1.0);
  return length(place_mm - from_mm - share * along);
}

std::vector<Limb> pointing_hand(Point tip_mm, Point towards_wrist) {
  const auto at = [&](double back, double aside) {
    return tip_mm + turn_towards(towards_wrist)({back, aside});
  };
  return {{at(0, 0), at(80, 0), 8}, {at(95, 22), at(125, 22), 36}, {at(125, 22), at(450, 40), 30}};
}

std::vector<Limb> flat_hand(Point palm_mm, Point towards_wrist) {
  const auto at = [&](double back, double aside) {
    return palm_mm + turn_towards(towards_wrist)({back, aside});
  };
  std::vector<Limb> limbs{{at(-10, 0), at(15, 0), 42}, {at(15, 0), at(400, 0), 30}};
  for (const double aside : {-28.0, -9.0, 9.0, 28.0}) {
    limbs.push_back({at(-30, aside), at(-110 + std::abs(aside) / 2, 1.2 * aside), 9});
  }
  return limbs;
}

GreyImage shoot(const Stage& stage, const Camera& camera, const Pose& opening, const Pose& closing) {
  const double smear_px = length(camera.project(opening({})) - camera.project(closing({})));
  const int samples = std::clamp<double>(smear_px, min_samples, max_samples);
  std::vector<Homography> to_table;
  for (int sample = 0; sample < samples; ++sample) {
    const double share = (sample + 0.5) / samples;
    Motion motion = motion_between(opening, closing);
    std::ranges::transform(motion, motion.begin(), [&](double part) { return share * part; });
    const double aside = (sample - (samples - 1) / 2.0) * golden_ratio;
    to_table.push_back(inverse(plane_to_image(camera, moved(opening, motion))) *
                       affine({}, {share - 0.5, aside - std::round(aside)}));
  }
  GreyImage image = plain_image(camera.width, camera.height, 0);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const Point pixel{1.0 * x, 1.0 * y};
      const double step_mm = std::sqrt(std::abs(stretch_at(to_table[0], pixel).area()) / min_samples);
      double sum = 0;
      for (const Homography& map : to_table) {
        sum += map.depth(pixel) > 0 ? grey_of(stage, map(pixel), step_mm) : stage.wood;
      }
      image.row(y)[x] = rounded(sum / samples);
    }
  }
  return image;
}

GreyImage developed(GreyImage image, const Sensor& sensor, Generator& generator) {
  blur(image, sensor.blur_px);
  std::array<double, UINT8_MAX + 1> tones;
  for (int grey = 0; grey <= UINT8_MAX; ++grey) {
    tones[grey] = sensor.light * UINT8_MAX * std::pow(1.0 * grey / UINT8_MAX, sensor.gamma);
  }
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      image.row(y)[x] =
          rounded(tones[image.row(y)[x]] * (1 + sensor.unevenness * (2.0 * x / image.width - 1)));
    }
  }
  add_noise(image, sensor.noise_levels, generator);
  return image;
}

double shown_share(const Stage& stage, const Layer& layer, const Camera& camera, const Pose& pose) {
  constexpr int across = 20;
  const Homography to_table = from_unit_square(layer.corners_mm());
  int shown = 0;
  for (int row = 0; row < across; ++row) {
    for (int column = 0; column < across; ++column) {
      const Point place = to_table((1.0 / across) * Point{column + 0.5, row + 0.5});
      const Point3 seen = pose({place.x, place.y, 0});
      shown += seen[2] > 0 && pixel_box(camera.width, camera.height).holds(camera.project(seen)) &&
               std::ranges::none_of(
                   stage.limbs, [&](const Limb& limb) { return limb.distance_to(place) < limb.radius_mm; });
    }
  }
  return 1.0 * shown / (across * across);
}

}  // namespace feltwork::scenes
