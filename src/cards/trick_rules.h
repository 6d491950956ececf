// Which card may be played to a trick, and who takes it. Steps, bots and the solver all ask here.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "cards/card.h"
#include "world/seats.h"

namespace feltwork::cards {

// The order and worth of the ranks in one suit.
struct Ranking {
  std::array<std::uint16_t, rank_count> above{};  // for each rank, the bits of those that beat it
  std::array<std::uint8_t, rank_count> points{};
};

// Reads ranks from the highest down, each with its points if any: "A:11 10:10 K:4 9".
// Those that are left out rank below them all.
Ranking ranking_from(std::string_view text);

struct Play {
  world::Seat seat = 0;
  Card card;
};

struct Trick {
  int size = 0;
  Suit led = Suit::spades;  // these two mean nothing while the trick is empty
  Play best;
  int points = 0;
};

enum class Duty { follow_suit, trump, overtrump };

class TrickRules {
 public:
  // `most` is the heaviest duty that the game lays on a player.
  TrickRules(const Ranking& plain, const Ranking& trumps, std::optional<Suit> trump, Duty most);

  CardSet trumps() const { return trumps_; }
  int points(Card card) const { return points_[card.bit()]; }
  int points(CardSet cards) const;

  // The cards that would take a trick from this one, and those of them that are of its suit.
  CardSet beating(Card card) const { return beating_[card.bit()]; }
  CardSet above(Card card) const { return beating(card) & card.suit(); }

  // The ends of a set, which must not be empty, by rank within the suit.
  Card lowest(CardSet cards) const;
  Card highest(CardSet cards) const;

  CardSet legal(CardSet hand, const Trick& trick) const {
    const auto [first, second, third] = debts(trick);
    return or_else(hand & first, or_else(hand & second, or_else(hand & third, hand)));
  }

  // The same rules for cards that are renamed by `straightened`, so that in each suit the ace is best, then
  // the king, and so on. Ranks that a ranking leaves out keep their usual order, below the rest.
  TrickRules straightened() const;
  Card straightened(Card card) const;

  TrickRules without_points() const;

  // The cards that a player cannot hold if this card is a legal play.
  CardSet denied_by(Card card, const Trick& trick) const {
    const auto [first, second, third] = debts(trick);
    const auto unless_paid = [&](CardSet owed, CardSet later) { return when(!owed.has(card), owed | later); };
    return unless_paid(first, unless_paid(second, unless_paid(third, {})));
  }

  // The duty that an illegal card breaks.
  Duty broken_by(Card card, CardSet hand, const Trick& trick) const;

  Trick after(Trick trick, Play play) const {
    if (trick.size == 0) {
      trick.led = play.card.suit();
    }
    const bool is_best = trick.size == 0 || beating(trick.best.card).has(play.card);
    trick.best = {is_best ? play.seat : trick.best.seat, is_best ? play.card : trick.best.card};
    trick.points += points(play.card);
    ++trick.size;
    return trick;
  }

 private:
  // A player must play from the first of these sets that meets the hand.
  std::array<CardSet, 3> debts(const Trick& trick) const {
    if (trick.size == 0) {
      return {};
    }
    const CardSet led{trick.led};
    return {led - trumps_, beating(trick.best.card) & owed_over_the_best_, owed_when_void_ | led};
  }

  CardSet trumps_;
  CardSet owed_when_void_;      // the trumps, or nothing
  CardSet owed_over_the_best_;  // likewise
  ByCard<CardSet> beating_;
  ByCard<std::uint8_t> points_{};
};

}  // namespace feltwork::cards
