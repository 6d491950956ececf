#include "tests/vision/picture_scene.h"

#include <numbers>

namespace feltwork::scenes {

using namespace vision;
using std::numbers::pi;

namespace {

constexpr int clutter_count = 9;
constexpr double dim_light = 0.25;
constexpr double exposure_frames = 0.5;
constexpr double away_radians = 1.1;

Point direction_at(double radians) {
  return {std::cos(radians), std::sin(radians)};
}

Pose pose_in(const Script& script, double frame) {
  const double time_s = frame / frames_per_second;
  const double swing = script.looks_away ? std::max(0.0, std::fmod(time_s, 3) - 2) : 0;
  const double away = away_radians * (1 - std::cos(2 * pi * swing)) / 2;
  return after_turn(pose_at(swaying(script.viewpoint, script.sway, time_s)), {0, away, 0});
}

std::vector<Limb> limbs_in(const Script& script, int frame) {
  if (script.finger && frame >= script.finger->first_frame && frame <= script.finger->last_frame) {
    return pointing_hand(script.finger->place_mm, direction_at(-1.3));
  }
  if (!script.hands) {
    return {};
  }
  const double passes = frame / frames_per_second / 2;
  const Point towards_wrist = direction_at(-pi / 2 + 2.4 * std::floor(passes));
  return flat_hand(turn_towards(towards_wrist)({-30, 600 * (passes - std::floor(passes) - 0.5)}),
                   towards_wrist);
}

}  // namespace

Sitting any_sitting(unsigned seed) {
  Generator generator(seed);
  return {std::pow(6, uniform(generator, -1, 0)), uniform(generator, 0, 65), generator() % 2 == 0,
          generator() % 3 == 0};
}

Photo photo_of(const GreyImage& picture, std::span<const GreyImage> others, const Sitting& sitting,
               const Camera& camera, unsigned seed) {
  Generator generator(~seed);
  const auto between = [&](double low, double high) { return uniform(generator, low, high); };
  const auto any_other = [&]() -> const GreyImage& { return others[generator() % others.size()]; };
  const double span_mm = print_width_mm / sitting.width_share;  // across the frame
  Stage stage;
  const Layer print(picture, print_width_mm);
  if (sitting.half_covered) {
    const double radians = between(0, 2 * pi);
    const GreyImage& cover = any_other();
    const double diagonal_mm = 2 * length(print.corners_mm()[0]);
    const double width_mm = diagonal_mm * std::max(0.5, 1.0 * cover.width / cover.height);
    stage.layers.emplace_back(cover, width_mm, width_mm / 2 * direction_at(radians), radians);
  }
  if (!sitting.absent) {
    stage.layers.push_back(print);
  }
  for (int thing = 0; thing < clutter_count; ++thing) {
    const GreyImage& other = any_other();
    const double width_mm = span_mm * between(0.2, 0.5);
    const Point middle = span_mm * Point{between(-0.5, 0.5), between(-0.5, 0.5)};
    stage.layers.emplace_back(other, width_mm, middle, between(0, 2 * pi));
  }
  const Viewpoint viewpoint{span_mm * camera.focal_px / camera.width, sitting.tilt_degrees, between(0, 360)};
  const double aside = 0.3 * (1 - sitting.width_share);  // radians, which keeps the picture in the frame
  const Pose rolled = after_turn(pose_at(viewpoint), {0, 0, between(0, 2 * pi)});
  const Pose pose = after_turn(rolled, {between(-aside, aside), between(-aside, aside), 0});
  const Sensor sensor{between(0.5, 1), sitting.dim ? dim_light : between(0.7, 1), between(-0.3, 0.3),
                      between(0.8, 1.25), between(2, 4)};
  return {developed(shoot(stage, camera, pose, pose), sensor, generator),
          sitting.absent ? std::nullopt : std::optional(plane_to_image(camera, pose) * print.to_table())};
}

double corner_error_px(const GreyImage& picture, const Homography& a, const Homography& b) {
  const Quad corners = Box{{}, {picture.width - 1.0, picture.height - 1.0}}.corners();
  return mean_distance(mapped(a, corners), mapped(b, corners));
}

Shot shot_of(Stage stage, const Script& script, int frame) {
  const std::vector<Limb> limbs = limbs_in(script, frame);
  stage.limbs.insert(stage.limbs.end(), limbs.begin(), limbs.end());
  const Pose pose = pose_in(script, frame);
  const Motion seen_motion = motion_between(pose_in(script, frame - 1), pose);
  Shot shot{shoot(stage, script.camera, pose_in(script, frame - exposure_frames / 2),
                  pose_in(script, frame + exposure_frames / 2)),
            pose,
            {-seen_motion[0], -seen_motion[1], -seen_motion[2]},
            shown_share(stage, stage.layers.front(), script.camera, pose)};
  if (stage.shaded) {
    Sensor sensor = script.sensor;
    sensor.light *= script.flicker ? std::array{1.0, 0.6, 0.33, 1.15}[frame / 10 % 4] : 1;
    Generator generator(frame + 1);
    shot.image = developed(std::move(shot.image), sensor, generator);
  }
  return shot;
}

}  // namespace feltwork::scenes
