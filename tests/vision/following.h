// Measures how well a picture is followed through a rendered video. Shared with the benchmark.
#pragma once

#include "tests/vision/picture_scene.h"
#include "tests/vision/steadiness.h"
#include "vision/targets/target_tracker.h"

namespace feltwork::scenes {

struct Following {
  int showing = 0;      // frames that show half of the picture or more
  int tracked = 0;      // those of them in which its corners are drawn within 5 pixels
  int misplaced = 0;    // frames in which it is said to be seen, over 50 pixels from where it is
  int longest_gap = 0;  // the most showing frames in a row that were not tracked
  Errors errors;        // of `drawn_points`, over the tracked frames after the first third
};

// The picture is the first layer of the stage that was filmed, and lies at the table's origin.
Following follow(const vision::Target& target, const vision::Camera& camera, std::span<const Shot> shots,
                 bool with_gyroscope = false);

std::vector<Shot> shots_of(const Stage& stage, const Script& script, int frames);

// The picture as a print on the table, with paintings around it.
Stage table_with(const vision::GreyImage& picture);

// For a picture that is known to be usable.
vision::Target target_of(const vision::GreyImage& picture, const vision::Box& ignored = {});

}  // namespace feltwork::scenes
