#include "pilotta/pilotta.h"

#include "pilotta/steps.h"

namespace feltwork::pilotta {

void add_steps(rules::Builtins& builtins) {
  add_auction_steps(builtins);
  add_aloud_steps(builtins);
  add_play_steps(builtins);
  add_match_steps(builtins);
  add_bot(builtins);
}

}  // namespace feltwork::pilotta
