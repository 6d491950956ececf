// Information-set Monte Carlo search over a game's own rules.
#pragma once

#include "rules/game.h"

namespace feltwork::bots {

// The best move that the effort finds for a seat that the open prompt asks. It is given that seat's view.
rules::Advice search(const rules::Game& view, world::Seat seat, rules::Effort effort,
                     rules::Generator& generator);

}  // namespace feltwork::bots
