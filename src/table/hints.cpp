#include "table/hints.h"

#include "bots/bot.h"
#include "cards/real.h"
#include "table/fields.h"

namespace feltwork::table {

using rules::Refusal;

namespace {

constexpr Millis longest_wait_ms = 1000;

void require_hint(const State& state, world::Seat seat) {
  if (!state.settings().has("hints"_n)) {
    throw Refusal{"not_allowed", "This table plays without hints."};
  }
  if (state.game.definition().has_object("arena") ||
      world::includes(cards::real_seats(state.game.tree()), seat)) {
    throw Refusal{"not_allowed", "There are no hints in an arena, or for a hand of real cards."};
  }
  state.require_in_play();
  if (const rules::Prompt prompt = state.game.prompt().value();
      prompt.is_physical || !world::includes(prompt.seats, seat)) {
    throw Refusal{"not_your_turn", "This seat is not asked to move."};
  }
}

json::object hint_for(const State& state, world::Seat seat, rules::Effort effort) {
  rules::Generator whim = state.generator_for("hint", seat);
  rules::Advice advice = bots::advise(state.game, seat, whim, effort);
  advice.action.ranges.clear();
  return {{"action", world::to_json(advice.action, state.prompt_number())},
          {"reason", as_object(advice.reason)}};
}

}  // namespace

void Hints::ask(const State& state, std::string_view actor, Reply reply) {
  const world::Seat seat = state.own_seat(actor);
  require_hint(state, seat);
  Given& given = latest_[seat];
  if (!given.answer || given.prompt != state.prompt_number() || given.game != state.game.tree()) {
    given = {state.prompt_number(), state.game.tree(), std::make_shared<SlowAnswer>()};
  }
  const auto work = [state, seat](rules::Effort effort) { return hint_for(state, seat, effort); };
  if (Search search = given.answer->ask(loop_, state, work, std::move(reply))) {
    loop_.search(now() + longest_wait_ms, std::move(search));
  }
}

}  // namespace feltwork::table
