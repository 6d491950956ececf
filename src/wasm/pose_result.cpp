#include "wasm/pose_result.h"

namespace feltwork::wasm {
namespace {

using vision::Camera;
using vision::Pose;

constexpr double near_mm = 10;
constexpr double far_mm = 10'000;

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

void PoseResult::place(const Camera& camera, const Pose& pose) {
  view = view_matrix(pose);
  projection = projection_matrix(camera);
  focal_px = camera.focal_px;
  principal_point = camera.principal_point();
}

}  // namespace feltwork::wasm
