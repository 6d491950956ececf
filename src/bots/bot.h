// Players that see only a seat's view.
#pragma once

#include <optional>
#include <string_view>

#include "rules/game.h"

namespace feltwork::bots {

enum class Level { random, easy };

std::optional<Level> level_from(std::string_view name);

// The move of a bot in a seat that the open prompt asks. `easy` goes by each move's `worth`, or for a
// prompt in C++ by the game's own bot. With neither, it plays at random.
rules::Action choose(const rules::Game& game, world::Seat seat, Level level, rules::Generator& generator);

}  // namespace feltwork::bots
