// Tells which indices are corners of the same card, and where each card lies.
#pragma once

#include <span>

#include "vision/cards/index.h"

namespace feltwork::vision {

// Two cards with the same face, as a double deck has, stay two. The surest comes first.
std::vector<SeenCard> join_indices(std::span<const Index> indices);

}  // namespace feltwork::vision
