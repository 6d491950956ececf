// Carrying a match that is under way over to new rules.
#pragma once

#include <variant>

#include "rules/game.h"

namespace feltwork::rules {

// Why new rules cannot take effect yet: a sentence for the table's owner.
struct Hindrance {
  std::string reason;
};

// The match under the new rules. Whatever they declare differently from the old ones is changed on the
// table: new objects and house rules appear, and a zone that was moved moves. What play has changed stays.
std::variant<Game, Hindrance> amend(const Game& game, const SharedDefinition& rules);

}  // namespace feltwork::rules
