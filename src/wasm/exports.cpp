// The browser's entry to vision: a C interface over one frame buffer. docs/markers.md describes it.
#include <algorithm>

#include "vision/luma.h"
#include "vision/markers/mat.h"
#include "vision/markers/mat_tracker.h"
#include "vision/thumbnail.h"

#ifdef __wasm__
#define EXPORTED(name) extern "C" __attribute__((export_name(#name)))
#else
#define EXPORTED(name) extern "C"
#endif

namespace {

using namespace feltwork::vision;

constexpr double near_mm = 10;
constexpr double far_mm = 10'000;
constexpr int rgba_bytes = 4;

using Matrix = std::array<double, 16>;  // by columns, as WebGL has them

// JavaScript reads this as a Float64Array.
struct Result {
  Matrix view;
  Matrix projection;
  double focal_px;
  Point principal_point;
  double markers;
  double error_px;
  double mirrored;
  double mat_width_mm;
  double mat_height_mm;
};

struct State {
  std::vector<std::uint8_t> frame;
  GreyImage grey;
  MatTracker tracker;
  Result result{.mat_width_mm = mat_width_mm, .mat_height_mm = mat_height_mm};
  const Family* family = nullptr;
  std::optional<MarkerDetector> detector;
  std::vector<double> markers;
  Thumbnail thumbnail{};
};

State& state() {
  static auto* const only = new State;
  return *only;
}

// The frame buffer as grey pixels; empty when the buffer does not hold such a frame.
GreyView grey_frame(int width, int height, int stride, int pixel_bytes) {
  const std::int64_t row_bytes = std::int64_t{width} * pixel_bytes;
  const bool fits = (pixel_bytes == 1 || pixel_bytes == rgba_bytes) && width > 0 && height > 0 &&
                    within_size_limit(width, height) && stride >= row_bytes &&
                    std::int64_t{stride} * (height - 1) + row_bytes <= std::ssize(state().frame);
  if (!fits) {
    return {};
  }
  if (pixel_bytes == 1) {
    return {state().frame.data(), width, height, stride};
  }
  state().grey.resize(width, height);
  luma_from_rgba(state().frame.data(), stride, state().grey);
  return state().grey.view();
}

// WebGL's camera has y up and looks along -z.
Matrix view_matrix(const Pose& pose) {
  Matrix matrix{};
  for (int row = 0; row < 3; ++row) {
    const double sign = row == 0 ? 1 : -1;
    for (int column = 0; column < 3; ++column) {
      matrix[4 * column + row] = sign * pose.rotation[3 * row + column];
    }
    matrix[12 + row] = sign * pose.translation[row];
  }
  matrix[15] = 1;
  return matrix;
}

Matrix projection_matrix(const Camera& camera) {
  Matrix matrix{};
  matrix[0] = 2 * camera.focal_px / camera.width;
  matrix[5] = 2 * camera.focal_px / camera.height;
  matrix[10] = (near_mm + far_mm) / (near_mm - far_mm);
  matrix[11] = -1;
  matrix[14] = 2 * near_mm * far_mm / (near_mm - far_mm);
  return matrix;
}

}  // namespace

EXPORTED(frame_buffer) std::uint8_t* frame_buffer(int bytes) {
  if (bytes <= 0 || bytes > rgba_bytes * max_pixels) {
    return nullptr;
  }
  state().frame.resize(bytes);
  return state().frame.data();
}

EXPORTED(track_mat) int track_mat(int width, int height, int stride, int pixel_bytes, double time_ms) {
  const GreyView frame = grey_frame(width, height, stride, pixel_bytes);
  if (frame.pixels == nullptr) {
    return -1;
  }
  const auto seen = state().tracker.track(frame, time_ms / 1000);
  if (!seen) {
    return 0;
  }
  Result& result = state().result;
  result.view = view_matrix(seen->pose);
  result.projection = projection_matrix(seen->camera);
  result.focal_px = seen->camera.focal_px;
  result.principal_point = seen->camera.principal_point();
  result.markers = seen->markers;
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
