// The module's one taught deck, for the exports that read cards.
#pragma once

#include "vision/cards/taught_deck.h"

namespace feltwork::wasm {

// Empty until it is taught or loaded.
vision::TaughtDeck& taught_deck();

}  // namespace feltwork::wasm
