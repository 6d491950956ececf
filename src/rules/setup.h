// Lays a game's objects on the table for a number of seats and a choice of house rules.
#pragma once

#include "rules/definition.h"

namespace feltwork::rules {

// The game's tree before its first flow runs, under the default house rules.
// Refuses a number of seats that the game does not take.
world::Tree set_up(const Definition& definition, int seats);

// Changes house rules, given as {name: value}. Refuses an unknown name or value.
void choose_options(world::Tree& game, const Definition& definition, const json::object& chosen);

}  // namespace feltwork::rules
