#include "pilotta/pilotta.h"

#include "cards/trick_bot.h"
#include "pilotta/steps.h"

namespace feltwork::pilotta {

void add_steps(rules::Builtins& builtins) {
  add_auction_steps(builtins);
  add_aloud_steps(builtins);
  add_play_steps(builtins);
  add_match_steps(builtins);
  add_bot(builtins);
  for (auto& [name, builtin] : builtins.steps) {
    if (name.starts_with("pilotta.")) {
      builtin.lacks = cards::lacks_partners;
    }
  }
}

}  // namespace feltwork::pilotta
