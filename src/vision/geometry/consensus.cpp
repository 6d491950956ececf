#include "vision/geometry/consensus.h"

#include <algorithm>
#include <cstdint>

#include "vision/geometry/normal_equations.h"

namespace feltwork::vision {
namespace {

constexpr int max_trials = 300;
constexpr double chance_of_missing = 1e-4;
constexpr int refits = 3;
constexpr double min_corner_sine = 0.05;

// Knuth's linear congruential generator. <random> would bring system calls into the WebAssembly module.
std::size_t draw(std::uint64_t& state, std::size_t limit) {
  state = state * 6364136223846793005U + 1442695040888963407U;
  return (state >> 33) % limit;
}

bool has_three_in_line(const Quad& quad) {
  for (int side = 0; side < 4; ++side) {
    const Point a = side_of(quad, side);
    const Point b = side_of(quad, side + 1);
    if (!(std::abs(cross(a, b)) > min_corner_sine * length(a) * length(b))) {
      return true;
    }
  }
  return false;
}

Consensus gather(const Homography& map, std::span<const Correspondence> matches, double tolerance_px) {
  Consensus consensus{map, {}};
  for (const Correspondence& match : matches) {
    if (length(map(match.plane) - match.image) < tolerance_px) {
      consensus.inliers.push_back(match);
    }
  }
  return consensus;
}

// Moves one side of the matches to the origin and scales it to about 1, which keeps the fit well conditioned.
Homography normaliser(std::span<const Correspondence> matches, Point Correspondence::* side) {
  Point mean;
  for (const Correspondence& match : matches) {
    mean = mean + (1.0 / matches.size()) * (match.*side);
  }
  double spread = 0;
  for (const Correspondence& match : matches) {
    spread += length(match.*side - mean) / matches.size();
  }
  return {{1 / spread, 0, -mean.x / spread, 0, 1 / spread, -mean.y / spread, 0, 0, 1}};
}

Homography least_squares_fit(std::span<const Correspondence> matches) {
  const Homography from = normaliser(matches, &Correspondence::plane);
  const Homography to = normaliser(matches, &Correspondence::image);
  NormalEquations equations(8);
  for (const Correspondence& match : matches) {
    const Point p = from(match.plane);
    const Point q = to(match.image);
    equations.add({p.x, p.y, 1, 0, 0, 0, -q.x * p.x, -q.x * p.y}, q.x);
    equations.add({0, 0, 0, p.x, p.y, 1, -q.y * p.x, -q.y * p.y}, q.y);
  }
  Homography fit;
  std::ranges::copy(equations.solve(), fit.h.begin());
  return inverse(to) * fit * from;
}

// Four points close together predict the far ones badly; fitting to all that agree draws those in.
Consensus grown(Consensus consensus, std::span<const Correspondence> matches, double tolerance_px) {
  for (int refit = 0; refit < refits; ++refit) {
    Consensus next = gather(least_squares_fit(consensus.inliers), matches, tolerance_px);
    if (next.inliers.size() < consensus.inliers.size()) {
      break;
    }
    consensus = std::move(next);
  }
  return consensus;
}

}  // namespace

std::optional<Consensus> find_consensus(std::span<const Correspondence> matches, double tolerance_px) {
  if (matches.size() < 4) {
    return std::nullopt;
  }
  std::optional<Consensus> best;
  std::uint64_t generator = 1;
  double chance_missed = 1;
  for (int trial = 0; trial < max_trials && chance_missed > chance_of_missing; ++trial) {
    Quad plane;
    Quad image;
    for (int corner = 0; corner < 4; ++corner) {
      const Correspondence& match = matches[draw(generator, matches.size())];
      plane[corner] = match.plane;
      image[corner] = match.image;
    }
    if (has_three_in_line(plane) || has_three_in_line(image)) {
      continue;
    }
    Consensus candidate = gather(between(plane, image), matches, tolerance_px);
    if (candidate.inliers.size() > (best ? best->inliers.size() : 3)) {
      best = grown(std::move(candidate), matches, tolerance_px);
    }
    const double inlier_share = best ? static_cast<double>(best->inliers.size()) / matches.size() : 0;
    chance_missed *= 1 - std::pow(inlier_share, 4);
  }
  return best;
}

}  // namespace feltwork::vision
