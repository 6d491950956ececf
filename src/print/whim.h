// Chance for artwork. A seed gives the same picture on every machine, so that a print always matches the
// host's. C++ leaves the order of a call's arguments open, so only one of them may draw on it.
#pragma once

#include <numbers>

#include "print/canvas.h"
#include "rules/generator.h"

namespace feltwork::print {

constexpr double whole_turn = 2 * std::numbers::pi;

class Whim {
 public:
  explicit Whim(std::string_view seed) : generator_{seed} {}

  double between(double low, double high) {
    constexpr int steps = 1 << 20;
    return low + (high - low) * generator_.below(steps) / steps;
  }

  int count(int least, int most) { return least + static_cast<int>(generator_.below(most - least + 1)); }
  bool chance(double share) { return between(0, 1) < share; }
  Colour one_of(std::span<const Colour> colours) { return colours[generator_.below(colours.size())]; }

 private:
  rules::Generator generator_;
};

}  // namespace feltwork::print
