// The mat from the command line to the tracker: printed, rasterised, filmed and followed.
#include <gmock/gmock.h>

#include <future>

#include "tests/support/programs.h"
#include "tests/vision/steadiness.h"
#include "vision/markers/mat.h"
#include "vision/markers/mat_tracker.h"

namespace {

using namespace feltwork::scenes;
using namespace feltwork::tests;
using namespace feltwork::vision;
using feltwork::print::Paper;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::optional<MatView> first_sight(const GreyImage& frame) {
  return MatTracker().track(frame.view(), 0);
}

double error_px(const MatView& view, const Camera& camera, const Pose& truth) {
  return rms_distance(drawn_points(view.camera, view.pose), drawn_points(camera, truth));
}

TEST(PrintedMat, IsTrackedAlikeOnEveryPaperFromAnySeat) {
  const Camera camera = phone_camera(640, 480);
  double around_degrees = 0;
  for (const Paper paper : {Paper::a4, Paper::letter, Paper::a3}) {
    const Pose truth = pose_at({.distance_mm = 420, .around_degrees = around_degrees += 90});
    const auto seen = first_sight(film(printed_mat(paper), camera, truth));
    ASSERT_TRUE(seen);
    EXPECT_EQ(seen->markers, std::ssize(mat_markers()));
    EXPECT_LT(error_px(*seen, camera, truth), 0.5);
  }
}

TEST(PrintedMat, IsTrackedFromLowAndFarFromCloseAndUpright) {
  const Sheet sheet = printed_mat(Paper::a4);
  for (const auto& [camera, viewpoint] : {std::pair{phone_camera(640, 480), Viewpoint{600, 62, 20}},
                                          std::pair{phone_camera(480, 640), Viewpoint{260, 35, 0}},
                                          std::pair{phone_camera(1280, 720), Viewpoint{900, 68, 200}}}) {
    const auto seen = first_sight(film(sheet, camera, pose_at(viewpoint)));
    ASSERT_TRUE(seen) << viewpoint.distance_mm;
    EXPECT_LT(error_px(*seen, camera, pose_at(viewpoint)), 1) << viewpoint.distance_mm;
  }
}

TEST(PrintedMat, IsTrackedInAMirroredFrame) {
  const Camera camera = phone_camera(640, 480);
  const Pose truth = pose_at({.around_degrees = 20});
  GreyImage frame = film(printed_mat(Paper::a4), camera, truth);
  flip_left_to_right(frame);
  const auto seen = first_sight(frame);
  ASSERT_TRUE(seen);
  EXPECT_TRUE(seen->mirrored);
  EXPECT_LT(error_px(*seen, camera, truth), 0.5);
}

TEST(PrintedMat, IsNotSeenInOtherMarkers) {
  EXPECT_FALSE(first_sight(strewn_table(tag36h11(), 640, 480, 1).image));
}

TEST(PrintedMat, HoldsStillWithAnyHalfCovered) {
  const Sheet sheet = printed_mat(Paper::a4);
  for (int degrees = 0; degrees < 360; degrees += 45) {
    const Steadiness result = track_take(sheet, {.frames = 15, .covered_degrees = degrees});
    EXPECT_EQ(result.lost_frames, 0) << degrees;
    EXPECT_LT(result.error_px, 1) << degrees;
    EXPECT_LT(result.shake_px, 0.2) << degrees;
  }
}

TEST(PrintedMat, TrailsByLessThanAFrameInSlowAndFastMotion) {
  const Sheet sheet = printed_mat(Paper::a4);
  for (const double sway : {0.2, 8.0}) {
    const Steadiness result = track_take(sheet, {.sway = sway, .frames = 15});
    EXPECT_EQ(result.lost_frames, 0);
    EXPECT_LT(result.lag_frames, 1);
    EXPECT_LT(result.error_px, 0.3);
  }
}

TEST(PrintedMat, IsDrawnTheSameOnSeveralThreadsAtOnce) {
  auto other = std::async(std::launch::async, [] { return feltwork::print::mat_pdf(Paper::a4); });
  const ScratchFolder folder;
  folder.write("one.pdf", feltwork::print::mat_pdf(Paper::a4));
  folder.write("other.pdf", other.get());
  EXPECT_TRUE(folder.output_of({"pdftoppm", "-r", "40", "one.pdf"}) ==
              folder.output_of({"pdftoppm", "-r", "40", "other.pdf"}));
}

TEST(PrintCommand, WritesOnePageOfTheChosenPaper) {
  const ScratchFolder folder;
  for (const auto& [paper, size] :
       {std::pair{"a4", "(A4)"}, std::pair{"Letter", "(letter)"}, std::pair{"a3", "(A3)"}}) {
    folder.output_of({FELTWORK_PROGRAM, "print", "mat", "-o", "mat.pdf", "--paper", paper});
    EXPECT_THAT(folder.output_of({"pdfinfo", "mat.pdf"}),
                AllOf(HasSubstr(size), testing::ContainsRegex("Pages: +1\n")));
  }
}

TEST(PrintCommand, WritesAnSvgThatNeedsNoFonts) {
  const ScratchFolder folder;
  folder.output_of({FELTWORK_PROGRAM, "print", "mat", "-o", "mat.SVG"});
  EXPECT_THAT(folder.read("mat.SVG"),
              AllOf(HasSubstr("viewBox"), Not(HasSubstr("<text")), Not(HasSubstr("font"))));
}

TEST(PrintCommand, NamesAFileThatItCannotWriteAndRefusesAnUnknownPaper) {
  const ScratchFolder folder;
  const Outcome outcome = folder.run({FELTWORK_PROGRAM, "print", "mat", "-o", "missing/mat.pdf"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("missing/mat.pdf: No such file or directory"));
  EXPECT_EQ(folder.run({FELTWORK_PROGRAM, "print", "mat", "-o", "mat.pdf", "--paper", "a5"}).status, 2);
}

}  // namespace
