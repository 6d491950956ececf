// The browser's entry to the sketch reader. docs/drawings.md describes it.
#include "vision/sketch/sketch_reader.h"
#include "wasm/frame_buffer.h"

namespace {

using namespace feltwork::vision;
using namespace feltwork::wasm;

struct State {
  SketchReader reader;
  ColourImage picture;
  std::vector<float> results;
};

State& state() {
  static auto* const only = new State;
  return *only;
}

void append_ring(std::vector<float>& numbers, std::span<const Point> ring) {
  numbers.push_back(ring.size());
  for (const Point point : ring) {
    numbers.insert(numbers.end(), {static_cast<float>(point.x), static_cast<float>(point.y)});
  }
}

int publish(const Drawing& drawing) {
  std::vector<float>& numbers = state().results;
  numbers.assign(1, static_cast<int>(drawing.verdict));
  append_ring(numbers, drawing.page);
  numbers.push_back(drawing.shapes.size());
  for (const DrawnShape& shape : drawing.shapes) {
    numbers.push_back(shape.is_fixed ? 1 : 0);
    numbers.push_back(shape.colour[0] << 16 | shape.colour[1] << 8 | shape.colour[2]);
    append_ring(numbers, shape.polygon.outline);
    numbers.push_back(shape.polygon.holes.size());
    for (const Ring& hole : shape.polygon.holes) {
      append_ring(numbers, hole);
    }
  }
  return static_cast<int>(numbers.size());
}

}  // namespace

// Corners that JavaScript leaves out arrive as NaN.
EXPORTED(read_sketch)
int read_sketch(int width, int height, int stride, double x0, double y0, double x1, double y1, double x2,
                double y2, double x3, double y3) {
  const std::uint8_t* pixels = frame_bytes(width, height, stride, rgba_bytes);
  if (pixels == nullptr) {
    return -1;
  }
  const Quad corners{{{x0, y0}, {x1, y1}, {x2, y2}, {x3, y3}}};
  return publish(state().reader.read({pixels, width, height, stride},
                                     std::isnan(x0) ? std::nullopt : std::optional(corners)));
}

EXPORTED(straighten_sketch) int straighten_sketch() {
  StraightDrawing straight = state().reader.straighten();
  state().picture = std::move(straight.picture);
  return publish(straight.drawing);
}

EXPORTED(sketch_results) const float* sketch_results() {
  return state().results.data();
}

EXPORTED(sketch_picture) const std::uint8_t* sketch_picture() {
  return state().picture.pixels.data();
}

EXPORTED(sketch_picture_width) int sketch_picture_width() {
  return state().picture.width;
}

EXPORTED(sketch_picture_height) int sketch_picture_height() {
  return state().picture.height;
}
