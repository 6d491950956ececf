// Players that see only a seat's view.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "rules/game.h"

namespace feltwork::bots {

enum class Level { random, beginner, easy, medium, strong };
constexpr std::array<std::string_view, 5> level_names{"random", "beginner", "easy", "medium", "strong"};

std::optional<Level> level_from(std::string_view name);

// The move of a bot in a seat that the open prompt asks. `easy` goes by each move's `worth`, or for a prompt
// in C++ by the game's own bot; with neither, it plays at random. `beginner` is `easy` with lapses. `strong`
// searches, `medium` does so briefly, and with their effort spent from the start both play as `easy`.
rules::Action choose(const rules::Game& game, world::Seat seat, Level level, rules::Generator& generator,
                     rules::Effort effort = {});

// The move of `strong`, and why.
rules::Advice advise(const rules::Game& game, world::Seat seat, rules::Generator& generator,
                     rules::Effort effort = {});

}  // namespace feltwork::bots
