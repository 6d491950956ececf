// A table with pictures on it and hands over it, and a camera that takes it with exact ground truth.
#pragma once

#include "tests/vision/mat_scene.h"

namespace feltwork::scenes {

// Overlapping shaded discs, triangles and strokes of all sizes, which is much how photos are made up.
vision::GreyImage painting(int width, int height, unsigned seed);

// A picture that lies on the table, whose plane is in millimetres with y away from the reader.
class Layer {
 public:
  Layer(vision::GreyImage picture, double width_mm, vision::Point middle_mm = {}, double radians = 0);

  const vision::Homography& to_table() const { return to_table_; }
  vision::Quad corners_mm() const;

  // As a camera sees it whose samples lie `step_mm` apart. None beside the picture.
  std::optional<double> grey_at(vision::Point place_mm, double step_mm) const;

 private:
  std::vector<vision::GreyImage> sizes_;  // each half as wide as the last
  vision::Homography to_table_;
  vision::Homography to_picture_;
};

// A finger, a hand or an arm: a line with thickness, which casts a soft shadow.
struct Limb {
  vision::Point from_mm;
  vision::Point to_mm;
  double radius_mm = 0;

  double distance_to(vision::Point place_mm) const;
};

// A hand that comes from the direction `towards_wrist`, a unit vector, and points at `tip_mm`.
std::vector<Limb> pointing_hand(vision::Point tip_mm, vision::Point towards_wrist);

// An open hand with its forearm.
std::vector<Limb> flat_hand(vision::Point palm_mm, vision::Point towards_wrist);

struct Stage {
  std::vector<Layer> layers;  // the topmost first
  std::vector<Limb> limbs;
  double wood = 100;  // grey levels
  double skin = 150;
  bool shaded = true;  // false for a plane of colour differences
};

// The shutter is open while the camera moves from one pose to the other. The picture is sharp and clean.
vision::GreyImage shoot(const Stage& stage, const vision::Camera& camera, const vision::Pose& opening,
                        const vision::Pose& closing);

// What a phone makes of that.
struct Sensor {
  double blur_px = 0.7;
  double light = 1;
  double unevenness = 0;  // the share by which the light falls from the middle to the left edge
  double gamma = 1;
  double noise_levels = 3;
};

vision::GreyImage developed(vision::GreyImage image, const Sensor& sensor, Generator& generator);

// The share of a layer that is in the frame and under no limb.
double shown_share(const Stage& stage, const Layer& layer, const vision::Camera& camera,
                   const vision::Pose& pose);

}  // namespace feltwork::scenes
