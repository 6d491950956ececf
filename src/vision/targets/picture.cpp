#include "vision/targets/picture.h"

#include <algorithm>
#include <functional>

namespace feltwork::vision {
namespace {

constexpr int max_kept_side_px = 1400;
constexpr double max_step_px = 1.7;  // samples further apart than this would miss detail between them
constexpr int max_taps = 3;

}  // namespace

Picture::Picture(GreyView image, const Box& ignored) {
  pyramid_.assign(image);
  pyramid_.drop_levels_over(max_kept_side_px);
  constexpr Box nowhere{{-INFINITY, -INFINITY}, {-INFINITY, -INFINITY}};
  ignored_ = ignored.empty() ? nowhere : ignored;
  anchors_.resize(pyramid_.coarsest() + 1);
  for (int level = pyramid_.finest(); level <= pyramid_.coarsest(); ++level) {
    anchors_[level] = {pyramid_[level].view(),
                       {to_level(ignored_.low, level), to_level(ignored_.high, level)}};
  }
}

// In a slanted view a pixel covers a strip of the picture, so several grids along that strip are averaged.
Grid Picture::seen_through(const Homography& to_picture) const {
  const Stretch stretch = stretch_at(to_picture, {Grid::pitch / 2.0, Grid::pitch / 2.0});
  const double longest = stretch.most();
  const int level = level_for_step(pyramid_, std::abs(stretch.area()) / longest);
  const GreyView image = pyramid_[level].view();
  const Homography to_image = to_level(level) * to_picture;
  const int taps = std::min<double>(max_taps, 1 + longest / pixel_of(level) / max_step_px);
  if (taps == 1) {
    return sample_grid(image, to_image);
  }
  const Point along = stretch.most_stretched();
  Grid mean{};
  for (int tap = 0; tap < taps; ++tap) {
    const Grid grid = sample_grid(image, to_image * affine({}, ((tap + 0.5) / taps - 0.5) * along));
    std::ranges::transform(mean.values, grid.values, mean.values.begin(),
                           [share = 1.0F / taps](float sum, float grey) { return sum + share * grey; });
  }
  return mean;
}

}  // namespace feltwork::vision
