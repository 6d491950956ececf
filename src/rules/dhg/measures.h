// Choices that are measured and not dialled: how well gestures are drawn, and how hard a swing is.
#pragma once

#include "rules/action.h"
#include "rules/dhg/function.h"
#include "world/tree.h"

namespace feltwork::rules::dhg {

constexpr int best_measure = 100;
constexpr std::size_t longest_chain = 10;  // gestures

// What a bot, a clock or a plain button gives.
constexpr int fair_measure = 60;

bool has_gesture(const world::Tree& game, std::string_view name);

// As moves' choices, these give what forms::bounds does, and then what is measured.
Value gesture_bounds(Call call);
Value swing_bounds(Call call);

// The range that any of the three gives.
Range range_from(world::Name field, Values bounds);

}  // namespace feltwork::rules::dhg
