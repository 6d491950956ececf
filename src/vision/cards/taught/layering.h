// Decides which cards lie on which, and names each by the part of it that surely shows.
#pragma once

#include "vision/cards/taught/fitting.h"

namespace feltwork::vision::taught {

// Takes the matches in the order of the search.
std::vector<SeenCard> cards_of(const std::vector<Match>& matches, const Fitter& fitter, const Box& frame);

void sort_surest_first(std::vector<SeenCard>& cards);

}  // namespace feltwork::vision::taught
