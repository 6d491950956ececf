// The pictures that the benchmark looks for, and the frames that it looks in.
#pragma once

#include <filesystem>

#include "tests/vision/picture_scene.h"

namespace feltwork::bench {

struct Job {
  vision::GreyImage picture;
  std::vector<scenes::Photo> frames;
  bool is_video = false;
};

// The folder's truth.json lists {target, image, homography}; the last is null where the picture is absent.
std::vector<Job> load_jobs(const std::filesystem::path& folder);

// Every file in the folder, in the order of their names; without a folder, paintings.
std::vector<vision::GreyImage> load_pictures(const std::filesystem::path& folder);

// Photos of each picture among the others, at 640x480, as `scenes::any_sitting` places it.
std::vector<Job> render_jobs(std::span<const vision::GreyImage> pictures, int photos_each, bool absent);

}  // namespace feltwork::bench
