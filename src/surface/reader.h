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
  bool is_sure = true;      // or else the face is only the likeliest
};

using Meanings = std::map<int, Meaning>;

// A seat that is asked, and what it may do.
struct Question {
  const world::Tree& game;
  world::Seat seat = 0;
  const rules::Actions& offers;
  bool takes_cards = false;  // the seat holds real ones
};

// A move, and the thing that makes it.
struct Choice {
  rules::Action action;
  int marker = 0;
  vision::Point place;
  double radians = 0;
  bool is_sure = true;
  std::string otherwise;         // if it is not sure: the face of a card that would be played but for it
  bool may_be_anothers = false;  // its face is plain, so a tap of another face is not about it
};

class Reader {
 public:
  // Spends the thing that gives the answer. Only what is on offer is believed, so cards that have been played
  // can be moved about freely. A card whose meaning or turn is not sure is chosen like any other but is not
  // spent, so it keeps its turn until it is sure, gone or tapped.
  std::optional<Choice> answer(const Question& question, Surface& surface, const Meanings& meanings,
                               Millis time);

  // Someone has said what a card is.
  void note_tap(int marker, const std::string& face, bool is_played, Surface& surface);

  // To be called as often as the surface is, whoever is asked.
  void watch(const Surface& surface, const vision::Quad& area, const Meanings& meanings, Millis time);

 private:
  struct Candidate {
    const Thing* thing;
    const rules::Action* action;
    vision::Point bearing;
    double score = 0;
  };

  std::optional<Choice> answer_by_card(std::vector<Candidate> cards, const Question& question,
                                       Surface& surface, const Meanings& meanings, Millis time);

  // Scores the cards, and drops those that are not going to settle.
  std::optional<Candidate> choose(std::vector<Candidate>& cards, const Question& question,
                                  const Surface& surface, Millis time) const;
  bool is_lifted(const Thing& thing, Millis time) const;
  bool is_left_lying(const Thing& thing, const std::string& face) const;
  void note_card(const Thing& thing, const std::string& face, bool is_played);
  void learn(const Candidate& card, world::Seat seat, const Meaning& meaning);

  Throwers throwers_;
  std::vector<double> sides_mm_;  // of the latest markers that lay on the table
  std::string shown_face_;        // of the last card that was read and not played
  vision::Point shown_at_;
  std::optional<int> doubted_;  // the marker of the last choice, if that was not sure
  Millis last_stop_ = 0;        // of the last card that was read
  int cards_in_sight_ = 0;
  bool has_been_cleared_ = true;  // since the last card was played
};

}  // namespace feltwork::surface
