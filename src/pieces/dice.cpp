#include "pieces/dice.h"

#include <stdexcept>

#include "cards/zone.h"

namespace feltwork::pieces {

void check_die(world::Tree& game, world::NodeId die) {
  constexpr int most_sides = 1000;
  if (const std::int64_t sides = game[die].integer("sides"_n); sides < 2 || sides > most_sides) {
    throw std::invalid_argument{"a die has from 2 to " + std::to_string(most_sides) + " sides"};
  }
}

void turn_up(world::Tree& game, world::NodeId die, std::int64_t pips) {
  game.set(die, "pips"_n, pips);
  cards::cover(game, die);
}

void sample_pips(world::Tree& game, rules::Generator& generator) {
  for (const world::NodeId id : game.with_secrets()) {
    if (const world::Attribute* pips = game[id].find("pips"_n); pips != nullptr && !pips->value.known()) {
      game.set(id, "pips"_n, 1 + generator.below(std::max(game[id].count("sides"_n), 1)), pips->audience);
    }
  }
}

void roll(const rules::Stage& stage, std::span<const world::NodeId> dice, rules::Generator& generator,
          rules::Thrown* thrown) {
  std::string pieces;
  for (const world::NodeId die : dice) {
    if (stage.tree[die].integer("held"_n) != 0) {
      continue;
    }
    check_die(stage.tree, die);
    const std::int64_t drawn = 1 + generator.below(stage.tree[die].count("sides"_n));
    const auto real = thrown != nullptr ? thrown->extract(die) : rules::Thrown::node_type{};
    turn_up(stage.tree, die, real ? real.mapped() : drawn);
    pieces += (pieces.empty() ? "" : " ") + std::to_string(die);
  }
  if (!pieces.empty()) {
    stage.tell("rolled"_n, {{"pieces"_n, pieces}});
  }
}

}  // namespace feltwork::pieces
