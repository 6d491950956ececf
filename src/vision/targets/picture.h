// A target's picture, as the later stages read it. Places on it are in the pixels of the picture as given.
#pragma once

#include "vision/sampling.h"
#include "vision/targets/anchors.h"
#include "vision/targets/pyramid.h"

namespace feltwork::vision {

class Picture {
 public:
  // What lies in `ignored` plays no part.
  Picture(GreyView image, const Box& ignored);

  const Pyramid& pyramid() const { return pyramid_; }
  const Box& box() const { return pyramid_.box(); }
  const Box& ignored() const { return ignored_; }

  // The share of it that is not ignored.
  double used_share() const { return 1 - ignored_.area() / box().area(); }

  // In the pixels of that level.
  const Anchors& anchors(int level) const { return anchors_[level]; }

  // The greys that a camera's pixels would see, where `to_picture` takes the grid's places.
  Grid seen_through(const Homography& to_picture) const;

 private:
  Pyramid pyramid_;
  Box ignored_;
  std::vector<Anchors> anchors_;
};

}  // namespace feltwork::vision
