// What is where in each frame of a real deal, for the grey film and the colour one.
#pragma once

#include "tests/real/deal.h"
#include "tests/vision/mat_scene.h"

namespace feltwork::tests {

constexpr double exposure_s = 1.0 / 60;

// Tilted by 10 to 35 degrees, about half a metre from the table's middle.
struct Tripod {
  Tripod(scenes::Generator& generator, int width, int height);

  // The printed mat on wood, in grey.
  vision::GreyImage mat() const;

  vision::Camera camera;
  vision::Pose pose;
  vision::Homography to_picture;  // from the table's millimetres
};

// From the pixels of a card's picture, which has that size in millimetres, to the table.
vision::Homography placing(const Spot& spot, vision::Point size_mm, double px_per_mm);

// Which of its slides it has finished, if it is lying still.
std::optional<std::size_t> rest_of(const Appearance& card, double time_s);

// The cards from the bottom up. Those at the bottom that lie still need painting only when they change.
struct Layers {
  Layers(const RealDeal& deal, double time_s);

  using Resting = std::vector<std::pair<const Appearance*, std::size_t>>;

  Resting resting;
  std::vector<const Appearance*> above;
};

// The outlines of the arms over the table, in its millimetres.
std::vector<vision::Quad> arms_at(const RealDeal& deal, double time_s);

// The pixels of a row that a convex shape covers, from the first up to but not including the second.
std::pair<int, int> span_of(const vision::Quad& shape, int y, int width);

// Clouds pass, and now and then a lamp is switched. Out of 256, for a row so far down the picture.
int gain_at(double time_s, double share_down);

}  // namespace feltwork::tests
