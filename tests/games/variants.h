// Every bundled game, and the tables at which it is tried.
#pragma once

#include <gtest/gtest.h>

#include "tests/support/practice_table.h"

namespace feltwork::tests {

inline std::vector<std::string> game_ids() {
  std::vector<std::string> ids;
  for (const auto& [id, listing] : catalog().games) {
    ids.push_back(id);
  }
  return ids;
}

// How many short matches take as long as one of this game's. The tests play that many times fewer.
inline int length_of(const std::string& id) {
  return id == "caves" ? 25 : id == "counter" || id == "window" ? 10 : id == "sueca" ? 4 : 1;
}

// Round 0 has the default house rules; later rounds draw them, and the number of seats, at random.
inline json::object variant(const std::string& id, int round) {
  const rules::Definition& game = *catalog().games.at(id).definition;
  rules::Generator generator{"variant " + std::to_string(round)};
  json::object options;
  for (const rules::Option& option : game.options) {
    // Real cards take a table of their own, in tests/real.
    const bool changed = round > 0 && option.name != "real_cards"_n && generator.below(2) == 0;
    options[option.name.text()] =
        changed ? option.choices[generator.below(option.choices.size())] : option.standard;
  }
  return {{"game", id},
          {"options", options},
          {"seats", game.min_seats + round % (game.max_seats - game.min_seats + 1)}};
}

// Random players reach the odd corners of a game, and sensible ones its long stretches.
inline bots::Level level_for(int round) {
  return round % 2 == 0 ? bots::Level::easy : bots::Level::random;
}

inline PracticeTable table_of_people(const std::string& id, int round,
                                     const table::Catalog& games = catalog()) {
  PracticeTable table{variant(id, round), "round " + std::to_string(round), games};
  table.start_with(table.state.seat_count());
  return table;
}

}  // namespace feltwork::tests
