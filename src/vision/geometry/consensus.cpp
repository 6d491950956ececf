#include "vision/geometry/consensus.h"

#include <algorithm>
#include <cstdint>
#include <functional>

#include "vision/geometry/normal_equations.h"

namespace feltwork::vision {
namespace {

constexpr int max_trials = 300;
constexpr double chance_of_missing = 1e-4;
constexpr int refits = 3;
constexpr double min_corner_sine = 0.05;
constexpr double min_spread = 1e-3;

// How far a guess is expected to be off: its stretch as a share, and its taper over a pixel.
constexpr double stretch_doubt = 0.1;
constexpr double taper_doubt = 1.0 / 800;
constexpr double noise_share = 0.15;  // of the tolerance
constexpr int narrowings = 4;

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
  consensus.inliers.reserve(matches.size());
  for (const Correspondence& match : matches) {
    const Point miss = map(match.plane) - match.image;
    if (dot(miss, miss) < tolerance_px * tolerance_px) {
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
  spread = std::max(spread, min_spread);
  return {{1 / spread, 0, -mean.x / spread, 0, 1 / spread, -mean.y / spread, 0, 0, 1}};
}

// The unknowns are what a homography that takes `p` to `q` adds to the identity.
void add_match(NormalEquations& equations, Point p, Point q, double weight) {
  equations.add({p.x, p.y, 1, 0, 0, 0, -q.x * p.x, -q.x * p.y}, q.x - p.x, weight);
  equations.add({0, 0, 0, p.x, p.y, 1, -q.y * p.x, -q.y * p.y}, q.y - p.y, weight);
}

Homography solution_of(const NormalEquations& equations) {
  Homography fit;
  std::ranges::transform(equations.solve(), fit.h, fit.h.begin(), std::plus());
  return fit;
}

Homography least_squares_fit(std::span<const Correspondence> matches) {
  const Homography from = normaliser(matches, &Correspondence::plane);
  const Homography to = normaliser(matches, &Correspondence::image);
  NormalEquations equations(8);
  for (const Correspondence& match : matches) {
    add_match(equations, from(match.plane), to(match.image), 1);
  }
  return inverse(to) * solution_of(equations) * from;
}

// Equations that hold a correction back from stretching and tapering. Lengths are in units of `unit_px`.
NormalEquations restraint(double unit_px, double noise_px) {
  const double stretch = noise_px / unit_px / stretch_doubt;
  const double taper = noise_px / unit_px / (taper_doubt * unit_px);
  const NormalEquations::Row stiffness{stretch, stretch, 0, stretch, stretch, 0, taper, taper};
  NormalEquations equations(8);
  for (int unknown = 0; unknown < NormalEquations::max_unknowns; ++unknown) {
    NormalEquations::Row row{};
    row[unknown] = stiffness[unknown];
    equations.add(row, 0);
  }
  return equations;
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

// Least squares again and again, each time with less patience for the matches that miss.
Consensus consensus_near(const Homography& guess, std::span<const Correspondence> matches, double reach_px,
                         double tolerance_px) {
  if (matches.empty()) {
    return {guess, {}};
  }
  const Homography to = normaliser(matches, &Correspondence::image);
  const double unit_px = 1 / to.h[0];
  const Homography guess_in_units = to * guess;
  std::vector<Correspondence> pairs(matches.size());
  std::ranges::transform(matches, pairs.begin(), [&](const Correspondence& match) {
    return Correspondence{guess_in_units(match.plane), to(match.image), match.weight};
  });
  const NormalEquations restrained = restraint(unit_px, noise_share * tolerance_px);
  Homography correction;
  double patience_px = reach_px;
  for (int round = 0; round < narrowings; ++round) {
    NormalEquations equations = restrained;
    for (const auto& [guessed, seen, weight] : pairs) {
      const Point miss = (unit_px / patience_px) * (correction(guessed) - seen);
      const double trust = 1 / (1 + dot(miss, miss));
      add_match(equations, guessed, seen, weight * trust * trust);
    }
    correction = solution_of(equations);
    patience_px = std::max(tolerance_px, patience_px / 2);
  }
  return gather(inverse(to) * correction * guess_in_units, matches, tolerance_px);
}

}  // namespace feltwork::vision
