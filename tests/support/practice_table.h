// A table with no store, sockets or real time: inputs go straight to table::advance.
#pragma once

#include <string>
#include <vector>

#include "bots/bot.h"
#include "table/agenda.h"
#include "table/record.h"

namespace feltwork::tests {

// The checkout's games.
const table::Catalog& catalog();

// The `error` with which this is refused, or "" if it is not.
std::string refusal_of(const std::function<void()>& attempt);

class PracticeTable {
 public:
  static constexpr const char* owner = "owner";

  explicit PracticeTable(const json::object& request = {{"game", "pilotta"}},
                         const std::string& seed = "seed", const table::Catalog& games = catalog());

  // The actor of the nth person to join.
  static std::string person(int nth) { return "person " + std::to_string(nth); }

  // Seats this many people, and starts. The first prompt to chance is still open.
  void start_with(int people);

  // Seats guests, who have no phones, in these seats, and starts.
  void start_with_guests(world::Seats seats);

  void take(table::Input input);
  void keep(const table::Input& input, table::Outcome outcome);
  void command(const std::string& actor, const std::string& kind, json::object body = {});
  void act(world::Seat seat, const rules::Action& action);

  // Does what the table would do next by itself, moving its clock on. False if there is nothing.
  bool tick();

  // Ticks until a person is asked, or the match is over.
  void settle();

  // The input for the next step of the match, with a bot of this level choosing for the people.
  table::Input next_input(bots::Level level, rules::Generator& whim) const;

  const rules::Game& game() const { return state.game; }
  world::Seat asked() const;
  bool told(world::Name kind) const;

  table::State state;
  std::vector<std::string> records;
  world::Events events;  // of the last input
  table::Millis time = 1'000'000;

 private:
  const table::Catalog* games_;
};

}  // namespace feltwork::tests
