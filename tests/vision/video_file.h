// Writes a rendered video for the browser tests, and the truth beside it.
#pragma once

#include <filesystem>
#include <fstream>

#include "tests/vision/mat_scene.h"

namespace feltwork::scenes {

constexpr std::array wood_chroma{108, 148};

// NAME.y4m gets the frames. NAME.json gets {width, height, fps, focal_px, frames: [{corners, raised,
// shown}]}. `corners` are the target's far left, far right, near right and near left as it is read, in
// pixels; `raised` are the points 60 mm above them; `shown` is the share of the target that can be seen.
class VideoFile {
 public:
  VideoFile(const std::filesystem::path& path, const vision::Camera& camera, const vision::Quad& outline_mm);

  // The camera of the two planes of colour.
  vision::Camera colour_camera() const;

  // `planes` are the luma, and the blue and red differences.
  void add(const std::array<vision::GreyImage, 3>& planes, const vision::Pose& pose, double shown = 1);

  // Throws unless everything was written.
  void finish();

 private:
  void write_corners(const vision::Pose& pose, double height_mm);

  std::filesystem::path path_;
  vision::Camera camera_;
  vision::Quad outline_mm_;
  std::ofstream video_;
  std::ofstream truth_;
  const char* separator_ = "\n";
};

}  // namespace feltwork::scenes
