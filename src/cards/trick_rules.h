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
  TrickRules(const Ranking& plain, const Ranking& trumps, std::optional<Suit> trump, Duty most)
      : plain_{plain}, trump_ranking_{trumps}, trumps_{trump ? CardSet{*trump} : CardSet{}}, most_{most} {}

  CardSet trumps() const { return trumps_; }
  int points(Card card) const { return ranking(card).points[index(card.rank())]; }
  int points(CardSet cards) const;

  // The better cards of the same suit.
  CardSet above(Card card) const {
    return CardSet{std::uint64_t{ranking(card).above[index(card.rank())]}
                   << (index(card.suit()) * suit_bits)};
  }

  // The cards that would take a trick from this one.
  CardSet beating(Card card) const { return trumps_.has(card) ? above(card) : above(card) | trumps_; }

  // The ends of a set, which must not be empty, by rank within the suit.
  Card lowest(CardSet cards) const;
  Card highest(CardSet cards) const;

  CardSet legal(CardSet hand, const Trick& trick) const {
    for (const CardSet owed : debts(trick)) {
      if (hand.meets(owed)) {
        return hand & owed;
      }
    }
    return hand;
  }

  // The same rules for cards that are renamed by `straightened`, so that in each suit the ace is best, then
  // the king, and so on. Only the ranks that the rankings name have a place.
  TrickRules straightened() const;
  Card straightened(Card card) const;

  // The cards that a player cannot hold if this card is a legal play.
  CardSet denied_by(Card card, const Trick& trick) const;

  // The duty that an illegal card breaks.
  Duty broken_by(Card card, CardSet hand, const Trick& trick) const;

  Trick after(Trick trick, Play play) const {
    if (trick.size == 0) {
      trick.led = play.card.suit();
    }
    if (trick.size == 0 || beating(trick.best.card).has(play.card)) {
      trick.best = play;
    }
    trick.points += points(play.card);
    ++trick.size;
    return trick;
  }

 private:
  const Ranking& ranking(Card card) const { return trumps_.has(card) ? trump_ranking_ : plain_; }

  // A player must play from the first of these sets that meets the hand.
  std::array<CardSet, 3> debts(const Trick& trick) const {
    if (trick.size == 0) {
      return {};
    }
    const CardSet led{trick.led};
    const CardSet ruffs = most_ >= Duty::trump ? trumps_ : CardSet{};
    const CardSet better = most_ == Duty::overtrump ? beating(trick.best.card) & trumps_ : CardSet{};
    return led == trumps_ ? std::array{better, led, CardSet{}} : std::array{led, better, ruffs};
  }

  Ranking plain_;
  Ranking trump_ranking_;
  CardSet trumps_;
  Duty most_;
};

}  // namespace feltwork::cards
