#include "devices/motion/warping.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "tests/devices/motion/movements.h"

namespace feltwork::tests {
namespace {

using namespace devices;

// The same distance, one number at a time, with the turn made about its axis.
double plain_distance(const Signature& a, const Signature& b) {
  const Sample axis = cross(a.up, b.up);
  const auto turned = [&](Sample v) {
    return v + cross(axis, v) + 1 / (1 + dot(a.up, b.up)) * cross(axis, cross(axis, v));
  };
  std::vector costs(Signature::size + 1, std::vector(Signature::size + 1, 1e9));
  costs[0][0] = 0;
  for (int i = 0; i < Signature::size; ++i) {
    for (int j = std::max(i - 6, 0); j <= std::min(i + 6, Signature::size - 1); ++j) {
      const Sample push = turned(a.points[i].push) - b.points[j].push;
      const Sample heading = turned(a.points[i].heading) - b.points[j].heading;
      costs[i + 1][j + 1] = dot(push, push) + dot(heading, heading) +
                            std::min({costs[i][j], costs[i][j + 1] + 0.1, costs[i + 1][j] + 0.1});
    }
  }
  return costs.back().back() / Signature::size;
}

TEST(Warping, AgreesWithAPlainTwinOnEveryInstructionSet) {
  std::vector<Signature> signatures;
  Warper warper;
  for (unsigned seed = 0; seed < 2 * Warper::lanes + 3; ++seed) {
    warper.add(signatures.emplace_back(signature_of(frames_of(waved(2, Frame::hz, seed).samples))));
  }
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    const std::vector<float> distances = warper.distances(signatures[5]);
    ASSERT_EQ(distances.size(), signatures.size());
    for (std::size_t at = 0; at < signatures.size(); ++at) {
      EXPECT_NEAR(distances[at], plain_distance(signatures[5], signatures[at]), 1e-4)
          << hwy::TargetName(target);
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace feltwork::tests
