// Rendered photos and videos of a printed picture. Shared with the benchmark.
#pragma once

#include <span>

#include "tests/vision/stage.h"

namespace feltwork::scenes {

constexpr double print_width_mm = 277;

struct Sitting {
  double width_share = 0.6;  // of the frame's width, before the tilt
  double tilt_degrees = 0;
  bool half_covered = false;
  bool dim = false;
  bool absent = false;  // the same scene with the picture taken away
};

// From a sixth of the frame's width to all of it, evenly in ratio, and tilted by up to 65 degrees. Half are
// half covered, and a third are in a quarter of the light.
Sitting any_sitting(unsigned seed);

struct Photo {
  vision::GreyImage image;
  std::optional<vision::Homography> truth;  // from the picture's pixels
};

// The picture among `others`, of which one may cover it. The seed picks its place, the camera's direction and
// roll, and the light.
Photo photo_of(const vision::GreyImage& picture, std::span<const vision::GreyImage> others,
               const Sitting& sitting, const vision::Camera& camera, unsigned seed);

// The mean distance between where two maps put the picture's corners.
double corner_error_px(const vision::GreyImage& picture, const vision::Homography& a,
                       const vision::Homography& b);

struct Touch {
  vision::Point place_mm;
  int first_frame = 0;
  int last_frame = 0;
};

struct Script {
  vision::Camera camera = phone_camera(640, 480);
  Viewpoint viewpoint;
  double sway = 1;
  bool hands = false;       // one passes over the picture every two seconds
  bool looks_away = false;  // the camera swings away and back within a second, every three seconds
  bool flicker = false;     // the light falls to a third and comes back, in steps
  std::optional<Touch> finger;
  Sensor sensor;
};

struct Shot {
  vision::GreyImage image;
  vision::Pose pose;    // halfway through the exposure
  vision::Point3 turn;  // of the camera since the last frame, as an exact gyroscope would give it
  double shown = 0;     // the share of the stage's first layer
};

// The shutter is open for half of each frame's time.
Shot shot_of(Stage stage, const Script& script, int frame);

}  // namespace feltwork::scenes
