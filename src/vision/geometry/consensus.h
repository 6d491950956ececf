// Separates the correspondences that agree on one view of a plane from those that do not.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "vision/geometry/homography.h"

namespace feltwork::vision {

struct Consensus {
  Homography plane_to_image;
  std::vector<Correspondence> inliers;
};

// RANSAC with a fixed seed, so the same input gives the same answer. Needs four points, no three in a line.
std::optional<Consensus> find_consensus(std::span<const Correspondence> matches, double tolerance_px);

// For matches that were sought within `reach_px` of where `guess` puts them. It bends the guess towards those
// that agree, and no more than they demand, so a few matches close together will do.
Consensus consensus_near(const Homography& guess, std::span<const Correspondence> matches, double reach_px,
                         double tolerance_px);

}  // namespace feltwork::vision
