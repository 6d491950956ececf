// Asks again and again whether seats 0 and 2 can take so many points, which cuts off far more than asking how
// many, and remembers each answer at the start of a trick.
#include "cards/solver.h"

#include <algorithm>
#include <utility>

namespace feltwork::cards {
namespace {

using world::Seat;

constexpr int entry_bits = 16;
constexpr std::uint64_t golden_ratio = 0x9E37'79B9'7F4A'7C15;
constexpr int card_bits = 6;
constexpr Card no_card{suit_bits - 1};

// What makes a card worth trying early. Only the time depends on these.
constexpr int for_the_favourite = 1000;
constexpr int for_the_trick = 100;
constexpr int for_a_point = 3;
constexpr int against_a_ruff = 20;
constexpr int against_a_reply = 16;  // that a lead leaves an opponent, since fewer are sooner searched

constexpr Seat after(Seat seat, int places = 1) {
  return (seat + places) & (Ending::seats - 1);
}

constexpr bool are_partners(Seat a, Seat b) {
  return ((a ^ b) & 1) == 0;
}

// Of straightened cards.
Card top_of(CardSet cards) {
  return Card{static_cast<int>(std::bit_width(cards.bits())) - 1};
}

// The cards worth trying, each with its promise above its own bits.
class Moves {
 public:
  void add(Card card, int promise) { moves_[count_++] = promise * (1 << card_bits) + card.bit(); }
  bool empty() const { return count_ == 0; }

  Card take_best() {
    int* const best = std::max_element(moves_.data(), moves_.data() + count_);
    return Card{std::exchange(*best, moves_[--count_]) & ((1 << card_bits) - 1)};
  }

 private:
  std::array<int, rank_count> moves_;
  int count_ = 0;
};

}  // namespace

class Solver::Search {
 public:
  Search(Solver& solver, const TrickRules& rules, const Ending& ending, int last_trick_points)
      : solver_{solver}, rules_{rules.straightened()}, last_trick_points_{last_trick_points} {
    for (Seat seat = 0; seat < Ending::seats; ++seat) {
      for (const Card card : ending.hands[seat]) {
        hands_[seat] |= rules.straightened(card);
        points_[rules.straightened(card).bit()] = rules.points(card);
      }
    }
  }

  // Each answer is a bound on the points: at least it if it reaches the target, and else at most it.
  int solve(Trick trick, Seat next) {
    const int at_stake = rules_.points(all_cards()) + trick.points + last_trick_points_;
    int least = 0;
    int most = at_stake;
    while (least < most) {
      const int target = (least + most + 1) / 2;
      const int bound =
          trick.size == 0 ? lead(next, target, at_stake) : follow(trick, next, target, at_stake);
      (bound >= target ? least : most) = bound;
    }
    return least;
  }

 private:
  CardSet all_cards() const { return hands_[0] | hands_[1] | hands_[2] | hands_[3]; }

  // The best trumps that one side holds in a row win their own points.
  std::pair<int, int> sure_bounds(int at_stake) const {
    CardSet trumps = all_cards() & rules_.trumps();
    const CardSet ours = hands_[0] | hands_[2];
    const bool is_ours = !trumps.empty() && ours.has(top_of(trumps));
    int sure = 0;
    for (; !trumps.empty() && ours.has(top_of(trumps)) == is_ours; trumps -= top_of(trumps)) {
      sure += points_[top_of(trumps).bit()];
    }
    return is_ours ? std::pair{sure, at_stake} : std::pair{0, at_stake - sure};
  }

  int last_trick(Seat leader, int at_stake) const {
    Trick trick;
    for (int place = 0; place < Ending::seats; ++place) {
      trick = rules_.after(trick, {after(leader, place), hands_[after(leader, place)].first()});
    }
    return are_partners(trick.best.seat, 0) ? at_stake : 0;
  }

  int lead(Seat leader, int target, int at_stake) {
    if (hands_[leader] == hands_[leader].first()) {
      return last_trick(leader, at_stake);
    }
    const std::uint64_t cards = all_cards().bits();
    Entry& slot = solver_.entries_[(cards + leader) * golden_ratio >> (64 - entry_bits)];
    Entry known = slot;
    if (known.cards != cards || known.leader != leader || known.search != solver_.searches_) {
      const auto [least, most] = sure_bounds(at_stake);
      known = {cards,
               solver_.searches_,
               static_cast<std::uint8_t>(leader),
               no_card,
               static_cast<std::int16_t>(least),
               static_cast<std::int16_t>(most)};
    }
    if (known.least >= target || known.most < target) {
      return known.least >= target ? known.least : known.most;
    }
    const int bound = play({}, leader, target, at_stake, known.lead);
    (bound >= target ? known.least : known.most) = static_cast<std::int16_t>(bound);
    slot = known;
    return bound;
  }

  int follow(const Trick& trick, Seat seat, int target, int at_stake) {
    Card none = no_card;
    return play(trick, seat, target, at_stake, none);
  }

  // `favourite` is tried first, and becomes the card that settles the matter, if one does.
  int play(const Trick& trick, Seat seat, int target, int at_stake, Card& favourite) {
    const bool wants_more = are_partners(seat, 0);
    int bound = wants_more ? 0 : at_stake;
    for (Moves moves = moves_of(trick, seat, favourite); !moves.empty();) {
      const Card card = moves.take_best();
      hands_[seat] -= card;
      const int value = go_on(rules_.after(trick, {seat, card}), after(seat), target, at_stake);
      hands_[seat] |= card;
      if ((value >= target) == wants_more) {
        favourite = card;
        return value;
      }
      bound = wants_more ? std::max(bound, value) : std::min(bound, value);
    }
    return bound;
  }

  int go_on(const Trick& trick, Seat next, int target, int at_stake) {
    if (trick.size < Ending::seats) {
      return follow(trick, next, target, at_stake);
    }
    const bool is_ours = are_partners(trick.best.seat, 0);
    if (hands_[0].empty()) {
      return is_ours ? at_stake : 0;
    }
    const int taken = is_ours ? trick.points : 0;
    const int left = at_stake - trick.points;
    if (taken >= target || taken + left < target) {
      return taken >= target ? taken : taken + left;
    }
    return taken + lead(trick.best.seat, target - taken, left);
  }

  // Of two cards of one worth with no card in play between them, only the higher.
  Moves moves_of(const Trick& trick, Seat seat, Card favourite) const {
    const CardSet legal = rules_.legal(hands_[seat], trick);
    const CardSet in_play = trick.size == 0 ? all_cards() : all_cards() | trick.best.card;
    Moves moves;
    if (legal == legal.first()) {
      moves.add(legal.first(), 0);
      return moves;
    }
    for (const Card card : legal) {
      const CardSet better = rules_.above(card) & in_play;
      if (better.empty() || !legal.has(better.first()) ||
          points_[better.first().bit()] != points_[card.bit()]) {
        moves.add(card, card == favourite ? for_the_favourite : promise_of(trick, {seat, card}));
      }
    }
    return moves;
  }

  // The trick's points if each later player takes it where they can, for or against this player, less the
  // strength that is spent.
  int promise_of(const Trick& before, Play play) const {
    Trick trick = rules_.after(before, play);
    for (Seat seat = after(play.seat); trick.size < Ending::seats; seat = after(seat)) {
      const CardSet legal = rules_.legal(hands_[seat], trick);
      const CardSet winners = legal & rules_.beating(trick.best.card);
      const bool takes = !winners.empty() && !are_partners(seat, trick.best.seat);
      trick = rules_.after(trick, {seat, takes ? top_of(winners) : legal.first()});
    }
    const bool is_ruff = before.size > 0 && rules_.trumps().has(play.card);
    const int cost = index(play.card.rank()) + (is_ruff ? against_a_ruff : 0) +
                     (before.size == 0 ? against_a_reply * replies_to(play) : 0);
    return (are_partners(trick.best.seat, play.seat) ? for_the_trick + for_a_point * trick.points
                                                     : -for_a_point * points_[play.card.bit()]) -
           cost;
  }

  int replies_to(Play lead) const {
    const Trick trick = rules_.after({}, lead);
    return (rules_.legal(hands_[after(lead.seat)], trick) | rules_.legal(hands_[after(lead.seat, 3)], trick))
        .size();
  }

  Solver& solver_;
  TrickRules rules_;
  int last_trick_points_;
  std::array<CardSet, Ending::seats> hands_;
  std::array<std::uint8_t, suits.size() * suit_bits> points_{};
};

Solver::Solver() : entries_(std::size_t{1} << entry_bits) {}

int Solver::solve(const TrickRules& rules, const Ending& ending, int last_trick_points) {
  if (ending.hands[ending.next].empty()) {
    return 0;
  }
  if (++searches_ == 0) {
    std::ranges::fill(entries_, Entry{});
  }
  Trick trick = ending.trick;
  trick.best.card = rules.straightened(trick.best.card);
  return Search{*this, rules, ending, last_trick_points}.solve(trick, ending.next);
}

}  // namespace feltwork::cards
