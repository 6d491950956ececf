// Finding and following a painted face, where its viewer's eyes are, and `feltwork see head`.
#include <gmock/gmock.h>

#include <boost/json.hpp>
#include <sstream>

#include "tests/support/programs.h"
#include "tests/vision/face_scene.h"
#include "vision/head/head_tracker.h"
#include "vision/head/viewer.h"

namespace {

using namespace feltwork::scenes;
using namespace feltwork::vision;
using testing::DoubleNear;
using testing::ElementsAre;
namespace json = boost::json;

constexpr double frame_s = 1.0 / 30;

class Head : public testing::Test {
 protected:
  std::optional<HeadBox> next(const std::vector<Sitter>& sitters) {
    const std::optional<HeadBox> head = tracker.track(camera.film(sitters), time_s += frame_s);
    detections += tracker.detections();
    return head;
  }

  // How far the answer is from the first sitter, in that head's sides.
  double miss(const std::vector<Sitter>& sitters) {
    const std::optional<HeadBox> head = next(sitters);
    return head ? gap_between(sitters[0].box, *head) : INFINITY;
  }

  FaceCamera camera{320, 240};
  HeadTracker tracker;
  double time_s = 0;
  int detections = 0;
};

TEST_F(Head, IsFoundInEverySkinWithGlassesTiltedFarOffAndInDimLight) {
  for (const Tint& skin : {fair_skin, brown_skin, dark_skin}) {
    for (const auto& [sitter, light] : {std::pair<Sitter, double>{{head_at(200, 110, 90), skin, true}, 1},
                                        {{head_at(140, 120, 80, -50), skin}, 1},
                                        {{head_at(170, 100, 28), skin}, 1},
                                        {{head_at(120, 130, 80), skin}, 0.15}}) {
      tracker.reset();
      camera.light = light;
      EXPECT_LT(miss({sitter}), 0.2) << skin[0] << ", at " << sitter.box.middle.x;
    }
  }
}

TEST_F(Head, IsNotFoundInAnEmptyRoomOrInAFrameOfAnySize) {
  EXPECT_FALSE(next({}));
  for (const auto& [width, height] : {std::pair{1, 1}, {15, 300}, {16, 16}, {700, 17}}) {
    EXPECT_FALSE(tracker.track(FaceCamera(width, height).film({}), 0)) << width;
  }
}

TEST_F(Head, AtRestShakesByUnderATenthOfAPixelThoughTheDetectorChecksIt) {
  camera.noise_levels = 6;
  const std::vector<Sitter> still{{head_at(160, 120, 80), dark_skin}};
  const HeadBox first = next(still).value();
  detections = 0;
  double squares = 0;
  for (int frame = 0; frame < 50; ++frame) {
    squares += std::pow(length(next(still).value().middle - first.middle), 2);
  }
  EXPECT_LT(std::sqrt(squares / 50), 0.1);
  EXPECT_EQ(detections, 3);
}

TEST_F(Head, IsFollowedWithNoLagOrJumpAsItSwaysTurnsAndComesCloserWhileTheLightFades) {
  Point last_error;
  for (int frame = 0; frame < 60; ++frame) {
    const HeadBox truth = head_at(220 - 60 * std::cos(frame / 7.0) - 60, 120 + frame / 3.0, 70 + frame / 2.0,
                                  25 * std::sin(frame / 11.0));
    camera.light = 1 - frame / 90.0;
    const HeadBox seen = next({{truth}}).value();
    const Point error = seen.middle - truth.middle;
    EXPECT_LT(gap_between(truth, seen), 0.15) << frame;
    EXPECT_LT(frame > 0 ? length(error - last_error) : 0, 1.5) << frame;  // it moves up to 8.6 a frame
    last_error = error;
  }
  EXPECT_LT(detections, 8);
}

TEST_F(Head, StaysWithItsViewerWhenALargerFaceComesAndForAMomentAfterTheyAreHidden) {
  const Sitter viewer{head_at(80, 120, 60), dark_skin};
  const Sitter other{head_at(230, 120, 90), fair_skin};
  ASSERT_LT(miss({viewer}), 0.2);
  for (int frame = 0; frame < 20; ++frame) {
    ASSERT_LT(miss({viewer, other}), 0.2);
  }
  for (int frame = 0; frame < 4; ++frame) {
    ASSERT_FALSE(next({other}));
  }
  next({viewer, other});
  EXPECT_LT(miss({viewer, other}), 0.2);

  EXPECT_FALSE(next({other}));
  time_s += 2;
  next({other});
  time_s += 0.1;
  EXPECT_LT(miss({other}), 0.2);

  tracker.reset();
  EXPECT_LT(miss({other, viewer}), 0.2) << "of two who are there from the start, the nearer";
}

TEST_F(Head, KeepsItsSizeAsSomethingPassesInFrontAndIsFoundAgainAtOnce) {
  const std::vector<Sitter> viewer{{head_at(160, 120, 80)}};
  ASSERT_LT(miss(viewer), 0.2);
  for (int edge = 220; edge > 100; edge -= 6) {
    const ColourView seen = camera.film(viewer);
    std::vector pixels(seen.pixels, seen.pixels + seen.stride * seen.height);
    for (int y = 0; y < seen.height; ++y) {
      std::fill_n(pixels.begin() + y * seen.stride + 4 * edge, 4 * (seen.width - edge), 220);
    }
    const auto head = tracker.track({pixels.data(), seen.width, seen.height, seen.stride}, time_s += frame_s);
    EXPECT_NEAR(head.value_or(viewer[0].box).size(), 80, 24) << edge;
  }
  next(viewer);
  EXPECT_LT(miss(viewer), 0.2);
}

TEST_F(Head, GoesBackToItsViewerAfterAnotherHasPassedInFront) {
  const Sitter viewer{head_at(90, 120, 60), dark_skin};
  ASSERT_LT(miss({viewer}), 0.2);
  for (int x = 95; x < 240; x += 8) {
    next({viewer, {head_at(x, 120, 75), fair_skin}});
  }
  for (int frame = 0; frame < 6; ++frame) {
    next({viewer, {head_at(240, 120, 75), fair_skin}});
  }
  EXPECT_LT(miss({viewer, {head_at(240, 120, 75), fair_skin}}), 0.2);
}

TEST_F(Head, IsSoughtInAnEmptyRoomOnlyTenTimesASecond) {
  next({});
  detections = 0;
  for (int frame = 0; frame < 30; ++frame) {
    ASSERT_FALSE(next({}));
  }
  EXPECT_EQ(detections, 10);
}

TEST_F(Head, IsFoundInTheSameFrameAfterALeap) {
  next({{head_at(130, 120, 80)}});
  EXPECT_LT(miss({{head_at(180, 110, 80)}}), 0.2);
}

// A lens of 512 px sees 145 mm as 145 px from 512 mm. The eyes are 0.22 of that above the box's middle.
TEST(Viewer, IsPlacedInMillimetresToTheirOwnRightAndUp) {
  EXPECT_THAT(eye_place(head_at(219.5, 239.5, 145), 640, 480),
              ElementsAre(DoubleNear(100, 1e-6), DoubleNear(31.9, 1e-6), DoubleNear(512, 1e-6)));
  EXPECT_NEAR(eye_place(head_at(219.5, 239.5, 72.5), 640, 480)[2], 1024, 1e-6);
}

TEST(Viewer, LeansFromWhereTheyWereFirstSeenAndEasesBackWhenGoneAndOutWhenFound) {
  Viewer viewer;
  double time_s = 0;
  double last = 0;
  const auto after = [&](int frames, const std::optional<Point3>& eye) {
    for (int frame = 0; frame < frames; ++frame) {
      const double now = viewer.lean(eye, time_s += frame_s)[0];
      EXPECT_LT(std::abs(now - std::exchange(last, now)), 0.06);
    }
    return last;
  };
  EXPECT_EQ(after(1, Point3{20, -50, 500}), 0);
  for (int step = 1; step <= 10; ++step) {
    EXPECT_NEAR(after(1, Point3{20.0 + 10 * step, -50, 500}), 0.02 * step, 1e-9);
  }
  EXPECT_NEAR(after(10, {}), 0.2, 1e-9);
  EXPECT_EQ(after(120, {}), 0);
  EXPECT_NEAR(after(40, Point3{-80, -50, 500}), -0.2, 1e-9);
  viewer.recentre();
  EXPECT_EQ(after(40, Point3{-80, -50, 500}), 0);
}

TEST_F(Head, SeeGivesItOrNullForEachStillAndEachFrameOfAVideo) {
  const feltwork::tests::ScratchFolder folder;
  const auto picture = [&](const std::vector<Sitter>& sitters) {
    const ColourView frame = camera.film(sitters);
    return std::string(reinterpret_cast<const char*>(frame.pixels), frame.stride * frame.height);
  };
  folder.write("raw", picture({}) + picture({{head_at(100, 120, 80)}}) + picture({{head_at(104, 120, 80)}}));
  folder.output_of({"ffmpeg", "-v", "error", "-f", "rawvideo", "-pix_fmt", "rgb0", "-s", "320x240", "-i",
                    "raw", "%d.ppm"});
  folder.output_of(
      {"ffmpeg", "-v", "error", "-start_number", "2", "-i", "%d.ppm", "-pix_fmt", "yuv420p", "clip.y4m"});
  std::istringstream output(folder.output_of(
      {FELTWORK_PROGRAM, "see", "head", "--json", "--draw", "drawn", "2.ppm", "1.ppm", "clip.y4m"}));
  std::vector<json::value> heads;
  for (std::string line; std::getline(output, line);) {
    heads.push_back(json::parse(line).at("head"));
  }
  ASSERT_EQ(heads.size(), 4);
  EXPECT_NEAR(heads[0].at("x").as_double(), 100, 6);
  EXPECT_NEAR(heads[0].at("y").as_double(), 120, 10);
  EXPECT_NEAR(heads[0].at("size").as_double(), 80, 12);
  EXPECT_TRUE(heads[1].is_null());
  EXPECT_NEAR(heads[3].at("x").as_double() - heads[2].at("x").as_double(), 4, 0.3);
  EXPECT_TRUE(std::filesystem::exists(folder / "drawn/clip.00001.png"));
}

}  // namespace
