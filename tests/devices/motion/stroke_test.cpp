#include "devices/motion/stroke.h"

#include <gmock/gmock.h>

#include "tests/devices/motion/shapes.h"

namespace feltwork::tests {
namespace {

using devices::shape_of;
using devices::stroke_quality;
using vision::Point;

constexpr double careful = 2.5;
constexpr double sloppy = 8;

// A finger that strays from the path by about `stray` of its 100 units, elsewhere and at another size.
Path fingered(const Path& path, double stray, unsigned seed) {
  Luck luck{seed};
  const int steps = 120 / (path.size() - 1);
  const double skew = luck.within(stray / 60);
  const double stretch = 1 + luck.within(stray / 40);
  const Point phase{luck.within(3), luck.within(3)};
  Path stroke;
  double along = 0;
  for (std::size_t leg = 1; leg < path.size(); ++leg) {
    for (int step = 0; step < steps; ++step) {
      const Point on = path[leg - 1] + (step + 0.5) / steps * (path[leg] - path[leg - 1]);
      along += full_turn * length(path[leg] - path[leg - 1]) / steps / 300;
      const Point off = stray * Point{std::sin(2.3 * along + phase.x), std::sin(2.9 * along + phase.y)};
      const Point jitter{luck.within(0.5), luck.within(0.5)};
      stroke.push_back(Point{300, -40} + 2.5 * (Point{stretch * on.x + skew * on.y, on.y} + off + jitter));
    }
  }
  return stroke;
}

double mean_quality(const Path& path, double stray) {
  double sum = 0;
  for (unsigned seed = 0; seed < 10; ++seed) {
    sum += stroke_quality(path, fingered(path, stray, seed));
  }
  return sum / 10;
}

TEST(Stroke, ScoresACarefulFingerHighAndASloppyOneAboutHalf) {
  for (const auto& [name, path] : shapes()) {
    EXPECT_NEAR(stroke_quality(path, path), 1, 1e-9) << name;
    EXPECT_GT(mean_quality(path, careful), 0.85) << name;
    EXPECT_NEAR(mean_quality(path, sloppy), 0.55, 0.2) << name;
  }
}

TEST(Stroke, ScoresAnotherShapeOrTheWrongWayRoundLow) {
  for (const auto& [name, path] : shapes()) {
    EXPECT_LT(stroke_quality(path, Path{path.rbegin(), path.rend()}), 0.1) << name;
    for (const auto& [other_name, other] : shapes()) {
      EXPECT_TRUE(name == other_name || stroke_quality(path, fingered(other, careful, 1)) < 0.3)
          << other_name << " for " << name;
    }
  }
  EXPECT_LT(stroke_quality(circle(), Path{{0, 0}, {100, 0}, {100, 100}, {0, 100}, {0, 0}}), 0.3);
}

TEST(Stroke, ScoresAScribbleLow) {
  Luck luck{1};
  for (int scribbles = 0; scribbles < 20; ++scribbles) {
    Path scribble(12);
    std::ranges::generate(scribble, [&] { return Point{luck.within(50), luck.within(50)}; });
    for (const auto& [name, path] : shapes()) {
      EXPECT_LT(stroke_quality(path, scribble), 0.3) << name;
    }
  }
}

TEST(Stroke, MayStartAClosedShapeAnywhere) {
  EXPECT_GT(stroke_quality(circle(), fingered(circle(0.37), careful, 1)), 0.85);
  EXPECT_GT(stroke_quality(shapes()["triangle"], Path{{50, 100}, {100, 100}, {50, 0}, {0, 100}, {50, 100}}),
            0.85);
}

TEST(Stroke, TakesAStraightLine) {
  const Path down{{50, 0}, {50, 100}};
  EXPECT_GT(stroke_quality(down, Path{{10, 10}, {12, 40}, {13, 80}}), 0.85);
  EXPECT_LT(stroke_quality(down, Path{{10, 10}, {80, 80}}), 0.3);
}

TEST(Stroke, GivesNothingForATapOrForWhatIsNotANumber) {
  for (const Path& stroke : {Path{}, Path{{1, 1}}, Path{{1, 1}, {1, 1}}, Path{{0, 0}, {std::nan(""), 5}},
                             Path{{0, 0}, {1e300, 1e300}}}) {
    EXPECT_EQ(stroke_quality(circle(), stroke), 0);
  }
}

TEST(Shape, LooksLikeWhatWasDrawnWithEitherSignOfGravity) {
  for (const auto& [name, path] : shapes()) {
    for (const float sign : {1.0F, -1.0F}) {
      devices::Trace trace = drawn(path, 60, 1);
      for (devices::Sample& sample : trace.samples) {
        sample = sign * sample;
      }
      const Path seen = shape_of(trace);
      const auto all = shapes();
      const auto likeness = [&](const auto& shape) { return stroke_quality(shape.second, seen); };
      EXPECT_EQ(std::ranges::max_element(all, {}, likeness)->first, name);
      EXPECT_GT(stroke_quality(path, seen), 0.3) << name;
      EXPECT_LE(seen.size(), 48U);
      EXPECT_TRUE(std::ranges::all_of(
          seen, [](Point point) { return vision::Box{{0, 0}, {100, 100}}.holds(point); }));
    }
  }
}

TEST(Shape, OfRestIsEmpty) {
  EXPECT_THAT(shape_of(rested(2, 50)), testing::IsEmpty());
  EXPECT_THAT(shape_of({50, {}}), testing::IsEmpty());
}

}  // namespace
}  // namespace feltwork::tests
