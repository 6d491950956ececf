// Labelled markers to cut out and stick on things that one already owns. Safe to call from any thread.
#pragma once

#include "print/deck.h"

namespace feltwork::print {

// Two for each card. One that lies flush with a card's top and right edges is where a printed card has it.
std::string stickers_pdf(const Deck& deck, Paper paper);

constexpr int most_numbered_props = 100;  // the ids after theirs mean something to an arena
constexpr int smallest_prop_mm = 8;
constexpr int largest_prop_mm = 100;

struct Props {
  int count = 48;    // up to most_numbered_props
  int side_mm = 22;  // of the black square
};

// For pawns and other pieces, each labelled with its marker's id.
std::string props_pdf(const Props& props, Paper paper);

}  // namespace feltwork::print
