#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/vision/mat_scene.h"
#include "vision/geometry/plane_tracker.h"
#include "vision/markers/mat.h"

namespace {

using namespace feltwork::scenes;
using namespace feltwork::vision;

class Observer {
 public:
  Camera camera = phone_camera(640, 480);
  double noise_px = 0;  // at most, along each axis
  double curl_mm = 0;   // how far the ends of the sheet rise
  double barrel = 0;    // the share by which the lens shrinks what lies a focal length from the middle
  std::size_t markers = mat_markers().size();

  std::vector<Correspondence> corners(const Pose& pose) {
    std::vector<Correspondence> matches;
    for (const MatMarker& marker : mat_markers().first(markers)) {
      for (const Point corner : marker.corners) {
        const Point noise{uniform(generator_, -noise_px, noise_px), uniform(generator_, -noise_px, noise_px)};
        const double rise_mm = curl_mm * std::pow(2 * corner.x / mat_width_mm, 2);
        const Point ideal = camera.project(pose({corner.x, corner.y, rise_mm}));
        const Point out = ideal - camera.principal_point();
        const double shrink = barrel * dot(out, out) / (camera.focal_px * camera.focal_px);
        matches.push_back({corner, ideal - shrink * out + noise});
      }
    }
    return matches;
  }

  PlaneView track(PlaneTracker& tracker, const Pose& pose, double time_s) {
    return tracker.track(corners(pose), camera.width, camera.height, time_s).value();
  }

  double error_px(const Pose& estimate, const Pose& truth) const {
    return rms_distance(drawn_points(camera, estimate), drawn_points(camera, truth));
  }

 private:
  Generator generator_{1};
};

Pose any_pose() {
  const auto any = [](int low, int high) { return 1.0 * *rc::gen::resize(100, rc::gen::inRange(low, high)); };
  return pose_at({any(300, 900), any(0, 75), any(0, 360), {any(-80, 80), any(-80, 80)}});
}

double radians_between(const Pose& a, const Pose& b) {
  const Motion motion = motion_between(a, b);
  return std::hypot(motion[0], motion[1], motion[2]);
}

RC_GTEST_PROP(PoseSolver, RecoversAnyPoseExactly, ()) {
  Observer observer{};
  observer.markers = *rc::gen::inRange(1, 17);
  const Pose truth = any_pose();
  const auto fit = solve_pose(observer.camera, observer.corners(truth));
  RC_ASSERT(fit.has_value());
  RC_ASSERT(observer.error_px(fit->pose, truth) < 0.01);
}

RC_GTEST_PROP(PoseSolver, IgnoresAThirdOfThePointsBeingWrong, ()) {
  Observer observer;
  observer.noise_px = 0.2;
  const Pose truth = any_pose();
  std::vector<Correspondence> matches = observer.corners(truth);
  constexpr std::size_t wrong = 21;
  for (std::size_t index = 0; index < wrong; ++index) {
    matches[3 * index].image = matches[3 * index].image + Point{15.0 + 4 * index, 60.0 - 9 * index};
  }
  const auto fit = solve_pose(observer.camera, matches);
  RC_ASSERT(fit.has_value());
  RC_ASSERT(fit->inliers.size() == matches.size() - wrong);
  RC_ASSERT(observer.error_px(fit->pose, truth) < 1);
}

TEST(PoseSolver, RefusesTooFewPointsPointsInALineAndTheBackOfThePlane) {
  Observer observer;
  std::vector<Correspondence> matches = observer.corners(pose_at({}));
  EXPECT_FALSE(solve_pose(observer.camera, std::span(matches).first(3)));

  std::vector<Correspondence> in_line = matches;
  std::erase_if(in_line, [&](const Correspondence& match) { return match.plane.y != matches[0].plane.y; });
  EXPECT_FALSE(solve_pose(observer.camera, in_line));

  for (Correspondence& match : matches) {
    match.plane.x = -match.plane.x;
  }
  EXPECT_FALSE(solve_pose(observer.camera, matches));
}

TEST(PoseSolver, DoesNotFlipWhenTheMatIsSeenHeadOn) {
  Observer observer;
  observer.noise_px = 0.3;
  for (int tenths = -60; tenths <= 60; ++tenths) {
    const Pose truth = pose_at({.distance_mm = 600, .tilt_degrees = tenths / 10.0});
    EXPECT_LT(radians_between(solve_pose(observer.camera, observer.corners(truth))->pose, truth), 0.02)
        << tenths;
  }
}

TEST(PoseSolver, KeepsThePreviousLeanWhenASmallTargetCannotTell) {
  Observer observer;
  observer.noise_px = 0.25;
  observer.markers = 1;
  const Pose truth = pose_at({700, 30, 0, centre(mat_markers()[0].corners)});
  int flips_alone = 0;
  int flips_with_previous = 0;
  for (int frame = 0; frame < 100; ++frame) {
    const auto matches = observer.corners(truth);
    flips_alone += radians_between(solve_pose(observer.camera, matches)->pose, truth) > 0.5;
    flips_with_previous += radians_between(solve_pose(observer.camera, matches, truth)->pose, truth) > 0.5;
  }
  EXPECT_GT(flips_alone, 5);
  EXPECT_EQ(flips_with_previous, 0);
}

TEST(PlaneTracker, LearnsWideAndLongLensesAndKeepsThemWhenThePhoneTurns) {
  for (const double focal_px : {260.0, 460.0, 1400.0}) {
    Observer observer;
    observer.camera.focal_px = focal_px;
    observer.noise_px = 0.2;
    PlaneTracker tracker;
    for (int frame = 0; frame < 10; ++frame) {
      observer.track(tracker, pose_at({.distance_mm = focal_px}), frame / frames_per_second);
    }
    std::swap(observer.camera.width, observer.camera.height);
    const PlaneView turned =
        observer.track(tracker, pose_at({.distance_mm = focal_px, .tilt_degrees = 0}), 0.4);
    EXPECT_NEAR(turned.camera.focal_px, focal_px, 0.01 * focal_px);
  }
}

TEST(PlaneTracker, LeavesTheFocalLengthAloneFromStraightAbove) {
  Observer observer;
  observer.noise_px = 0.3;
  PlaneTracker tracker;
  for (int frame = 0; frame < 100; ++frame) {
    const PlaneView view = observer.track(tracker, pose_at({.tilt_degrees = 0}), frame / frames_per_second);
    ASSERT_EQ(view.camera.focal_px, FocalEstimator().camera(640, 480).focal_px);
  }
}

TEST(PlaneTracker, HoldsStillOnACurledSheetThroughAnImperfectLens) {
  for (const double tilt_degrees : {0, 8, 13, 18, 25, 45, 60}) {
    Observer observer;
    observer.camera = phone_camera(1280, 720);
    observer.noise_px = 0.3;
    observer.curl_mm = 3;
    observer.barrel = 0.03;
    PlaneTracker tracker;
    std::vector<Point> before;
    double largest_step_px = 0;
    double focal_px = 0;
    for (int frame = 0; frame < 60; ++frame) {
      const PlaneView view =
          observer.track(tracker, pose_at({330, tilt_degrees, 20}), frame / frames_per_second);
      const std::vector<Point> drawn = drawn_points(view.camera, view.pose);
      largest_step_px = frame < 20 ? 0 : std::max(largest_step_px, rms_distance(drawn, before));
      before = drawn;
      focal_px = view.camera.focal_px;
    }
    EXPECT_LT(largest_step_px, 0.2) << tilt_degrees;
    EXPECT_NEAR(focal_px / observer.camera.focal_px, 1, 0.15) << tilt_degrees;
  }
}

TEST(PlaneTracker, RemovesMuchOfTheNoiseAtRest) {
  Observer observer;
  observer.noise_px = 0.8;
  const Pose truth = pose_at({});
  PoseFilter filter;
  double filtered_px = 0;
  double raw_px = 0;
  for (int frame = 0; frame < 200; ++frame) {
    const PoseFit fit = solve_pose(observer.camera, observer.corners(truth)).value();
    filtered_px += observer.error_px(filter.update(observer.camera, fit, frame / frames_per_second), truth);
    raw_px += observer.error_px(fit.pose, truth);
  }
  EXPECT_LT(filtered_px, 0.6 * raw_px);
}

TEST(PlaneTracker, FollowsAJumpAtOnceWhateverTheClockDoes) {
  Observer observer;
  observer.noise_px = 0.1;
  PlaneTracker tracker;
  double around_degrees = 0;
  for (const double time_s : {0.0, 0.03, 0.03, 0.06, 0.4, -5.0, 100.0, double{NAN}, 101.0}) {
    const Pose truth = pose_at({.around_degrees = around_degrees += 70});
    EXPECT_LT(observer.error_px(observer.track(tracker, truth, time_s).pose, truth), 0.5) << time_s;
  }
}

}  // namespace
