// The browser's entry to the card reader. docs/cards.md describes it.
#include "vision/cards/card_reader.h"
#include "wasm/frame_buffer.h"
#include "wasm/taught_exports.h"

namespace {

using namespace feltwork::vision;
using namespace feltwork::wasm;

constexpr std::size_t most_anchors = 4;

struct State {
  std::optional<CardReader> reader;
  std::vector<float> results;
};

State& state() {
  static auto* const only = new State;
  return *only;
}

void append(std::vector<float>& numbers, std::span<const Point> points) {
  for (const Point point : points) {
    numbers.insert(numbers.end(), {static_cast<float>(point.x), static_cast<float>(point.y)});
  }
}

}  // namespace

EXPORTED(load_card_weights) int load_card_weights(int bytes) {
  const std::uint8_t* weights = buffered_bytes(bytes);
  state().reader = weights != nullptr ? CardReader::from({weights, weights + bytes}) : std::nullopt;
  return state().reader ? 0 : -1;
}

EXPORTED(read_cards) int read_cards(int width, int height, int stride) {
  const std::uint8_t* pixels = frame_bytes(width, height, stride, rgba_bytes);
  if (pixels == nullptr || !state().reader) {
    return -1;
  }
  const ColourView frame{pixels, width, height, stride};
  std::vector<SeenCard> cards = merge_cards(taught_deck().read(frame), state().reader->read(frame));
  std::vector<float>& numbers = state().results;
  numbers.clear();
  for (SeenCard& card : cards) {
    numbers.insert(numbers.end(), card.chances.begin(), card.chances.end());
    append(numbers, card.corners);
    numbers.push_back(std::min(card.anchors.size(), most_anchors));
    card.anchors.resize(most_anchors);
    append(numbers, card.anchors);
  }
  return static_cast<int>(cards.size());
}

EXPORTED(card_results) const float* card_results() {
  return state().results.data();
}
