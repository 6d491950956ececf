// The browser's entry to markers and the mat. docs/markers.md describes it.
#include "vision/markers/mat.h"
#include "vision/markers/mat_tracker.h"
#include "vision/thumbnail.h"
#include "wasm/frame_buffer.h"
#include "wasm/pose_result.h"

namespace {

using namespace feltwork::vision;
using namespace feltwork::wasm;

struct State {
  MatTracker tracker;
  PoseResult result{.size_mm{mat_width_mm, mat_height_mm}};
  const Family* family = nullptr;
  std::optional<MarkerDetector> detector;
  std::vector<double> markers;
  Thumbnail thumbnail{};
};

State& state() {
  static auto* const only = new State;
  return *only;
}

}  // namespace

EXPORTED(track_mat) int track_mat(int width, int height, int stride, int pixel_bytes, double time_ms) {
  const GreyView frame = grey_frame(width, height, stride, pixel_bytes);
  if (frame.pixels == nullptr) {
    return -1;
  }
  const auto seen = state().tracker.track(frame, time_ms / 1000);
  if (!seen) {
    return 0;
  }
  PoseResult& result = state().result;
  result.place(seen->camera, seen->pose);
  result.parts = seen->markers;
  result.error_px = seen->fit.error_px;
  result.mirrored = seen->mirrored ? 1 : 0;
  return 1;
}

EXPORTED(mat_result) const void* mat_result() {
  return &state().result;
}

EXPORTED(reset_mat) void reset_mat() {
  state().tracker.reset();
}

EXPORTED(detect_markers) int detect_markers(int width, int height, int stride, int pixel_bytes, int family) {
  const GreyView frame = grey_frame(width, height, stride, pixel_bytes);
  if (frame.pixels == nullptr || family < 0 || family >= std::ssize(families())) {
    return -1;
  }
  if (state().family != &families()[family]) {
    state().family = &families()[family];
    state().detector.emplace(*state().family);
  }
  const std::vector<Marker> found = state().detector->detect(frame);
  std::vector<double>& numbers = state().markers;
  numbers.clear();
  for (const Marker& marker : found) {
    numbers.push_back(marker.id);
    for (const Point corner : marker.corners) {
      numbers.insert(numbers.end(), {corner.x, corner.y});
    }
  }
  return static_cast<int>(found.size());
}

EXPORTED(marker_results) const double* marker_results() {
  return state().markers.data();
}

EXPORTED(thumbnail) const std::uint8_t* thumbnail(int width, int height, int stride, int pixel_bytes) {
  const GreyView frame = grey_frame(width, height, stride, pixel_bytes);
  if (frame.pixels == nullptr) {
    return nullptr;
  }
  state().thumbnail = thumbnail_of(frame);
  return state().thumbnail.data();
}
