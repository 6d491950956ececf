// What a game knows of the real cards that a camera may see.
#pragma once

#include "surface/verdict.h"
#include "table/state.h"

namespace feltwork::table {

// The French faces of the game's decks.
surface::Faces french_faces(const world::Tree& game);

// Whether cameras should read cards by their indices.
bool wants_ordinary_cards(const State& state);

// From what everyone knows alone, so that nothing that follows from it can tell of a hidden hand.
surface::Expectation expectation(const State& state);

// The faces that the host knows and has not shown to everyone.
surface::Faces hidden_faces(const world::Tree& game);

}  // namespace feltwork::table
