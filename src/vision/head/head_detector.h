// Finds faces in one frame with BlazeFace. docs/window.md describes it.
#pragma once

#include "vision/head/cutting.h"
#include "vision/network/network.h"

namespace feltwork::vision {

// The bytes of BlazeFace's short-range model. The WebAssembly module lacks this, and is handed the file.
std::span<const std::uint8_t> bundled_face_weights();

// A frame's sides must be `HeadCutter::min_side_px` or more. It keeps only memory between frames.
class HeadDetector {
 public:
  // The ways to search a frame: 0 is all of it upright, and the others are turned or enlarged.
  static constexpr int sweeps = 8;

  HeadDetector() : HeadDetector(*from(bundled_face_weights())) {}

  // Nothing unless the bytes are such a model.
  static std::optional<HeadDetector> from(std::span<const std::uint8_t> weights);

  // What may be faces, the largest first. One run of the network.
  std::vector<HeadBox> suspects(ColourView frame, int sweep);

  // Looks closely where a face is expected, upright and in that face's own light. One run of the network.
  // A face that is `known` to have been there a moment ago needs less proof.
  std::optional<HeadBox> confirm(ColourView frame, const HeadBox& expected, bool known = false);

 private:
  struct Find {
    HeadBox box;
    double score = 0;  // from 0 to 1
  };

  explicit HeadDetector(Network network) : network_(std::move(network)) {}

  std::vector<Find> look(ColourView frame, const HeadBox& within, double metered);
  std::vector<Find> anchors_finds() const;

  Network network_;
  HeadCutter cutter_;
};

}  // namespace feltwork::vision
