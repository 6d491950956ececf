// Picks, from the matches between a frame's features and a picture's landmarks, the few worth a closer look.
#pragma once

#include "vision/targets/landmarks.h"

namespace feltwork::vision {

// A guess at how the picture lies, good near one place.
struct Seed {
  Homography to_image;  // from the picture's pixels to those in which the features were found
  Point place;          // in the latter
};

// The best supported first; `features` are in the detector's order. A match supports another if it lies where
// the other's slant and size put it.
std::vector<Seed> find_seeds(const Landmarks& landmarks, std::span<const Feature> features, int most);

}  // namespace feltwork::vision
