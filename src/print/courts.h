// The jack, queen and king, drawn to stand between a card's index and its marker.
#pragma once

#include "cards/card.h"
#include "print/artwork.h"

namespace feltwork::print {

// Both ways up, on a clear ground.
Artwork court_figure(cards::Card card);

}  // namespace feltwork::print
