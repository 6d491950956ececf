// What a seat knows beyond the cards: what the others' words say of their hands, and what a deal is worth.
#pragma once

#include "cards/course.h"
#include "pilotta/calls.h"
#include "pilotta/scoring.h"

namespace feltwork::pilotta {

// The seat has place 0, and cards are not straightened.
class Outlook {
 public:
  using Declared = std::array<Declarations, seats>;  // by place

  Outlook(const world::Tree& view, const cards::Course& course);

  world::Seat seat_at(cards::Place place) const { return (seat_ + place) % seats; }
  cards::Place place_of(world::Seat seat) const { return (seat + seats - seat_) % seats; }

  Declarations declarations_in(cards::CardSet dealt) const { return find_declarations(dealt, shares_cards_); }
  Declared declarations_in(const cards::Hands& dealt) const;

  // By its bids, and by what it has announced and shown.
  double likelihood(cards::Place place, cards::CardSet dealt) const;

  // All of a deal but its tricks and its contract.
  Deal deal_with(cards::Suit trump, const cards::Hands& dealt, const Declared& declared) const;

  Score score_of(Deal deal, const cards::Takings& ours) const;

  // Chiefly the chance of winning the match once this is written.
  double worth(const ByTeam& written) const;

 private:
  struct Words {
    std::vector<std::pair<Auction, Call>> calls;
    bool has_declared = false;  // it would have by now, whatever it held
    int announced = 0;          // and not yet shown
    cards::CardSet shown;
  };

  world::Seat seat_;
  bool shares_cards_;
  bool must_show_;
  bool multiplies_bid_only_;
  int target_;
  ByTeam totals_{};
  int card_points_;
  std::optional<Contract> contract_;
  std::optional<ByTeam> declarations_;  // once they are settled
  std::array<Words, seats> words_;      // by place
};

}  // namespace feltwork::pilotta
