// The browser's entry to hands and unmarked things. docs/foreground.md describes it.
#include "vision/foreground/foreground.h"
#include "wasm/frame_buffer.h"

namespace {

using namespace feltwork::vision;
using namespace feltwork::wasm;

Foreground& foreground() {
  static auto* const only = new Foreground;
  return *only;
}

const std::vector<Point>* outline_at(int index) {
  const auto& outlines = foreground().outlines();
  return index >= 0 && index < std::ssize(outlines) ? &outlines[index] : nullptr;
}

}  // namespace

EXPORTED(watch_foreground)
int watch_foreground(int width, int height, int stride, int pixel_bytes, double time_ms) {
  const GreyView frame = grey_frame(width, height, stride, pixel_bytes);
  if (frame.pixels == nullptr) {
    return -1;
  }
  foreground().watch(frame, time_ms / 1000);
  return static_cast<int>(foreground().outlines().size());
}

EXPORTED(foreground_outline) const void* foreground_outline(int index) {
  static_assert(sizeof(Point) == 2 * sizeof(double));
  const std::vector<Point>* outline = outline_at(index);
  return outline == nullptr ? nullptr : outline->data();
}

EXPORTED(foreground_outline_points) int foreground_outline_points(int index) {
  const std::vector<Point>* outline = outline_at(index);
  return outline == nullptr ? 0 : static_cast<int>(outline->size());
}

EXPORTED(foreground_mask) const std::uint8_t* foreground_mask() {
  return foreground().mask().pixels;
}

EXPORTED(foreground_mask_width) int foreground_mask_width() {
  return foreground().mask().width;
}

EXPORTED(foreground_mask_height) int foreground_mask_height() {
  return foreground().mask().height;
}

EXPORTED(reset_foreground) void reset_foreground() {
  foreground().reset();
}
