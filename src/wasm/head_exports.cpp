// The browser's entry to the head tracker. docs/window.md describes it.
#include <utility>

#include "vision/head/head_tracker.h"
#include "vision/head/viewer.h"
#include "wasm/frame_buffer.h"

namespace {

using namespace feltwork::vision;
using namespace feltwork::wasm;

// All but the lean is 0 while no head is seen.
struct Result {
  Point3 lean{};
  Point3 eye{};
  Point middle;
  double size = 0;
  double roll = 0;
};

struct State {
  std::optional<HeadTracker> tracker;
  Viewer viewer;
  std::array<int, 2> frame_size{};
  Result result;
};

State& state() {
  static auto* const only = new State;
  return *only;
}

}  // namespace

EXPORTED(load_face_weights) int load_face_weights(int bytes) {
  const std::uint8_t* weights = buffered_bytes(bytes);
  auto detector = weights != nullptr ? HeadDetector::from({weights, weights + bytes}) : std::nullopt;
  if (!detector) {
    return -1;
  }
  state().tracker.emplace(std::move(*detector));
  state().viewer = {};
  return 0;
}

// Gives 1 if it sees a head, 0 if not, and -1 for a bad frame or before it has its weights.
EXPORTED(track_head) int track_head(int width, int height, int stride, double time_ms) {
  auto& [tracker, viewer, frame_size, result] = state();
  const std::uint8_t* pixels = frame_bytes(width, height, stride, rgba_bytes);
  if (pixels == nullptr || !tracker || !std::isfinite(time_ms)) {
    return -1;
  }
  // A phone that has been turned has its camera elsewhere.
  if (const std::array size{width, height}; std::exchange(frame_size, size) != size) {
    viewer.recentre();
  }
  const std::optional<HeadBox> head = tracker->track({pixels, width, height, stride}, time_ms / 1000);
  result =
      head ? Result{{}, eye_place(*head, width, height), head->middle, head->size(), head->roll()} : Result{};
  result.lean = viewer.lean(head ? std::optional(result.eye) : std::nullopt, time_ms / 1000);
  return head ? 1 : 0;
}

EXPORTED(head_result) const void* head_result() {
  static_assert(sizeof(Result) == 10 * sizeof(double));
  return &state().result;
}

EXPORTED(recentre_head) void recentre_head() {
  state().viewer.recentre();
}
