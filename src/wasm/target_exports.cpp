// The browser's entry to pictures as targets. docs/targets.md describes it.
#include "vision/targets/straighten.h"
#include "vision/targets/target_tracker.h"
#include "wasm/frame_buffer.h"
#include "wasm/pose_result.h"

namespace {

using namespace feltwork::vision;
using namespace feltwork::wasm;

constexpr int colours = 3;

// JavaScript reads this as a Float64Array.
struct TargetResult {
  PoseResult pose;
  double sight;
  double still;
  double buttons;
  double seen_share;
};

struct State {
  TargetTracker tracker;
  std::array<TargetResult, TargetTracker::max_targets> results{};
  std::vector<std::uint8_t> straightened;
  int straightened_width = 0;
  int straightened_height = 0;
};

State& state() {
  static auto* const only = new State;
  return *only;
}

int code_of(Refusal refusal) {
  return -static_cast<int>(refusal);
}

bool is_target(int number) {
  return number >= 0 && number < state().tracker.size();
}

std::optional<Refusal> refusal_of_picture(int width, int height, int stride, int pixel_bytes) {
  if (const auto refusal = refusal_of_size(width, height)) {
    return refusal;
  }
  return frame_bytes(width, height, stride, pixel_bytes) == nullptr ? std::optional(Refusal::bad_frame)
                                                                    : std::nullopt;
}

GreyImage plane_of(const std::uint8_t* channel, int width, int height, int stride) {
  GreyImage plane;
  plane.resize(width, height);
  for (int y = 0; y < height; ++y) {
    std::uint8_t* row = plane.row(y);
    for (int x = 0; x < width; ++x) {
      row[x] = channel[static_cast<std::ptrdiff_t>(y) * stride + x * rgba_bytes];
    }
  }
  return plane;
}

void keep_straightened(const GreyImage& plane, int colour) {
  state().straightened_width = plane.width;
  state().straightened_height = plane.height;
  state().straightened.resize(rgba_bytes * plane.pixels.size(), UINT8_MAX);
  for (std::size_t pixel = 0; pixel < plane.pixels.size(); ++pixel) {
    state().straightened[rgba_bytes * pixel + colour] = plane.pixels[pixel];
  }
}

// Returns how many targets have a pose.
int publish_results() {
  int placed = 0;
  for (int number = 0; number < state().tracker.size(); ++number) {
    const TargetView& view = state().tracker.view(number);
    TargetResult& result = state().results[number];
    if (view.sight != Sight::lost) {
      result.pose.place(view.camera, view.pose);
      ++placed;
    }
    result.pose.parts = view.patches;
    result.pose.error_px = view.error_px;
    result.sight = static_cast<int>(view.sight);
    result.still = view.still ? 1 : 0;
    result.buttons = view.buttons;
    result.seen_share = view.seen_share;
  }
  return placed;
}

}  // namespace

// JavaScript gives NaN for a double that it leaves out.
EXPORTED(straighten)
int straighten_photo(int width, int height, int stride, int pixel_bytes, double x0, double y0, double x1,
                     double y1, double x2, double y2, double x3, double y3, double aspect) {
  if (const auto refusal =
          refusal_of_picture(width, height, stride, pixel_bytes == rgba_bytes ? rgba_bytes : 0)) {
    return code_of(*refusal);
  }
  for (int colour = 0; colour < colours; ++colour) {
    const GreyImage plane =
        plane_of(frame_bytes(width, height, stride, pixel_bytes) + colour, width, height, stride);
    const auto straight = straighten(plane.view(), {{{x0, y0}, {x1, y1}, {x2, y2}, {x3, y3}}},
                                     std::isnan(aspect) ? std::nullopt : std::optional(aspect));
    if (const auto* refusal = std::get_if<Refusal>(&straight)) {
      return code_of(*refusal);
    }
    keep_straightened(*std::get_if<GreyImage>(&straight), colour);
  }
  return 0;
}

EXPORTED(straightened_pixels) const std::uint8_t* straightened_pixels() {
  return state().straightened.data();
}

EXPORTED(straightened_width) int straightened_width() {
  return state().straightened_width;
}

EXPORTED(straightened_height) int straightened_height() {
  return state().straightened_height;
}

EXPORTED(add_target)
int add_target(int width, int height, int stride, int pixel_bytes, double width_mm, double left, double top,
               double right, double bottom) {
  if (const auto refusal = refusal_of_picture(width, height, stride, pixel_bytes)) {
    return code_of(*refusal);
  }
  const Box ignored = std::isnan(left) ? Box{} : Box{{left, top}, {right, bottom}};
  auto prepared = prepare_target(grey_frame(width, height, stride, pixel_bytes), width_mm, ignored);
  if (const auto* refusal = std::get_if<Refusal>(&prepared)) {
    return code_of(*refusal);
  }
  const auto number = state().tracker.add(std::move(*std::get_if<Target>(&prepared)));
  if (!number) {
    return code_of(Refusal::too_many);
  }
  state().results[*number] = {.pose{.size_mm = state().tracker.target(*number).size_mm}};
  return *number;
}

EXPORTED(target_rating) int target_rating(int number) {
  return is_target(number) ? state().tracker.target(number).rating.stars : -1;
}

EXPORTED(target_advice) int target_advice(int number) {
  if (!is_target(number)) {
    return -1;
  }
  int bits = 0;
  for (const Advice advice : state().tracker.target(number).rating.advice) {
    bits |= 1 << static_cast<int>(advice);
  }
  return bits;
}

EXPORTED(clear_targets) void clear_targets() {
  state().tracker.clear();
}

EXPORTED(add_button) int add_button(int target, double x, double y, double width, double height) {
  return state().tracker.add_button(target, Box{{x, y}, {x, y}}.grown({width / 2, height / 2})).value_or(-1);
}

EXPORTED(track_targets)
int track_targets(int width, int height, int stride, int pixel_bytes, double time_ms, double turn_x,
                  double turn_y, double turn_z) {
  const GreyView frame = grey_frame(width, height, stride, pixel_bytes);
  if (frame.pixels == nullptr || !std::isfinite(time_ms)) {
    return -1;
  }
  const bool turned = std::isfinite(turn_x) && std::isfinite(turn_y) && std::isfinite(turn_z);
  state().tracker.track(frame, time_ms / 1000,
                        turned ? std::optional(Point3{turn_x, turn_y, turn_z}) : std::nullopt);
  return publish_results();
}

EXPORTED(target_result) const void* target_result(int number) {
  return is_target(number) ? &state().results[number] : nullptr;
}

EXPORTED(reset_targets) void reset_targets() {
  state().tracker.reset();
  publish_results();
}
