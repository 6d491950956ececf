#include "table/pace.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "rules/sample.h"

namespace feltwork::table {
namespace {

struct Pace {
  std::string_view name;
  int percent;
};

constexpr std::array paces{Pace{"instant", 0}, Pace{"quick", 50}, Pace{"normal", 100}, Pace{"slow", 200}};

constexpr double longer_ms_for_twice_the_choice = 200;
constexpr std::size_t widest_choice = 8;
constexpr std::size_t usual_choice = 3;
constexpr int most_dawdling_percent = 75;

// How many moves the bot has is a secret, so this counts those of a hand that an onlooker might imagine.
std::size_t seeming_choice(const State& state, world::Seat seat, rules::Generator& chance) {
  try {
    const rules::Actions offers = rules::sample(state.game.view(world::spectator), chance).actions(seat);
    const bool has_a_dial = !offers.empty() && !offers.back().ranges.empty();
    return has_a_dial ? widest_choice : std::clamp<std::size_t>(offers.size(), 1, widest_choice);
  } catch (const std::exception&) {
    // A maker's secret that has no domain cannot be imagined.
    return usual_choice;
  }
}

}  // namespace

bool is_pace(std::string_view name) {
  return std::ranges::count(paces, name, &Pace::name) > 0;
}

Millis paced(const State& state, Millis length) {
  return length * std::ranges::find(paces, state.settings().text("pace"_n), &Pace::name)->percent / 100;
}

Millis bot_pause(const State& state, world::Seat seat) {
  if (paced(state, shortest_bot_pause_ms) == 0) {
    return 0;
  }
  rules::Generator chance = state.generator_for("pause", seat);
  const Millis dawdling = chance.below(most_dawdling_percent + 1);
  const Millis weighing =
      std::lround(longer_ms_for_twice_the_choice * std::log2(seeming_choice(state, seat, chance)));
  return paced(state, (shortest_bot_pause_ms + weighing) * (100 + dawdling) / 100);
}

}  // namespace feltwork::table
