// A picture at its own size, at half of it, at a quarter, and so on.
#pragma once

#include "vision/geometry/homography.h"
#include "vision/image.h"

namespace feltwork::vision {

// A grey picture with spare bytes after its last row, so that a whole vector can be read at any pixel.
class PaddedImage {
 public:
  static constexpr int spare_bytes = 256;

  void resize(int width, int height);
  void assign(GreyView image);

  int width() const { return width_; }
  int height() const { return height_; }
  std::uint8_t* row(int y) { return pixels_.data() + static_cast<std::ptrdiff_t>(y) * width_; }
  GreyView view() const { return {pixels_.data(), width_, height_, width_}; }

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<std::uint8_t> pixels_;
};

// Blurs by about 1.2 pixels.
void smooth(const PaddedImage& image, PaddedImage& scratch, PaddedImage& result);

class Pyramid {
 public:
  static constexpr int min_side_px = 16;

  // Copies the picture, whose sides must be `min_side_px` or more. Memory is kept from one call to the next.
  void assign(GreyView image);

  // Frees the levels that have a longer side than this. The others keep their numbers.
  void drop_levels_over(int side_px);

  int finest() const { return finest_; }
  int coarsest() const { return static_cast<int>(levels_.size()) - 1; }
  const PaddedImage& operator[](int level) const { return levels_[level]; }

  // In the pixels of level 0.
  const Box& box() const { return box_; }

 private:
  std::vector<PaddedImage> levels_;
  int finest_ = 0;
  Box box_;
};

// The side of a level's pixel, in those of level 0.
constexpr double pixel_of(int level) {
  return 1 << level;
}

constexpr Point to_level(Point p, int level) {
  return (1 / pixel_of(level)) * (p + Point{0.5, 0.5}) - Point{0.5, 0.5};
}

constexpr Point from_level(Point p, int level) {
  return pixel_of(level) * (p + Point{0.5, 0.5}) - Point{0.5, 0.5};
}

inline Homography to_level(int level) {
  return affine({}, to_level({}, level), (1 / pixel_of(level)) * Stretch{});
}

// The level to sample when the samples lie `step_px` apart in level 0.
int level_for_step(const Pyramid& pyramid, double step_px);

}  // namespace feltwork::vision
