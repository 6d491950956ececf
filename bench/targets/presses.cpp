#include "bench/targets/presses.h"

#include <cstdio>
#include <numbers>

#include "tests/vision/following.h"

namespace feltwork::bench {
namespace {

using namespace scenes;
using namespace vision;

constexpr int frames_shown = 10;
constexpr double noise_levels = 3;
constexpr std::array cases{"a finger on it", "a finger beside it", "an arm across it", "an open hand on it",
                           "a hard shadow's edge"};

struct Presses {
  int buttons = 0;
  std::array<int, cases.size()> pressed{};
};

void try_button(const GreyImage& picture, const Target& target, Generator& generator, Presses& presses) {
  const auto between = [&](double low, double high) { return uniform(generator, low, high); };
  const Point place{between(-0.35, 0.35) * target.size_mm.x, between(-0.3, 0.3) * target.size_mm.y};
  const double half_mm = between(8, 17);
  TargetTracker tracker;
  tracker.add(target);
  if (!tracker.add_button(0, Box{place, place}.grown({half_mm, half_mm}))) {
    return;
  }
  const Camera camera = phone_camera(640, 480);
  const Pose pose = pose_at({between(300, 480), between(10, 55), between(0, 360)});
  const double radians = between(0, 2 * std::numbers::pi);
  const Point side{std::cos(radians), std::sin(radians)};
  const auto at = [&](Point offset) { return place + turn_towards(side)(offset); };
  Stage stage = table_with(picture);
  const auto with = [&](std::vector<Limb> limbs) {
    stage.limbs = std::move(limbs);
    return shoot(stage, camera, pose, pose);
  };
  const GreyImage bare = with({});
  std::array<GreyImage, cases.size()> frames{
      with(pointing_hand(at({between(-4, 4), between(-4, 4)}), side)),
      with(pointing_hand(at({0, half_mm + 14}), side)), with(flat_hand(at({-100, between(-35, 35)}), side)),
      with(flat_hand(at({between(45, 115), between(-35, 35)}), side)), bare};
  cast_shadow(frames.back(), camera.project(pose({place.x, place.y, 0})), side, 0.4);
  double time_s = 0;
  const auto is_pressed_by = [&](GreyImage clean) {
    blur(clean, Sensor().blur_px);
    for (int frame = 0; frame < frames_shown; ++frame) {
      GreyImage noisy = clean;
      add_noise(noisy, noise_levels, generator);
      time_s += 1 / frames_per_second;
      tracker.track(noisy.view(), time_s);
      if (frame > frames_shown / 2 && tracker.view(0).buttons != 0) {
        return true;
      }
    }
    return false;
  };
  ++presses.buttons;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    is_pressed_by(bare);
    presses.pressed[index] += is_pressed_by(frames[index]);
  }
}

}  // namespace

void print_presses(std::span<const GreyImage> pictures, int buttons_each) {
  Generator generator(1);
  Presses presses;
  for (const GreyImage& picture : pictures) {
    const Target target = target_of(picture);
    for (int button = 0; button < buttons_each; ++button) {
      try_button(picture, target, generator, presses);
    }
  }
  std::printf("\nButtons of 16 to 34 mm: %d, and %zu more refused as plain. Pressed by\n", presses.buttons,
              pictures.size() * buttons_each - presses.buttons);
  for (std::size_t index = 0; index < cases.size(); ++index) {
    std::printf("%-24s %5d\n", cases[index], presses.pressed[index]);
  }
}

}  // namespace feltwork::bench
