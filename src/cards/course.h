// How a deal has gone so far, read from one view of a game's tree into the terms of a search.
#pragma once

#include <vector>

#include "cards/position.h"
#include "world/tree.h"

namespace feltwork::cards {

// Renames cards as `TrickRules::straightened` does, and back.
class Straightening {
 public:
  explicit Straightening(const TrickRules& rules);

  const TrickRules& rules() const { return straight_rules_; }
  Card straight(Card card) const { return straight_[card.bit()]; }
  Card plain(Card card) const { return plain_[card.bit()]; }
  CardSet straight(CardSet cards) const { return renamed(cards, straight_); }
  CardSet plain(CardSet cards) const { return renamed(cards, plain_); }
  Hands straight(const Hands& hands) const { return renamed(hands, straight_); }
  Hands plain(const Hands& hands) const { return renamed(hands, plain_); }

 private:
  using Names = ByCard<Card>;

  static CardSet renamed(CardSet cards, const Names& names);
  static Hands renamed(Hands hands, const Names& names);

  TrickRules straight_rules_;
  Names straight_;
  Names plain_;
};

// Its cards are straightened.
struct Course {
  Straightening names;
  std::array<world::Seat, places> seats;
  Hands shown;              // at any time in the deal
  std::vector<Play> plays;  // by place, in order, up to any claim
  Position start;
  Position now;

  const TrickRules& rules() const { return names.rules(); }
  Place place_of(world::Seat seat) const;
  Hands played() const;
};

// The given seat has place 0. The game must have four seats in two teams.
Course course_of(const world::Tree& view, world::Seat first);

}  // namespace feltwork::cards
