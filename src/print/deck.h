// Cards that a camera can read, as a PDF. Safe to call from any thread.
#pragma once

#include <optional>
#include <vector>

#include "cards/card.h"
#include "print/paper.h"

namespace feltwork::print {

struct DeckCard {
  int marker = 0;
  std::optional<cards::Card> french;  // if it is an ordinary playing card
  std::string name;
  std::string help;
  std::string art;   // a key of the deck's pictures, or empty
  std::string back;  // the same
};

struct Deck {
  std::string title;
  std::vector<DeckCard> cards;
  std::map<std::string, std::string> pictures;  // each file's bytes, by its path in the game
};

enum class Sides { faces, faces_and_backs };

// Throws a std::invalid_argument that names a picture which cannot be drawn.
std::string deck_pdf(const Deck& deck, Paper paper, Sides sides = Sides::faces);

}  // namespace feltwork::print
