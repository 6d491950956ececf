#include "vision/targets/alignment.h"

#include <algorithm>

#include "vision/geometry/consensus.h"
#include "vision/targets/patch.h"

namespace feltwork::vision {
namespace {

// Lengths are in the pixels of the level.
constexpr double min_spacing_px = 6;
constexpr double patch_middle_px = (patch_px - 1) / 2.0;
constexpr double tolerance_px = 1;
constexpr double max_doubt_px = 0.5;
constexpr double min_likeness = 0.7;
constexpr double min_cover = 0.15;
constexpr double max_squash = 6;

// What one patch adds to the evidence.
constexpr double least_gain = 1;
constexpr double most_gain = 4;
constexpr double miss_loss = 0.6;

constexpr int steering_patches = 40;
constexpr double steering_evidence = 6;
constexpr double steering_area_px = 1500;
constexpr double sharp_share = 0.6;  // a finer level that keeps less of the agreement than this is blurred

struct Placed {
  int left = 0;
  int top = 0;

  friend auto operator<=>(const Placed&, const Placed&) = default;
};

// The picture as one level of the frame shows it.
class Overlay {
 public:
  Overlay(const Picture& picture, GreyView image, const Homography& to_image)
      : picture_(picture), image_(image), to_image_(to_image), to_picture_(inverse(to_image)) {}

  // Patches are spread evenly over the frame, each moved to the best anchor nearby.
  std::vector<Placed> place_patches(const Box& region, int count) const {
    const double spacing = spacing_for(region, count);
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

  std::optional<PatchMatch> find(Placed patch) const {
    const Point corner{1.0 * patch.left, 1.0 * patch.top};
    return find_patch(picture_.seen_through(to_picture_ * affine({}, corner)), image_, patch.left, patch.top);
  }

  Point on_picture(Point p) const { return to_picture_(p); }

 private:
  // In whole pixels, so that a picture at rest keeps its patches.
  double spacing_for(const Box& region, int count) const {
    const double density = stretch_at(to_picture_, region.middle()).area();
    const double area =
        density > 0 ? std::min(region.area(), picture_.box().area() / density) : region.area();
    const double cover = picture_.anchors(level_for_step(picture_.pyramid(), std::sqrt(density))).cover();
    return std::max(min_spacing_px, std::round(std::sqrt(area * std::max(cover, min_cover) / count)));
  }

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

double gain_for(double likeness) {
  return least_gain + (most_gain - least_gain) * (likeness - min_likeness) / (1 - min_likeness);
}

}  // namespace

Box reach_in_frame(const Picture& picture, const Pyramid& frame, const Homography& to_frame) {
  const Quad corners = picture.box().corners();
  const bool crosses_horizon = std::ranges::any_of(
      corners, [&](Point corner) { return !(to_frame.depth(corner) * to_frame.depth(corners[0]) > 0); });
  return crosses_horizon ? frame.box() : overlap(frame.box(), box_around(mapped(to_frame, corners)));
}

int top_level_for(const Picture& picture, const Pyramid& frame, const Homography& to_frame) {
  const double area =
      picture.used_share() * std::min(reach_in_frame(picture, frame, to_frame).area(),
                                      std::abs(signed_area(mapped(to_frame, picture.box().corners()))));
  int level = 0;
  while (level < frame.coarsest() && area > steering_area_px * pixel_of(level + 1) * pixel_of(level + 1)) {
    ++level;
  }
  return level;
}

Alignment align(const Picture& picture, const Pyramid& frame, const Homography& guess, const Pass& pass) {
  const Box region = overlap(reach_in_frame(picture, frame, guess), pass.within);
  if (region.empty()) {
    return {.to_frame = guess, .level = pass.level};
  }
  const Overlay overlay(picture, frame[pass.level].view(), to_level(pass.level) * guess);
  const auto patches = overlay.place_patches(
      {to_level(region.low, pass.level), to_level(region.high, pass.level)}, pass.patches);
  std::vector<Correspondence> matches;
  matches.reserve(patches.size());
  for (const Placed patch : patches) {
    const auto match = overlay.find(patch);
    if (match && match->likeness > min_likeness && match->doubt_px < max_doubt_px) {
      const Point middle{patch.left + patch_middle_px, patch.top + patch_middle_px};
      matches.push_back({overlay.on_picture(middle), from_level(middle + match->shift, pass.level),
                         gain_for(match->likeness)});
    }
  }
  const double pixel = pixel_of(pass.level);
  Consensus consensus = consensus_near(guess, matches, patch_reach_px * pixel, tolerance_px * pixel);
  double evidence = -miss_loss * (patches.size() - consensus.inliers.size());
  for (const Correspondence& match : consensus.inliers) {
    evidence += match.weight;
  }
  return {consensus.plane_to_image, std::move(consensus.inliers), static_cast<int>(patches.size()),
          pass.level, evidence};
}

Alignment align_downwards(const Picture& picture, const Pyramid& frame, const Homography& guess,
                          int top_level, int patches) {
  Alignment best{.to_frame = guess, .level = -1};
  for (int level = top_level; level >= 0; --level) {
    Alignment next = align(picture, frame, best.to_frame, {level, steering_patches});
    if (next.evidence > steering_evidence && next.agreed_share() > sharp_share * best.agreed_share()) {
      best = std::move(next);
    }
  }
  return best.level < 0 ? Alignment{guess} : align(picture, frame, best.to_frame, {best.level, patches});
}

}  // namespace feltwork::vision
