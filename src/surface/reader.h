// Turns what has settled on the table into an answer to the open prompt, as a tap would give.
#pragma once

#include <map>

#include "rules/action.h"
#include "surface/throwers.h"
#include "world/tree.h"

namespace feltwork::surface {

// What a marker stands for: a card's face, or a piece.
struct Meaning {
  std::string face;
  world::NodeId piece = 0;
  bool is_printed = false;  // it lies where a printed card has it
};

using Meanings = std::map<int, Meaning>;

// A seat that is asked, and what it may do.
struct Question {
  const world::Tree& game;
  world::Seat seat = 0;
  const rules::Actions& offers;
  bool takes_cards = false;  // the seat holds real ones
};

class Reader {
 public:
  // Spends the thing that gives the answer. Only what is on offer is believed, so cards that have been played
  // can be moved about freely.
  std::optional<rules::Action> answer(const Question& question, Surface& surface, const Meanings& meanings,
                                      Millis time);

  // To be called as often as the surface is, whoever is asked.
  void watch(const Surface& surface, const vision::Quad& area, const Meanings& meanings, Millis time);

 private:
  struct Candidate {
    const Thing* thing;
    const rules::Action* action;
    vision::Point bearing;
  };

  std::optional<Candidate> choose(std::vector<Candidate> cards, const Question& question,
                                  const Surface& surface, Millis time) const;
  bool is_lifted(const Thing& thing, Millis time) const;
  bool is_left_lying(const Thing& thing) const;
  void learn(const Candidate& card, world::Seat seat, bool is_printed, Millis time);

  Throwers throwers_;
  std::vector<double> sides_mm_;   // of the latest markers that lay on the table
  std::optional<Sighting> shown_;  // the last card that was read and not played
  Millis last_read_ = 0;
  int cards_in_sight_ = 0;
  bool has_been_cleared_ = true;  // since the last card was played
};

}  // namespace feltwork::surface
