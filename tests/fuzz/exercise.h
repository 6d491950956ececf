// Reads any text as a game, and plays it if it can be played. Only faults and refusals may come of that.
#pragma once

#include "bots/simulation.h"
#include "rules/setup.h"
#include "tests/support/practice_table.h"
#include "world/view.h"

namespace feltwork::tests {

// Gives how many steps were played, or nothing if the game has errors.
inline std::optional<int> exercise(const rules::Files& files, int most_steps) {
  const rules::Verdict verdict = rules::check_definition(files, catalog().builtins);
  for (const rules::Problem& problem : verdict.problems) {
    json::parse(world::json_text(world::Value{to_text(problem)}));  // a client gets it, so it must be UTF-8
  }
  if (!verdict.definition) {
    return std::nullopt;
  }
  int steps = 0;
  try {
    const int seats = verdict.definition->min_seats;
    rules::Game game{verdict.definition, rules::set_up(*verdict.definition, seats)};
    rules::Generator generator{"fuzz"};
    world::Events events;
    game.start({&events, &generator});
    for (; steps < most_steps && !game.result(); ++steps) {
      const rules::Game seen = game.view(steps % seats);
      seen.obstacles(steps % seats);
      seen.asides(steps % seats);
      seen.orders();
      bots::step(game, bots::Players(seats, steps % 3 == 0 ? bots::Level::random : bots::Level::easy),
                 generator, {&events, &generator});
    }
    world::to_json(game.tree(), world::spectator);
    world::to_json(world::view(events, world::spectator));
  } catch (const rules::Fault&) {
    return steps;
  } catch (const rules::Refusal&) {
    return steps;
  }
  return steps;
}

}  // namespace feltwork::tests
