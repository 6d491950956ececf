// Reads the shapes of a pen drawing from a photo or a camera's frame. docs/drawings.md tells how.
#pragma once

#include <memory>
#include <optional>

#include "vision/colour.h"
#include "vision/sketch/drawing.h"

namespace feltwork::vision {

// A drawing as it would look from straight above.
struct StraightDrawing {
  static constexpr int most_side_px = 1024;

  Drawing drawing;      // in the picture's pixels
  ColourImage picture;  // the shapes' ink on white, opaque
};

// It keeps its memory from frame to frame, and nothing else.
class SketchReader {
 public:
  SketchReader();
  ~SketchReader();

  // In the frame's pixels. The page's corners may be given, clockwise from its top left; then all within them
  // is taken for paper. A frame with a side under 64 pixels, or corners that are not convex, have no page.
  const Drawing& read(ColourView frame, const std::optional<Quad>& corners = {});

  // Of the last frame read, which need not exist any longer.
  StraightDrawing straighten() const;

 private:
  struct Work;

  std::unique_ptr<Work> work_;
};

}  // namespace feltwork::vision
