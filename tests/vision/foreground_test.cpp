// Hands and unmarked things, as a fixed camera over a rendered table sees them.
#include "vision/foreground/foreground.h"

#include <gtest/gtest.h>

#include <limits>

#include "tests/vision/stage.h"

namespace {

using namespace feltwork::scenes;
using namespace feltwork::vision;
using Outline = std::vector<Point>;

// The smallest frame that is not reduced, with 2 mm to a pixel.
const Camera camera = phone_camera(320, 240);
const Pose pose = pose_at({.distance_mm = 2 * camera.focal_px, .tilt_degrees = 0});
constexpr double frame_s = 0.1;
constexpr Point from_below{0, -1};

Layer book(Point middle_mm = {}, int grey = 200) {
  return {plain_image(60, 40, grey), 150, middle_mm, 0.4};
}

GreyImage view_of(const Stage& stage) {
  GreyImage image = shoot(stage, camera, pose, pose);
  blur(image, 0.5);
  return image;
}

const GreyImage& bare_table() {
  static const GreyImage image = view_of({});
  return image;
}

std::vector<double> numbers_of(const std::vector<Outline>& outlines) {
  std::vector<double> numbers;
  for (const Outline& outline : outlines) {
    for (const Point point : outline) {
      numbers.insert(numbers.end(), {point.x, point.y});
    }
  }
  return numbers;
}

// How far a point lies outside a convex, clockwise outline.
double beyond(const Outline& outline, Point point) {
  double furthest = -std::numeric_limits<double>::infinity();
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Point side = outline[(index + 1) % outline.size()] - outline[index];
    furthest = std::max(furthest, cross(point - outline[index], side) / length(side));
  }
  return furthest;
}

void expect_outline_of(const Layer& layer, const Outline& outline, double scale = 1) {
  Outline truth;
  for (const Point corner : layer.corners_mm()) {
    truth.push_back(scale * camera.project(pose({corner.x, corner.y, 0})));
    EXPECT_LT(beyond(outline, truth.back()), 3 * scale);
  }
  EXPECT_LE(outline.size(), 16U);
  for (const Point point : outline) {
    EXPECT_LT(beyond(truth, point), 3 * scale);
    EXPECT_LT(beyond(outline, point), 1e-6) << "it is convex";
  }
}

class Watching : public testing::Test {
 protected:
  // Noise is slow to draw, so a few noisy copies take turns.
  void show(const GreyImage& view, double seconds, double light = 1, double unevenness = 0) {
    constexpr int copies = 3;
    std::vector<GreyImage> frames;
    for (int frame = 0; frame < std::lround(seconds / frame_s); ++frame) {
      if (frame < copies) {
        frames.push_back(developed(view, {0.3, light, unevenness, 1, 1.5}, generator));
      }
      time_s += frame_s;
      foreground.watch(frames[frame % copies].view(), time_s);
    }
  }

  int masked_cells() const {
    const GreyView mask = foreground.mask();
    return static_cast<int>(std::count(mask.pixels, mask.row(mask.height), 255));
  }

  Foreground foreground;
  Generator generator{1};
  double time_s = 0;
};

TEST_F(Watching, OutlinesAThingAfterASecondAndDropsItSoonAfterItGoes) {
  show(bare_table(), 1);
  EXPECT_EQ(masked_cells(), 0);
  for (const int grey : {200, 135, 65, 25}) {
    const GreyImage view = view_of({.layers = {book({}, grey)}});
    show(view, 0.7);
    EXPECT_TRUE(foreground.outlines().empty());
    show(view, 0.5);
    ASSERT_EQ(foreground.outlines().size(), 1U) << grey;
    expect_outline_of(book(), foreground.outlines()[0]);
    show(bare_table(), 0.4);
    EXPECT_TRUE(foreground.outlines().empty());
    EXPECT_EQ(masked_cells(), 0);
  }
}

TEST_F(Watching, MasksAHandButNotItsShadowAndNeverOutlinesIt) {
  show(bare_table(), 1);
  const Stage stage{.limbs = flat_hand({30, 0}, {0.6, -0.8})};
  show(view_of(stage), 3);
  EXPECT_TRUE(foreground.outlines().empty());
  const Homography to_table = inverse(plane_to_image(camera, pose));
  std::array<int, 2> hand{};
  std::array<int, 2> shadow{};
  for (int y = 0; y < camera.height; ++y) {
    for (int x = 0; x < camera.width; ++x) {
      double gap_mm = std::numeric_limits<double>::infinity();
      for (const Limb& limb : stage.limbs) {
        gap_mm = std::min(gap_mm, limb.distance_to(to_table({1.0 * x, 1.0 * y})) - limb.radius_mm);
      }
      const bool is_masked = foreground.mask().row(y)[x] != 0;
      hand[is_masked] += gap_mm < 0 ? 1 : 0;
      shadow[is_masked] += gap_mm > 4 && gap_mm < 14 ? 1 : 0;
    }
  }
  EXPECT_LT(hand[0], 0.03 * hand[1]);
  EXPECT_LT(shadow[1], 0.1 * shadow[0]);
}

TEST_F(Watching, KeepsAnOutlineExactlyWhileAHandPassesOverAndRestsByIt) {
  show(bare_table(), 1);
  const GreyImage alone = view_of({.layers = {book()}});
  show(alone, 1.5);
  const std::vector<double> first = numbers_of(foreground.outlines());
  ASSERT_FALSE(first.empty());
  for (const Point palm_mm : {Point{-130, -20}, Point{0, 0}, Point{20, 90}}) {
    show(view_of({.layers = {book()}, .limbs = flat_hand(palm_mm, from_below)}), 1.5);
    EXPECT_EQ(numbers_of(foreground.outlines()), first);
  }
  show(alone, 2);
  EXPECT_EQ(numbers_of(foreground.outlines()), first);
}

TEST_F(Watching, OutlinesANudgedThingAfreshAndItsNeighbourApart) {
  show(bare_table(), 1);
  show(view_of({.layers = {book()}}), 1.5);
  const Layer nudged = book({16, 0});
  show(view_of({.layers = {nudged}}), 1.6);
  ASSERT_EQ(foreground.outlines().size(), 1U);
  expect_outline_of(nudged, foreground.outlines()[0]);
  const std::vector<double> first = numbers_of(foreground.outlines());
  show(view_of({.layers = {nudged, book({150, 57}, 30)}}), 1.5);
  ASSERT_EQ(foreground.outlines().size(), 2U);
  EXPECT_EQ(numbers_of({foreground.outlines()[0]}), first);
}

TEST_F(Watching, FollowsTheLightAndWaitsOutTheDark) {
  show(bare_table(), 1);
  const GreyImage view = view_of({.layers = {book()}});
  show(view, 1.5);
  const std::vector<double> first = numbers_of(foreground.outlines());
  const int book_cells = masked_cells();
  for (const auto& [light, unevenness] : {std::pair{0.4, 0.0}, {1.4, 0.0}, {0.02, 0.0}, {0.8, 0.3}}) {
    show(view, 1.5, light, unevenness);
    EXPECT_EQ(numbers_of(foreground.outlines()), first) << light;
    EXPECT_NEAR(masked_cells(), book_cells, 0.05 * book_cells) << light;
  }
  show(bare_table(), 0.4, 0.8, 0.3);
  EXPECT_EQ(masked_cells(), 0);
}

TEST_F(Watching, LeavesNoGhostOfWhatWasThereWhenItLearnt) {
  show(view_of({.layers = {book({-150, 50})}, .limbs = flat_hand({150, 0}, from_below)}), 1);
  for (int step = 0; step < 4; ++step) {
    show(bare_table(), 0.4);
    EXPECT_TRUE(foreground.outlines().empty());
  }
  EXPECT_EQ(masked_cells(), 0);
  show(view_of({.layers = {book({-150, 50})}}), 1.5);
  EXPECT_EQ(foreground.outlines().size(), 1U);
}

TEST_F(Watching, TellsAThingFromAGhostOnABusyMat) {
  const Layer mat{painting(200, 150, 1), 560};
  const Layer cover{painting(80, 60, 2), 150, {-100, 20}, 0.3};
  show(view_of({.layers = {book({140, 0}), mat}}), 1);
  show(view_of({.layers = {cover, mat}}), 1.6);
  ASSERT_EQ(foreground.outlines().size(), 1U);
  EXPECT_LT(beyond(foreground.outlines()[0], camera.project(pose({-100, 20, 0}))), -15);
}

TEST_F(Watching, KeepsADarkThingOnThePrintedMatUnderATremblingCamera) {
  const Layer mat{printed_mat(feltwork::print::Paper::a4).planes[0], 297};
  const auto tremble = [&](const Stage& stage, int times) {
    const Pose aside =
        pose_at({.distance_mm = 2 * camera.focal_px, .tilt_degrees = 0, .target_mm = {0.5, 0.4}});
    const std::array views{shoot(stage, camera, pose, pose), shoot(stage, camera, aside, aside)};
    for (int time = 0; time < times; ++time) {
      show(views[time % 2], frame_s);
    }
  };
  tremble({.layers = {mat}}, 10);
  EXPECT_EQ(masked_cells(), 0);
  tremble({.layers = {book({-130, 20}, 60), mat}}, 25);
  EXPECT_EQ(foreground.outlines().size(), 1U);
}

TEST_F(Watching, LearnsOnlyASteadyViewAndAgainAfterAResetOrABlackStart) {
  const GreyImage view = view_of({.layers = {book()}});
  for (int step = 0; step < 3; ++step) {
    show(view, 0.3);
    show(bare_table(), 0.3);
  }
  show(bare_table(), 0.5);
  show(view, 1.5);
  EXPECT_EQ(foreground.outlines().size(), 1U);
  foreground.reset();
  show(view, 2);
  EXPECT_EQ(masked_cells(), 0);
  foreground.reset();
  show(view, 1, 0);
  show(bare_table(), 2);
  EXPECT_EQ(masked_cells(), 0);
}

TEST_F(Watching, GivesAtMostSixteenOutlinesInTheFramesOwnPixels) {
  GreyImage image = plain_image(643, 481, 90);
  show(image, 0.7);
  constexpr int side_px = 42;
  for (int square = 0; square < 20; ++square) {
    for (int y = 0; y < side_px; ++y) {
      std::fill_n(image.row(60 + square / 5 * 90 + y) + 60 + square % 5 * 90, side_px, 200);
    }
  }
  show(image, 1.2);
  EXPECT_EQ(foreground.mask().width, 214);
  ASSERT_EQ(foreground.outlines().size(), 16U);
  EXPECT_NEAR(beyond(foreground.outlines()[0], {80.5, 80.5}), -side_px / 2.0, 1);
}

TEST_F(Watching, BearsWithTinyFramesAndNonsenseTimes) {
  for (const auto& [width, height] : {std::pair{0, 0}, {1, 1}, {2000, 3}, {16, 16}}) {
    const GreyImage image = plain_image(width, height, 90);
    for (const double time : {0.0, 1.0, std::nan(""), -5.0, 1e300, 2.0, 3.0}) {
      foreground.watch(image.view(), time);
    }
    EXPECT_EQ(masked_cells(), 0);
  }
}

}  // namespace
