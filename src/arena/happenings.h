// What the arena tells the rules. Only these are journaled, so a replay needs no physics.
//
// A happening is an action with the arena's `clock`, and one of these verbs:
//   enter, leave {zone, body}    hit {body, other, speed}    shot {body, shooter}    rested
//   place {as `place` in placing.h takes}    away, remove {body}    tick, which only tells the time
//   goal {resets, as the page then had}    drawn
#pragma once

#include "rules/game.h"

namespace feltwork::arena {

// Calls the game's hook, and ends a <wait> whose time is up. One about a body that has gone only tells the
// time.
void hear(rules::Game& game, const rules::Action& happening, const rules::Surroundings& around);

// When the rules next need to be told the time, in ms on the arena's clock: at once if a wait has begun or
// ended since they last were, and else when its time is up.
std::optional<std::int64_t> time_to_tell(const rules::Game& game);

// Something that could happen, drawn at random, to play a <wait> with no physics.
rules::Action imagine(const rules::Game& game, rules::Generator& generator);

}  // namespace feltwork::arena
