#include "vision/targets/overlay.h"

#include <algorithm>

namespace feltwork::vision {
namespace {

constexpr double min_spacing_px = 6;
constexpr double patch_middle_px = (patch_px - 1) / 2.0;
constexpr double min_cover = 0.15;
constexpr double max_squash = 6;

struct Placed {
  int left = 0;
  int top = 0;

  friend auto operator<=>(const Placed&, const Placed&) = default;
};

class Overlay {
 public:
  Overlay(const Picture& picture, GreyView image, const Homography& to_image)
      : picture_(picture), image_(image), to_image_(to_image), to_picture_(inverse(to_image)) {}

  std::vector<Placed> place_patches(const Box& region, double spacing) const {
    std::vector<Placed> placed;
    for (int row = region.low.y / spacing; row * spacing < region.high.y; ++row) {
      for (int column = region.low.x / spacing; column * spacing < region.high.x; ++column) {
        if (const auto patch = place_near(spacing * Point{column + 0.5, row + 0.5}, spacing)) {
          placed.push_back(*patch);
        }
      }
    }
    std::ranges::sort(placed);
    placed.erase(std::ranges::unique(placed).begin(), placed.end());
    return placed;
  }

  double spacing_for(const Box& region, int count) const {
    const double density = stretch_at(to_picture_, region.middle()).area();
    const double area =
        density > 0 ? std::min(region.area(), picture_.box().area() / density) : region.area();
    const double cover = picture_.anchors(level_for_step(picture_.pyramid(), std::sqrt(density))).cover();
    return std::max(min_spacing_px, std::sqrt(area * std::max(cover, min_cover) / count));
  }

 private:
  std::optional<Placed> place_near(Point node, double spacing) const {
    const Point place = to_picture_(node);
    if (!picture_.box().holds(place)) {
      return std::nullopt;
    }
    const Stretch stretch = stretch_at(to_picture_, node);
    const double longest = stretch.most();
    const double shortest = stretch.area() / longest;  // negative behind the camera, and in a mirror
    const Point half_size = patch_middle_px * stretch.extent();
    const Box inside = picture_.box().grown(-1 * half_size);
    if (!(longest < max_squash * shortest) || inside.empty()) {
      return std::nullopt;
    }
    const int level = level_for_step(picture_.pyramid(), std::sqrt(stretch.area()));
    const auto anchor =
        picture_.anchors(level).near(to_level(place, level), spacing * shortest / pixel_of(level));
    if (!anchor) {
      return std::nullopt;
    }
    const Point middle = inside.nearest_to(from_level(*anchor, level));
    const Point corner = to_image_(middle) - Point{patch_middle_px - 0.5, patch_middle_px - 0.5};
    const Box room{{}, {1.0 * image_.width - patch_px, 1.0 * image_.height - patch_px}};
    if (!room.holds(corner) || picture_.ignored().grown(half_size).holds(middle)) {
      return std::nullopt;
    }
    return Placed{static_cast<int>(corner.x), static_cast<int>(corner.y)};
  }

  const Picture& picture_;
  GreyView image_;
  Homography to_image_;
  Homography to_picture_;
};

}  // namespace

Layout lay_out(const Picture& picture, GreyView image, const Homography& to_image, const Box& region,
               int count) {
  const Overlay overlay(picture, image, to_image);
  Layout layout{.spacing_px = overlay.spacing_for(region, count)};
  for (const auto [left, top] : overlay.place_patches(region, layout.spacing_px)) {
    layout.middles.push_back({left + patch_middle_px, top + patch_middle_px});
  }
  return layout;
}

PatchMatch look_for(const Picture& picture, GreyView image, const Homography& to_picture, Point middle) {
  const Point corner = middle - Point{patch_middle_px, patch_middle_px};
  return find_patch(picture.seen_through(to_picture * affine({}, corner)), image, corner.x, corner.y);
}

}  // namespace feltwork::vision
