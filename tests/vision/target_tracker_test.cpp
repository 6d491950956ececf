// Following pictures through rendered video, and the buttons on them.
#include <gmock/gmock.h>

#include <numbers>

#include "tests/vision/following.h"

namespace {

using namespace feltwork::scenes;
using namespace feltwork::vision;

const Camera camera = phone_camera(480, 360);

class Tracking : public testing::Test {
 protected:
  Tracking() { tracker.add(target_of(picture)); }

  GreyImage frame_at(const Pose& pose, const Camera& lens = camera) const {
    return shoot(stage, lens, pose, pose);
  }

  // Adds fresh noise, and lets a frame's time pass.
  const TargetView& show(const GreyImage& clean, const std::optional<Point3>& turn = {},
                         const Sensor& sensor = {}) {
    time_s += 1 / frames_per_second;
    tracker.track(developed(clean, sensor, generator).view(), time_s, turn);
    return tracker.view(0);
  }

  static double error_px(const TargetView& view, const Homography& truth, const Quad& outline) {
    const Homography drawn = plane_to_image(view.camera, view.pose);
    return view.sight == Sight::lost ? INFINITY
                                     : mean_distance(mapped(drawn, outline), mapped(truth, outline));
  }

  double error_px(const TargetView& view, const Pose& pose, const Camera& lens = camera) const {
    return error_px(view, plane_to_image(lens, pose), outline);
  }

  GreyImage picture = painting(480, 340, 1);
  Stage stage = table_with(picture);
  Quad outline = stage.layers[0].corners_mm();
  Pose seat = pose_at({.around_degrees = 20});
  TargetTracker tracker;
  Generator generator{1};
  double time_s = 0;
};

TEST_F(Tracking, HoldsStillAtRestAndSaysSo) {
  const GreyImage frame = frame_at(seat);
  EXPECT_FALSE(show(frame).still);
  Errors errors;
  for (int count = 0; count < 25; ++count) {
    const TargetView& view = show(frame, {}, {.noise_levels = 5});
    EXPECT_TRUE(view.still);
    if (count >= 10) {
      const auto truth = drawn_points(camera, seat, outline);
      errors.add(drawn_points(view.camera, view.pose, outline), truth, truth);
    }
  }
  EXPECT_LT(errors.shake_px(), 0.05);
  EXPECT_LT(errors.error_px(), 0.3);
  EXPECT_FALSE(show(frame_at(after_turn(seat, {0, 0.003, 0}))).still);
}

TEST_F(Tracking, KeepsUpWithASwingingCameraWhileAHandPassesAndTheLightJumps) {
  const Script script{.camera = camera, .sway = 8, .hands = true, .flicker = true};
  std::vector<Shot> shots;
  for (int frame = 18; frame < 34; ++frame) {
    shots.push_back(shot_of(stage, script, frame));
  }
  const Following result = follow(tracker.target(0), camera, shots);
  EXPECT_EQ(result.tracked, 16);
  EXPECT_LT(result.errors.error_px(), 0.6);
}

TEST_F(Tracking, IsLostWithThePictureAndFoundAgainAtOnceElsewhere) {
  show(frame_at(seat));
  const Pose across = pose_at({.around_degrees = 200});
  const GreyImage returned = frame_at(across);
  stage.layers[0] = Layer(painting(480, 340, 2), print_width_mm);
  const GreyImage swapped = frame_at(seat);
  for (int count = 0; count < 20; ++count) {
    EXPECT_EQ(show(swapped).sight, Sight::lost);
  }
  EXPECT_LT(error_px(show(returned), across), 0.5);
}

TEST_F(Tracking, ABlurredSliverAtTheEdgeOfTheFrameGivesNoWildPose) {
  const Script script{.sway = 2, .hands = true, .looks_away = true};
  picture = painting(800, 560, 0);
  stage = table_with(picture);
  std::vector<Shot> shots;
  for (int frame = 62; frame < 72; ++frame) {
    shots.push_back(shot_of(stage, script, frame));
  }
  const Following result = follow(target_of(picture), script.camera, shots);
  EXPECT_EQ(result.tracked, result.showing);
  EXPECT_EQ(result.misplaced, 0);
}

TEST_F(Tracking, HoldsWhenTheCameraComesSoCloseThatItSeesLittleOfThePicture) {
  for (double distance_mm = 300; distance_mm > 60; distance_mm *= 0.9) {
    const Pose pose = pose_at({distance_mm, 20, 20});
    EXPECT_LT(error_px(show(frame_at(pose)), pose), 5) << distance_mm;
  }
  EXPECT_LT(tracker.view(0).seen_share, 0.25);
}

TEST_F(Tracking, ALongPauseBetweenFramesOfAStillSceneLosesNothing) {
  const GreyImage frame = frame_at(seat);
  for (int count = 0; count < 3; ++count) {
    EXPECT_EQ(show(frame, {}, {.noise_levels = 0}).sight, Sight::seen) << count;
    time_s += 5;
  }
}

TEST_F(Tracking, AChangeOfSizeOrAQuarterTurnEitherWayNeedsNoSearch) {
  const Pose turned = after_turn(seat, {0, 0, std::numbers::pi / 2});
  Trail trail;
  TargetFinder finder;
  finder.look_at(frame_at(seat).view());
  trail.extend(finder.find(tracker.target(0)).value(), {camera});
  for (const auto& [pose, lens] :
       {std::pair{seat, phone_camera(640, 480)}, {turned, phone_camera(360, 480)}, {seat, camera}}) {
    const GreyImage frame = frame_at(pose, lens);
    EXPECT_LT(error_px(show(frame), pose, lens), 0.5);
    finder.look_at(frame.view());
    const auto followed = trail.follow(tracker.target(0).picture, finder.frame(), {lens, time_s});
    ASSERT_TRUE(followed) << lens.width;
    trail.extend(*followed, {lens, time_s});
  }
}

TEST_F(Tracking, TheGyroscopeTellsWhereToLookAfterAJerk) {
  const Point3 jerk{0.1, 0.25, 0.6};
  TargetFinder finder;
  finder.look_at(frame_at(seat).view());
  Trail trail;
  trail.extend(finder.find(tracker.target(0)).value(), {camera});
  finder.look_at(frame_at(after_turn(seat, jerk)).view());
  EXPECT_FALSE(Trail(trail).follow(tracker.target(0).picture, finder.frame(), {camera, 0.03}));
  EXPECT_TRUE(trail.follow(tracker.target(0).picture, finder.frame(), {camera, 0.03, jerk}));
}

TEST_F(Tracking, TheGyroscopeBridgesAShortLossButNotALongOne) {
  show(frame_at(seat));
  const GreyImage nothing = plain_image(camera.width, camera.height, 90);
  const Point3 turn{0.01, 0.03, 0.02};
  Pose pose = seat;
  for (int count = 0; count < 8; ++count) {
    pose = after_turn(pose, turn);
    EXPECT_EQ(show(nothing, turn).sight, Sight::bridged);
  }
  EXPECT_LT(error_px(tracker.view(0), pose), 2);
  time_s += 2;
  EXPECT_EQ(show(nothing, turn).sight, Sight::lost);
}

TEST_F(Tracking, RecoversFromNonsenseInTheFramesTheClockAndTheGyroscope) {
  const GreyImage good = frame_at(seat);
  GreyImage harsh = plain_image(131, 97, 128);
  add_noise(harsh, 1000, generator);
  for (const double turn : {3.0, 1e9, 1e300}) {
    for (const GreyImage& bad : {harsh, GreyImage{}, plain_image(camera.width, camera.height, 255), good}) {
      show(good);
      tracker.track(bad.view(), time_s + uniform(generator, -1, 1), Point3{turn, -turn, 1});
      time_s += 3;
      EXPECT_LT(error_px(show(good), seat), 0.5) << turn << ' ' << bad.width;
    }
  }
}

TEST(Gyroscope, ATurnToTheRightMovesThePictureToTheLeft) {
  const Point3 right{0, 0.1, 0};  // y is down
  const Pose ahead{.translation{0, 0, 400}};
  const Point seen = camera.project(after_turn(ahead, right)({}));
  EXPECT_NEAR(seen.x - camera.principal_point().x, -camera.focal_px * std::tan(0.1), 1e-9);
  EXPECT_LT(length(turn_in_image(camera, right)(camera.principal_point()) - seen), 1e-9);
}

TEST_F(Tracking, SeveralTargetsAreToldApart) {
  const GreyImage second = painting(400, 400, 2);
  tracker.add(target_of(painting(400, 400, 3)));
  tracker.add(std::get<Target>(prepare_target(second.view(), 150)));
  stage.layers = {Layer(picture, print_width_mm, {-90, 0}), Layer(second, 150, {150, 0})};
  const Pose pose = pose_at({520, 35, 10});
  const Homography table = plane_to_image(camera, pose);
  const GreyImage frame = frame_at(pose);
  for (int count = 0; count < 2; ++count) {
    EXPECT_LT(error_px(show(frame), table * affine({}, {-90, 0}), outline), 0.5);
    EXPECT_EQ(tracker.view(1).sight, Sight::lost);
    EXPECT_LT(error_px(tracker.view(2), table * affine({}, {150, 0}), Box{{-75, -75}, {75, 75}}.corners()),
              0.5);
  }
}

TEST_F(Tracking, ABorderIsFollowedWhateverPlaysInsideIt) {
  tracker.clear();
  tracker.add(target_of(picture, {{0.1, 0.14}, {0.9, 0.86}}));
  stage.layers.insert(stage.layers.begin(), stage.layers[0]);
  for (int frame = 0; frame < 4; ++frame) {
    stage.layers[0] = Layer(painting(384, 245, 10 + frame), 0.8 * print_width_mm);
    const Pose pose = pose_at(swaying({300, 25, 20}, 3, frame / frames_per_second));
    EXPECT_LT(error_px(show(frame_at(pose)), pose), 0.6) << frame;
    EXPECT_GT(tracker.view(0).seen_share, 0.8);
  }
}

class Buttons : public Tracking {
 protected:
  static constexpr Point place{30, -20};

  Buttons() {
    tracker.add_button(0, Box{place, place}.grown({12, 12}));
    tracker.add_button(0, {{-80, 20}, {-50, 45}});
    show(frame_at(seat));
  }

  // The buttons that are held at any time while the frame is shown.
  std::uint32_t held_during(const GreyImage& frame, int frames = 9, const Sensor& sensor = {}) {
    std::uint32_t held = 0;
    for (int count = 0; count < frames; ++count) {
      held |= show(frame, {}, sensor).buttons;
      EXPECT_EQ(tracker.view(0).sight, Sight::seen);
    }
    return held;
  }

  GreyImage frame_with(std::vector<Limb> limbs) {
    stage.limbs = std::move(limbs);
    return frame_at(seat);
  }
};

TEST_F(Buttons, AFingerFromAnySidePressesAfterAMomentAndLetsGo) {
  const GreyImage bare = frame_at(seat);
  for (const Point side : {Point{0, -1}, Point{0.8, 0.6}, Point{1, 0}}) {
    const GreyImage pressed = frame_with(pointing_hand(place, side));
    EXPECT_EQ(held_during(pressed, 4), 0);
    EXPECT_EQ(held_during(pressed, 5), 1);
    held_during(bare, 6);
    EXPECT_EQ(tracker.view(0).buttons, 0);
  }
}

TEST_F(Buttons, OneOnPlainPaperOrOffThePictureIsRefused) {
  paint(picture, plain_image(100, 100, 200), affine({}, {190, 120}));
  const int target = tracker.add(target_of(picture)).value();
  EXPECT_FALSE(tracker.add_button(target, {{-12, -12}, {12, 12}}));
  EXPECT_FALSE(tracker.add_button(target, {{200, 0}, {220, 20}}));
  EXPECT_FALSE(tracker.add_button(target, {{60, 0}, {INFINITY, 20}}));
  EXPECT_EQ(tracker.add_button(target, {{60, 0}, {80, 20}}), 0);
}

TEST_F(Buttons, AHandOrAnArmThatRestsOnOneDoesNotPressIt) {
  for (const Point offset : {Point{0, 0}, Point{0, 110}, Point{25, 110}, Point{38, 0}, Point{0, -80}}) {
    EXPECT_EQ(held_during(frame_with(flat_hand(place + offset, {0, -1}))), 0) << offset.x << ' ' << offset.y;
  }
}

TEST_F(Buttons, ShadowsAndChangesOfLightDoNotPressIt) {
  const Point seen = camera.project(seat({place.x, place.y, 0}));
  GreyImage edge = frame_at(seat);
  cast_shadow(edge, seen, {1, 2}, 0.4);
  GreyImage stripe = frame_at(seat);  // a finger's shadow
  cast_shadow(stripe, seen - Point{7, 0}, {0, -1}, 0.5);
  cast_shadow(stripe, seen + Point{7, 0}, {0, -1}, 2);
  EXPECT_EQ(held_during(edge), 0);
  EXPECT_EQ(held_during(stripe), 0);
  EXPECT_EQ(held_during(frame_at(seat), 9, {.light = 0.2}), 0);
}

}  // namespace
