// Has a table watch a filmed deal, with players who answer its questions and put right what it gets wrong.
#pragma once

#include "tests/real/colour_film.h"

namespace feltwork::tests {

// Plays are written as "0:AS".
struct Reading {
  std::vector<std::string> played;
  std::vector<std::string> wrong;        // the plays in whose place another card was read, with no question
  std::vector<std::string> missed;       // those that had to be tapped, with no question
  std::vector<std::string> asked;        // those that a question offered
  std::vector<std::string> not_offered;  // and those that were asked about, and not offered
  int needless_questions = 0;            // while no card was waiting to be read
  bool was_trump_read = true;            // with no tap
  bool was_trump_wrong = false;
  std::vector<double> glow_ms;  // from each card's coming to rest, with the time taken to find it
};

// With the printed deck, on the mat.
Reading read_from_film(const RealDeal& deal, unsigned seed);

// With an ordinary deck, and a calibration by four taps.
Reading read_from_film(const RealDeal& deal, unsigned seed, DeckArt& deck, const Shoot& shoot);

}  // namespace feltwork::tests
