// Builds BlazeFace's weights into the library. CMakeLists.txt gives their path, in Google's npm package.
#include "vision/head/head_detector.h"

asm(".pushsection .rodata\n"
    "feltwork_face_weights: .incbin \"" FELTWORK_FACE_WEIGHTS
    "\"\n"
    "feltwork_face_weights_end:\n"
    ".popsection");

extern "C" [[gnu::visibility("hidden")]] const std::uint8_t feltwork_face_weights[],
    feltwork_face_weights_end[];

namespace feltwork::vision {

std::span<const std::uint8_t> bundled_face_weights() {
  return {feltwork_face_weights, feltwork_face_weights_end};
}

}  // namespace feltwork::vision
