// A picture's features as they look from many distances and slants.
#pragma once

#include "vision/targets/descriptor_index.h"
#include "vision/targets/picture.h"

namespace feltwork::vision {

struct Landmark {
  Point place;         // on the picture
  Stretch to_feature;  // from the picture's pixels to those of the view, turned as the descriptor is
};

// What one view shows of a picture. The three lists run in step.
struct View {
  std::vector<Landmark> landmarks;
  std::vector<Descriptor> descriptors;
  std::vector<int> strengths;
};

// The picture is turned towards `direction`, scaled until a square of its area has the side `side_px`, and
// then made `squash` times lower.
View view_of(const Picture& picture, double side_px, Point direction, double squash,
             KeypointDetector& detector);

// Since the slant is dealt with here, a frame's features need only be looked up, and each match by itself
// says how the picture lies around it.
struct Landmarks {
  std::vector<Landmark> all;
  DescriptorIndex index;
};

Landmarks survey(const Picture& picture);

}  // namespace feltwork::vision
