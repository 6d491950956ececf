#include "pieces/dice.h"

#include <stdexcept>

namespace feltwork::pieces {

void check_die(world::Tree& game, world::NodeId die) {
  constexpr int most_sides = 1000;
  if (const std::int64_t sides = game[die].integer("sides"_n); sides < 2 || sides > most_sides) {
    throw std::invalid_argument{"a die has from 2 to " + std::to_string(most_sides) + " sides"};
  }
}

void roll(const rules::Stage& stage, std::span<const world::NodeId> dice, rules::Generator& generator) {
  std::string pieces;
  for (const world::NodeId die : dice) {
    check_die(stage.tree, die);
    stage.tree.set(die, "pips"_n, 1 + generator.below(stage.tree[die].count("sides"_n)));
    pieces += (pieces.empty() ? "" : " ") + std::to_string(die);
  }
  if (!dice.empty()) {
    stage.tell("rolled"_n, {{"pieces"_n, pieces}});
  }
}

}  // namespace feltwork::pieces
