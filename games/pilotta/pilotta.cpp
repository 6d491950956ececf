#include "pilotta/pilotta.h"

#include "pilotta/contract.h"
#include "pilotta/steps.h"
#include "rules/definition.h"

namespace feltwork::pilotta {
namespace {

std::string lacks(const rules::Definition& game) {
  const bool fits = game.min_seats == seats && game.max_seats == seats && game.teams == teams;
  return fits ? "" : "with four seats and two teams";
}

}  // namespace

void add_steps(rules::Builtins& builtins) {
  add_auction_steps(builtins);
  add_aloud_steps(builtins);
  add_play_steps(builtins);
  add_match_steps(builtins);
  add_bot(builtins);
  for (auto& [name, builtin] : builtins.steps) {
    if (name.starts_with("pilotta.")) {
      builtin.lacks = lacks;
    }
  }
}

}  // namespace feltwork::pilotta
