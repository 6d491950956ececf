#include "tests/vision/following.h"

namespace feltwork::scenes {

using namespace vision;

namespace {

constexpr double tracked_px = 5;
constexpr double misplaced_px = 50;

}  // namespace

Following follow(const Target& target, const Camera& camera, std::span<const Shot> shots,
                 bool with_gyroscope) {
  TargetTracker tracker;
  tracker.add(target);
  const Quad outline = mapped(target.to_plane(), target.picture.box().corners());
  Following result;
  int gap = 0;
  for (int frame = 0; frame < std::ssize(shots); ++frame) {
    const Shot& shot = shots[frame];
    tracker.track(shot.image.view(), frame / frames_per_second,
                  with_gyroscope ? std::optional(shot.turn) : std::nullopt);
    const TargetView& view = tracker.view(0);
    const double error_px = mean_distance(mapped(plane_to_image(view.camera, view.pose), outline),
                                          mapped(plane_to_image(camera, shot.pose), outline));
    const bool showing = shot.shown >= 0.5;
    const bool tracked = showing && view.sight != Sight::lost && error_px < tracked_px;
    result.showing += showing;
    result.tracked += tracked;
    result.misplaced += view.sight == Sight::seen && !(error_px < misplaced_px);
    gap = showing && !tracked ? gap + 1 : 0;
    result.longest_gap = std::max(result.longest_gap, gap);
    if (tracked && frame > std::ssize(shots) / 3) {
      result.errors.add(drawn_points(view.camera, view.pose, outline),
                        drawn_points(camera, shot.pose, outline),
                        drawn_points(camera, shots[frame - 1].pose, outline));
    }
  }
  return result;
}

std::vector<Shot> shots_of(const Stage& stage, const Script& script, int frames) {
  std::vector<Shot> shots;
  shots.reserve(frames);
  for (int frame = 0; frame < frames; ++frame) {
    shots.push_back(shot_of(stage, script, frame));
  }
  return shots;
}

Stage table_with(const GreyImage& picture) {
  constexpr unsigned unused_seed = 900;
  return {{Layer(picture, print_width_mm), Layer(painting(300, 200, unused_seed), 200, {-230, 120}, 0.5),
           Layer(painting(300, 200, unused_seed + 1), 200, {260, 40}, 2)}};
}

Target target_of(const GreyImage& picture, const Box& ignored) {
  return std::get<Target>(prepare_target(picture.view(), print_width_mm, ignored));
}

}  // namespace feltwork::scenes
