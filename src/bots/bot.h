// Players that see only a seat's view.
#pragma once

#include <optional>
#include <string_view>

#include "rules/game.h"

namespace feltwork::bots {

enum class Level { random, easy };

std::optional<Level> level_from(std::string_view name);

// A game's own rules of thumb. It is given the seat's view, and picks one of the offers.
using Policy = rules::Action (*)(const world::Tree& view, world::Seat seat, const rules::Actions& offers);

// The move of a bot in a seat that the open prompt asks. With no policy, every level plays at random.
rules::Action choose(const rules::Game& game, world::Seat seat, Level level, Policy easy,
                     rules::Generator& generator);

}  // namespace feltwork::bots
