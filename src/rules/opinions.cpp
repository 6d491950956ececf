#include "rules/opinions.h"

#include "rules/dhg/machine.h"

namespace feltwork::rules {
namespace {

std::int64_t number_from(const dhg::Code& code, bool takes_player, const Game& game, world::Seat seat,
                         std::int64_t& steps) {
  const dhg::Value who = dhg::Value::object(player(game.tree(), seat));
  dhg::Machine machine{game.definition().program, game.tree(), seat, &steps};
  return machine.run(code, {&who, takes_player ? 1U : 0U}).number();
}

}  // namespace

std::optional<double> plausibility(const Game& guess, world::Seat guesser, std::int64_t& steps) {
  const dhg::GameFunction* hook = guess.definition().program.function(plausibility_hook.name);
  if (hook == nullptr) {
    return std::nullopt;
  }
  double product = 1;
  for (world::Seat seat = 0; seat < seat_count(guess.tree()); ++seat) {
    if (seat != guesser) {
      const std::int64_t weight = number_from(hook->code, !hook->parameters.empty(), guess, seat, steps);
      product *= static_cast<double>(std::max<std::int64_t>(weight, 0));
    }
  }
  return product;
}

std::int64_t evaluation(const Game& game, world::Seat seat, std::int64_t& steps) {
  return number_from(game.resting_node()->evaluation.value(), true, game, seat, steps);
}

}  // namespace feltwork::rules
