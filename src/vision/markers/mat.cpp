#include "vision/markers/mat.h"

namespace feltwork::vision {
namespace {

// Printed mats outlive releases: a new layout needs new ids.
constexpr int columns = 6;
constexpr int rows = 4;
constexpr int first_id = 560;   // the low ids stay free for cards and props
constexpr double inset_mm = 9;  // from the mat's edge to the markers

constexpr auto ring = [] {
  std::array<MatMarker, 2 * (columns + rows) - 4> markers;
  constexpr double pitch_x = (mat_width_mm - 2 * inset_mm - mat_marker_mm) / (columns - 1);
  constexpr double pitch_y = (mat_height_mm - 2 * inset_mm - mat_marker_mm) / (rows - 1);
  int count = 0;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (row % (rows - 1) != 0 && column % (columns - 1) != 0) {
        continue;
      }
      const double left = -mat_width_mm / 2 + inset_mm + column * pitch_x;
      const double top = mat_height_mm / 2 - inset_mm - row * pitch_y;
      const double right = left + mat_marker_mm;
      const double bottom = top - mat_marker_mm;
      markers[count] = {first_id + count, {{{left, top}, {right, top}, {right, bottom}, {left, bottom}}}};
      ++count;
    }
  }
  return markers;
}();

}  // namespace

std::span<const MatMarker> mat_markers() {
  return ring;
}

}  // namespace feltwork::vision
