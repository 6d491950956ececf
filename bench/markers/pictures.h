// The labelled pictures that the benchmark runs on, and the judging of what a detector says about them.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "vision/markers/detector.h"

namespace feltwork::bench {

struct Picture {
  vision::GreyImage image;
  const vision::Family* family = nullptr;
  std::vector<vision::Marker> markers;
  bool complete = true;  // every marker in it is labelled, so any other sighting is false
};

// The folder's truth.json lists {file, family, complete, markers: [{id, corners}]}.
std::vector<Picture> load_pictures(const std::filesystem::path& folder);

// Tables strewn with tag36h11 markers, at 720p and 1080p.
std::vector<Picture> render_pictures();

struct Tally {
  int found = 0;
  int labelled = 0;
  int wrong = 0;
  double error_sum_px = 0;

  // A marker is found when its id is right and its corners lie within 3 px or a fifth of its side.
  void judge(const Picture& picture, std::vector<vision::Marker> seen);
};

}  // namespace feltwork::bench
