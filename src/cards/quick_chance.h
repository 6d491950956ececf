// Chance for searches, which need a number for every card that they try and have nothing to keep secret.
#pragma once

#include <cstdint>
#include <random>

#include "rules/generator.h"

namespace feltwork::cards {

class QuickChance {
 public:
  explicit QuickChance(rules::Generator& generator) : engine_{generator.below(~std::uint32_t{0})} {}

  int below(int bound) { return static_cast<int>(next() * static_cast<std::uint32_t>(bound) >> word_bits); }
  double fraction() { return static_cast<double>(next()) / (std::uint64_t{1} << word_bits); }

 private:
  static constexpr int word_bits = 32;

  // The low bits of such an engine are poor.
  std::uint64_t next() { return engine_() >> word_bits; }

  // Knuth's constants for MMIX.
  std::linear_congruential_engine<std::uint64_t, 6364136223846793005, 1442695040888963407, 0> engine_;
};

}  // namespace feltwork::cards
