#include "vision/sketch/surroundings.h"

namespace feltwork::vision::sketch {
namespace {

// How many rows each cell is past the last bare one, going this way.
GreyImage distances(GreyView is_bare, int way) {
  GreyImage steps;
  steps.resize(is_bare.width, is_bare.height);
  const int first = way > 0 ? 0 : is_bare.height - 1;
  for (int y = first + way; y >= 0 && y < is_bare.height; y += way) {
    std::transform(is_bare.row(y), is_bare.row(y) + is_bare.width, steps.row(y - way), steps.row(y),
                   [](std::uint8_t bare, std::uint8_t before) { return bare != 0 ? 0 : before + 1; });
  }
  return steps;
}

}  // namespace

Surroundings::Surroundings(const Cells& cells, const GreyImage& is_bare, const Colour& white)
    : cells_(cells),
      is_bare_(is_bare.view()),
      white_(white),
      above_(distances(is_bare_, 1)),
      below_(distances(is_bare_, -1)) {}

Surroundings::Guess Surroundings::under(const CellRun& run, int x) const {
  Guess guess{{}, {UINT8_MAX, UINT8_MAX, UINT8_MAX}};
  float weight = 0;
  const auto add = [&](int column, int row) {
    if (column < 0 || column >= is_bare_.width || row < 0 || row >= is_bare_.height ||
        is_bare_.row(row)[column] == 0) {
      return;
    }
    const float nearness = 1.0F / static_cast<float>(std::abs(column - x) + std::abs(row - run.y));
    const Colour seen = cells_.at(column, row);
    for (int channel = 0; channel < 3; ++channel) {
      guess.likeliest[channel] += nearness * seen[channel];
      guess.darkest[channel] = std::min(guess.darkest[channel], seen[channel]);
    }
    weight += nearness;
  };
  add(run.begin - 1, run.y);
  add(run.end, run.y);
  add(x, run.y - above_.view().row(run.y)[x]);
  add(x, run.y + below_.view().row(run.y)[x]);
  if (weight == 0) {
    return {white_, white_};
  }
  for (float& level : guess.likeliest) {
    level /= weight;
  }
  return guess;
}

}  // namespace feltwork::vision::sketch
