#include "vision/cards/card_reader.h"

// The assembler takes the file as it is, which costs no time. CMakeLists.txt gives its path.
asm(".pushsection .rodata\n"
    "feltwork_card_weights: .incbin \"" FELTWORK_CARD_WEIGHTS
    "\"\n"
    "feltwork_card_weights_end:\n"
    ".popsection");

extern "C" [[gnu::visibility("hidden")]] const std::uint8_t feltwork_card_weights[],
    feltwork_card_weights_end[];

namespace feltwork::vision {

std::span<const std::uint8_t> bundled_card_weights() {
  return {feltwork_card_weights, feltwork_card_weights_end};
}

}  // namespace feltwork::vision
