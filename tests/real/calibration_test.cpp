// Finding the table in a rendered picture, and what is wrong with that picture.
#include <gmock/gmock.h>

#include "surface/camera.h"
#include "tests/real/watching.h"

namespace feltwork::tests {
namespace {

using surface::Calibration;
using testing::ElementsAre;
using testing::IsEmpty;
using vision::GreyImage;
using vision::Point;

constexpr Point table_size{600, 600};

class Calibrating : public testing::Test {
 public:
  void show(const GreyImage& image, int frames) {
    const surface::Frame frame{{1.0 * image.width, 1.0 * image.height},
                               detector.detect(image.view()),
                               vision::thumbnail_of(image.view())};
    for (; frames > 0; --frames) {
      camera.see(frame, time += 33);
    }
  }

  // At the corners of the playing area.
  double error_mm(const vision::Homography& truth) const {
    double worst = 0;
    for (const Point point : surface::corners_of({300, 300})) {
      worst = std::max(worst, length(camera.calibration().value().to_table(truth(point)) - point));
    }
    return worst;
  }

  vision::MarkerDetector detector{vision::tag36h11()};
  surface::Camera camera{table_size};
  surface::Millis time = 0;
};

TEST_F(Calibrating, FindsTheMatAndFollowsItWhenTheCameraIsMoved) {
  show(scenes::wood(960, 540), 5);
  EXPECT_THAT(camera.hints(), ElementsAre("uncalibrated"));
  for (const unsigned seed : {1, 2, 3}) {
    Film film{{}, seed};
    show(film.frame(0), 3);
    EXPECT_EQ(camera.calibration().value().by, Calibration::By::mat);
    EXPECT_LT(error_mm(film.to_picture()), 3) << seed;
    EXPECT_THAT(camera.hints(), IsEmpty());
  }
}

TEST_F(Calibrating, FindsAScreensMarkersEvenInAMirror) {
  const vision::Quad corners{{{760, 60}, {220, 40}, {120, 500}, {840, 480}}};
  const vision::Homography truth = vision::between(surface::corners_of(table_size), corners);
  GreyImage image = scenes::wood(960, 540);
  for (const surface::Target& target : surface::screen_targets(table_size)) {
    scenes::paint_marker(
        image, vision::tag36h11(), target.marker,
        vision::mapped(truth, surface::corners_of({target.side_mm, target.side_mm}, target.middle)));
  }
  show(image, 3);
  EXPECT_EQ(camera.calibration().value().by, Calibration::By::screen);
  EXPECT_LT(error_mm(truth), 1);
  EXPECT_FALSE(camera.wants_targets());
}

TEST_F(Calibrating, TakesFourCornersOnlyInOrder) {
  EXPECT_TRUE(
      surface::calibration_from(vision::Quad{{{0, 0}, {500, 20}, {480, 400}, {10, 420}}}, table_size));
  EXPECT_FALSE(
      surface::calibration_from(vision::Quad{{{0, 0}, {480, 400}, {500, 20}, {10, 420}}}, table_size));
  EXPECT_FALSE(surface::calibration_from(vision::Quad{{{0, 0}, {5, 0}, {5, 5}, {0, 5}}}, table_size));
}

GreyImage part_of(const GreyImage& whole, int left, int top) {
  GreyImage part = scenes::plain_image(960, 540, 0);
  for (int y = 0; y < part.height; ++y) {
    std::copy_n(whole.view().row(top + y) + left, part.width, part.row(y));
  }
  return part;
}

TEST_F(Calibrating, NoticesAKnockWithNoMarkerInSight) {
  const GreyImage room = scenes::clutter(1100, 640, 1);
  camera.calibrate(surface::calibration_from(surface::corners_of({540, 540}, {480, 270}), table_size));
  show(part_of(room, 0, 0), 60);
  EXPECT_THAT(camera.hints(), IsEmpty());
  show(part_of(room, 50, 20), 45);
  EXPECT_THAT(camera.hints(), ElementsAre("knocked"));
  EXPECT_TRUE(camera.wants_targets());
  EXPECT_THAT(camera.see({{960, 540}, {{1, surface::corners_of({22, 22}, {480, 270})}}}, time), IsEmpty());
}

TEST_F(Calibrating, TakesCardsArmsAndLampsForNoKnock) {
  Film film{real_deal(7, 3), 7};
  camera.calibrate(surface::calibration_from(
      vision::mapped(film.to_picture(), surface::corners_of(table_size)), table_size));
  for (int number = 0; number < film.frames(); number += 5) {
    show(film.frame(number), 5);
    ASSERT_FALSE(camera.wants_targets()) << number;
  }
}

TEST_F(Calibrating, TakesOrdinaryCardsOnAPlainClothForNoKnock) {
  camera.calibrate(surface::calibration_from(surface::corners_of({540, 540}, {480, 270}), table_size));
  for (const Point place : {Point{450, 270}, Point{510, 247}}) {
    GreyImage cloth = scenes::plain_image(960, 540, 60);
    scenes::paint(cloth, scenes::plain_image(120, 160, 220), vision::affine({60, 80}, place));
    const surface::Frame frame{.size = {960, 540},
                               .thumbnail = vision::thumbnail_of(cloth.view()),
                               .cards = {{seen_card({{"AS", 0.99}}, place)}}};
    for (int frames = 0; frames < 60; ++frames) {
      camera.see(frame, time += 33);
    }
  }
  EXPECT_FALSE(camera.wants_targets());
}

TEST_F(Calibrating, SaysWhenItIsTooDarkTooFarOrDazzled) {
  camera.calibrate(surface::calibration_from(surface::corners_of({300, 300}, {480, 270}), table_size));
  show(scenes::plain_image(960, 540, 20), 1);
  EXPECT_THAT(camera.hints(), ElementsAre("dark", "far"));
  GreyImage lit = scenes::wood(960, 540);
  std::fill_n(lit.row(200), 960 * 60, 255);
  show(lit, 1);
  EXPECT_THAT(camera.hints(), ElementsAre("glare", "far"));
}

}  // namespace
}  // namespace feltwork::tests
