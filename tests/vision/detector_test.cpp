#include "vision/markers/detector.h"

#include <gmock/gmock.h>
#include <hwy/targets.h>
#include <rapidcheck/gtest.h>

#include <numbers>

#include "tests/vision/scene.h"

namespace {

using namespace feltwork::scenes;
using namespace feltwork::vision;
using std::numbers::pi;
using testing::IsEmpty;

constexpr int some_id = 42;

Quad upright_square(Point top_left, double side_px) {
  return {top_left, top_left + Point{side_px, 0}, top_left + Point{side_px, side_px},
          top_left + Point{0, side_px}};
}

GreyImage picture_of(const Quad& corners, const Print& print = {}, int size_px = 120, int table_grey = 100) {
  GreyImage image = plain_image(size_px, size_px, table_grey);
  paint_marker(image, tag36h11(), some_id, corners, print);
  return image;
}

GreyImage photographed(GreyImage image, double blur_px = 0.6) {
  Generator generator(1);
  blur(image, blur_px);
  add_noise(image, 2, generator);
  return image;
}

std::vector<Marker> detect(const GreyImage& image, const Family& family = tag36h11()) {
  return MarkerDetector(family).detect(image.view());
}

// The mean corner error; infinite unless exactly the expected markers were found.
double error_px(const std::vector<Marker>& found, const std::vector<Marker>& expected) {
  double sum = found.size() == expected.size() ? 0 : INFINITY;
  for (const Marker& truth : expected) {
    double nearest = INFINITY;
    for (const Marker& marker : found) {
      if (marker.id == truth.id && marker.mirrored == truth.mirrored) {
        nearest = std::min(nearest, mean_distance(marker.corners, truth.corners));
      }
    }
    sum += nearest;
  }
  return sum / expected.size();
}

double error_px(const GreyImage& image, const Quad& corners) {
  return error_px(detect(image), {{some_id, corners}});
}

TEST(Detector, FindsEveryFamilyWithSubPixelCorners) {
  for (const Family& family : families()) {
    const Scene scene = strewn_table(family, 560, 280, family.codes.size());
    EXPECT_LT(error_px(detect(scene.image, family), scene.markers), 0.15) << family.name;
  }
}

TEST(Detector, PlacesTheEdgesOfALargeSharpMarkerExactly) {
  for (const double side_px : {200, 320, 400, 640}) {
    for (const double left : {100.5, 103.5}) {
      const Quad corners = upright_square({left, 99.5}, side_px);
      EXPECT_LT(error_px(picture_of(corners, {0, 255}, side_px + 200, 255), corners), 0.1) << side_px;
    }
  }
}

RC_GTEST_PROP(Detector, NamesAnyMarkerAtAnyTurnAndTilt, ()) {
  const Family& family = families()[*rc::gen::inRange<std::size_t>(0, families().size())];
  const int id = *rc::gen::resize(100, rc::gen::inRange<int>(0, family.codes.size()));
  const double radians = *rc::gen::resize(100, rc::gen::inRange(0, 360)) * pi / 180;
  const Quad corners =
      tilted_square({50.3, 49.6}, *rc::gen::inRange(30, 50), radians, *rc::gen::inRange(5, 11) / 10.0);
  GreyImage image = plain_image(100, 100, 100);
  paint_marker(image, family, id, corners);
  RC_ASSERT(error_px(detect(photographed(image), family), {{id, corners}}) < 0.3);
}

TEST(Detector, ReadsAMirroredFrameAndKeepsEachMarkersOwnCorners) {
  for (const char* name : {"tag36h11", "aruco_4x4_50", "aruco_4x4_1000", "aruco_5x5_250", "aruco_6x6_1000"}) {
    const Family& family = *find_family(name);
    Scene scene = strewn_table(family, 560, 280, 7);
    flip_left_to_right(scene.image);
    for (Marker& marker : scene.markers) {
      marker.mirrored = true;
      for (Point& corner : marker.corners) {
        corner.x = scene.image.width - 1 - corner.x;
      }
    }
    EXPECT_LT(error_px(detect(scene.image, family), scene.markers), 0.15) << name;
  }
}

TEST(Detector, FindsAMarkerThatTouchesAnyEdgeOfTheFrame) {
  for (const Point top_left :
       {Point{-0.5, 30}, Point{30, -0.5}, Point{71.5, 30}, Point{30, 71.5}, Point{-0.5, -0.5}}) {
    const Quad corners = upright_square(top_left, 48);
    EXPECT_LT(error_px(photographed(picture_of(corners)), corners), 0.3) << top_left.x << ", " << top_left.y;
  }
}

TEST(Detector, PlacesACornerThatLiesJustOutsideTheFrame) {
  const Quad corners = tilted_square({31, 60}, 48, pi / 4);
  ASSERT_LT(corners[3].x, -2);
  EXPECT_LT(error_px(photographed(picture_of(corners)), corners), 0.3);
}

TEST(Detector, DoesNotGuessASideThatTheFrameCutsOff) {
  EXPECT_THAT(detect(photographed(picture_of(upright_square({-4, 30}, 48)))), IsEmpty());
}

TEST(Detector, FindsAMarkerWithAThinMarginOnBlack) {
  for (const double radians : {0.0, 0.3, 0.8}) {
    const Quad corners = tilted_square({60, 60}, 48, radians);
    EXPECT_LT(error_px(photographed(picture_of(corners, {.margin_cells = 0.25}, 120, 25)), corners), 0.6);
  }
}

TEST(Detector, FindsAMarkerThatAHardShadowCrosses) {
  const Quad corners = tilted_square({60, 60}, 50, 0.4, 0.8);
  for (int degrees = 0; degrees < 360; degrees += 30) {
    GreyImage image = picture_of(corners);
    cast_shadow(image, {63, 58}, {std::cos(degrees * pi / 180), std::sin(degrees * pi / 180)}, 0.35);
    EXPECT_LT(error_px(photographed(image), corners), 0.3) << degrees;
  }
}

TEST(Detector, FindsAMarkerInGloomAndInGlare) {
  const Quad corners = tilted_square({60, 60}, 45, 1);
  EXPECT_LT(error_px(photographed(picture_of(corners, {12, 42}, 120, 20)), corners), 0.3);
  EXPECT_LT(error_px(photographed(picture_of(corners, {150, 195}, 120, 170)), corners), 0.3);
}

TEST(Detector, FindsATinyMarkerAndALargeBlurredOne) {
  const Quad tiny = tilted_square({60, 60}, 13, 2);
  EXPECT_LT(error_px(photographed(picture_of(tiny)), tiny), 0.3);
  const Quad large = tilted_square({200, 200}, 220, 2);
  EXPECT_LT(error_px(photographed(picture_of(large, {}, 400), 8), large), 1);
}

// The buffer ends with the last pixel, so the sanitizer sees any read beyond it.
RC_GTEST_PROP(Detector, TakesAnySizeStrideAndAlignment, ()) {
  const int width = *rc::gen::inRange(40, 200);
  const int height = *rc::gen::inRange(40, 70);
  const int stride = width + *rc::gen::inRange(0, 70);
  const int start = *rc::gen::inRange(0, 8);
  const Quad corners = upright_square({width - 35.5, height - 35.5}, 32);
  GreyImage image = plain_image(width, height, 200);
  paint_marker(image, tag36h11(), some_id, corners);
  std::vector<std::uint8_t> buffer(start + stride * (height - 1) + width);
  for (int y = 0; y < height; ++y) {
    std::copy_n(image.row(y), width, buffer.begin() + start + y * stride);
  }
  const auto found = MarkerDetector(tag36h11()).detect({buffer.data() + start, width, height, stride});
  RC_ASSERT(error_px(found, {{some_id, corners}}) < 0.2);
}

TEST(Detector, FindsNothingInNoiseOfAnySize) {
  MarkerDetector detector(*find_family("aruco_4x4_1000"));
  Generator generator(1);
  EXPECT_THAT(detector.detect({}), IsEmpty());
  for (const int width : {1, 7, 8, 63, 64, 65, 257}) {
    for (const int height : {1, 8, 9, 201}) {
      GreyImage image = plain_image(width, height, 128);
      add_noise(image, 100, generator);
      EXPECT_THAT(detector.detect(image.view()), IsEmpty()) << width << "x" << height;
    }
  }
}

TEST(Detector, FindsNothingInClutter) {
  const GreyImage image = clutter(1280, 720, 1);
  for (const Family& family : families()) {
    EXPECT_THAT(detect(image, family), IsEmpty()) << family.name;
  }
}

TEST(Detector, AgreesOnEveryInstructionSetOfThisMachine) {
  const Scene scene = strewn_table(tag36h11(), 563, 281, 3);
  const std::vector<Marker> best = detect(scene.image);
  ASSERT_EQ(best.size(), scene.markers.size());
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_LT(error_px(detect(scene.image), best), 0.01) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
