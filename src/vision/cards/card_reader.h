// Reads French-suited playing cards of any make by their corner indices. docs/cards.md describes it.
#pragma once

#include "vision/cards/index.h"

namespace feltwork::vision {

// The bytes of cards.weights. The WebAssembly module lacks this, and is handed the file instead.
std::span<const std::uint8_t> bundled_card_weights();

class CardReader {
 public:
  CardReader() : CardReader(*from(bundled_card_weights())) {}

  // Nothing unless the bytes are the reader's three networks.
  static std::optional<CardReader> from(std::span<const std::uint8_t> weights);

  // Each physical card once, the surest first, down to a presence of 0.1. It keeps only memory between
  // frames.
  std::vector<SeenCard> read(ColourView frame);

 private:
  CardReader(Network finder, Network aligner, Network namer);

  Network finder_;
  Network aligner_;
  Network namer_;
  ColourPyramid pyramid_;
};

}  // namespace feltwork::vision
