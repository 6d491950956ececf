// The terms of a match that is a study.
#pragma once

#include "table/state.h"

namespace feltwork::table {

// Null if the match is none.
const world::Node* study_of(const State& state);

bool has_fixed_deals(const State& state);

// Whether a kind of device, such as "wand", may answer.
bool allows_device(const State& state, std::string_view kind);

}  // namespace feltwork::table
