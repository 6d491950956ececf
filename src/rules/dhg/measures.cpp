#include "rules/dhg/measures.h"

#include "rules/dhg/machine.h"

namespace feltwork::rules::dhg {
namespace {

constexpr std::int64_t usual_ms_for_a_gesture = 4000;
constexpr std::int64_t longest_chain_ms = 120'000;

Value outside_a_choice(Call call) {
  call.fail("this is measured as a move is made", R"(Make it one of the move's choices: POWER="[SWING]".)");
}

constexpr Function functions[] = {
    {"GESTURES", "names:list within:integer?", Type::list, outside_a_choice,
     "As a move's choice: how well the player draws these <gesture>s in a row, from 0 to 100. They have so "
     "many milliseconds, or 4,000 for each."},
    {"SWING", "", Type::list, outside_a_choice,
     "As a move's choice: how hard the player swings a wand, from 0 to 100."},
};

}  // namespace

Group measure_functions() {
  return {"Measurements", functions};
}

bool has_gesture(const world::Tree& game, std::string_view name) {
  const std::optional<world::Name> known = world::Name::find(name);
  return known && !known->empty() && game.find_child(world::root, {"gesture"_n, *known});
}

Value gesture_bounds(Call call) {
  const Values names = call.list(0);
  if (names.empty() || names.size() > longest_chain) {
    call.fail("GESTURES takes from 1 to " + std::to_string(longest_chain) + " names");
  }
  std::string chain;
  for (const Value item : names) {
    const std::string_view name = call.as_text(item);
    if (!has_gesture(call.tree(), name)) {
      call.fail(call.describe(item) + " is not a gesture", "Add a <gesture> of that name to the objects.");
    }
    chain.append(chain.empty() ? "" : " ").append(name);
  }
  const std::int64_t within = call.count() > 1 ? call.integer(1) : std::ssize(names) * usual_ms_for_a_gesture;
  if (within < 1 || within > longest_chain_ms) {
    call.argument(1).fail("gestures can be given from 1 to 120,000 milliseconds");
  }
  return call.make_list(Items{0, best_measure, 1, within, call.make_text(chain)});
}

Value swing_bounds(Call call) {
  return call.make_list(Items{0, best_measure, 1, 0});
}

Range range_from(world::Name field, Values bounds) {
  const auto bound = [&](std::size_t place) { return static_cast<int>(bounds[place].number()); };
  Range range{field, bound(0), bound(1), bound(2)};
  if (bounds.size() > 4) {
    range.by = Range::By::gestures;
    range.within_ms = bound(3);
    range.gestures = bounds[4].text();
  } else if (bounds.size() > 3) {
    range.by = Range::By::swing;
  }
  return range;
}

}  // namespace feltwork::rules::dhg
