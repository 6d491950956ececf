// Asks again and again whether places 0 and 2 can take so many points, which cuts off far more than asking
// how many, and remembers each answer at the start of a trick.
#include "cards/solver.h"

#include <algorithm>
#include <utility>

namespace feltwork::cards {
namespace {

constexpr int usual_entry_bits = 16;
constexpr std::uint64_t golden_ratio = 0x9E37'79B9'7F4A'7C15;
constexpr int spot_bits = suit_bits / 2;
constexpr int card_bits = 6;
constexpr Card no_card{suit_bits - 1};

// What makes a card worth trying early. Only the time depends on these.
constexpr int for_the_favourite = 1000;
constexpr int for_the_trick = 100;
constexpr int for_a_point = 3;
constexpr int against_a_ruff = 20;
constexpr int against_a_reply = 16;  // that a lead leaves an opponent, since fewer are sooner searched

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

// For every trick, the rules count no points and the last trick counts one.
template <Solver::Goal goal>
class Solver::Search {
 public:
  Search(Solver& solver, const TrickRules& rules, const Ending& ending, int last_trick_points)
      : solver_{solver}, rules_{rules.straightened()}, last_trick_points_{last_trick_points} {
    for (Place seat = 0; seat < places; ++seat) {
      for (const Card card : ending.hands[seat]) {
        hands_[seat] |= rules.straightened(card);
      }
    }
    for (const Suit suit : suits) {
      for (const Card card : CardSet{suit}) {
        spots_ |= when(index(card.rank()) < spot_bits && rules_.points(card) == 0, card);
      }
    }
  }

  // Each answer is a bound on the points: at least it if it reaches the target, and else at most it.
  int solve(Trick trick, Place next, std::optional<int> likely = {}) {
    const int at_stake = rules_.points(all_cards()) + trick.points + last_trick_points_;
    int least = 0;
    int most = at_stake;
    while (least < most) {
      const bool is_possible = likely && *likely >= least && *likely <= most;
      const int target = is_possible ? std::max(*likely, least + 1) : (least + most + 1) / 2;
      const int bound =
          trick.size == 0 ? lead(next, target, at_stake) : follow(trick, next, target, at_stake);
      (bound >= target ? least : most) = bound;
    }
    return least;
  }

 private:
  static constexpr bool is_ours(Place seat) {
    return goal == Goal::points ? are_partners(seat, 0) : seat == 0;
  }

  CardSet all_cards() const { return hands_[0] | hands_[1] | hands_[2] | hands_[3]; }

  // The best trumps that one side holds in a row win their own points.
  std::pair<int, int> sure_bounds(int at_stake) const {
    CardSet trumps = all_cards() & rules_.trumps();
    const CardSet ours = hands_[0] | hands_[2];
    const bool we_have_the_best = !trumps.empty() && ours.has(trumps.last());
    int sure = 0;
    for (; !trumps.empty() && ours.has(trumps.last()) == we_have_the_best; trumps -= trumps.last()) {
      sure += rules_.points(trumps.last());
    }
    return we_have_the_best ? std::pair{sure, at_stake} : std::pair{0, at_stake - sure};
  }

  int last_trick(Place leader, int at_stake) const {
    Trick trick;
    for (int place = 0; place < places; ++place) {
      trick = rules_.after(trick, {after(leader, place), hands_[after(leader, place)].first()});
    }
    return is_ours(trick.best.seat) ? at_stake : 0;
  }

  int lead(Place leader, int target, int at_stake) {
    if (hands_[leader] == hands_[leader].first()) {
      return last_trick(leader, at_stake);
    }
    const Hands as_dealt = hands_;
    close_up_spots();
    const int bound = recall_or_lead(leader, target, at_stake);
    hands_ = as_dealt;
    return bound;
  }

  // Only their order matters, so each moves up past the cards that are gone, and more endings look alike.
  void close_up_spots() {
    for (;;) {
      const CardSet rising = CardSet{(spots_ - all_cards()).bits() >> 1} & spots_ & all_cards();
      if (rising.empty()) {
        return;
      }
      for (CardSet& hand : hands_) {
        hand = (hand - rising) | CardSet{(hand & rising).bits() << 1};
      }
    }
  }

  int recall_or_lead(Place leader, int target, int at_stake) {
    const std::uint64_t cards = all_cards().bits();
    const std::uint64_t owners =
        ((hands_[1] | hands_[3]) & spots_).bits() | ((hands_[2] | hands_[3]) & spots_).bits() << spot_bits;
    const std::uint64_t hash = (cards + leader + std::rotl(owners * golden_ratio, 32)) * golden_ratio;
    Entry& slot = solver_.entries_[hash >> (64 - solver_.entry_bits_)];
    Entry known = slot;
    if (known.cards != cards || known.owners != owners || known.leader != leader ||
        known.search != solver_.searches_) {
      const auto [least, most] = sure_bounds(at_stake);
      known = {cards,
               owners,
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

  int follow(const Trick& trick, Place seat, int target, int at_stake) {
    Card none = no_card;
    return play(trick, seat, target, at_stake, none);
  }

  // `favourite` is tried first, and becomes the card that settles the matter, if one does.
  int play(const Trick& trick, Place seat, int target, int at_stake, Card& favourite) {
    const bool wants_more = is_ours(seat);
    int bound = wants_more ? 0 : at_stake;
    for (Moves moves = moves_of(trick, seat, favourite); !moves.empty();) {
      const Card card = moves.take_best();
      ++solver_.tries_;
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

  int go_on(const Trick& trick, Place next, int target, int at_stake) {
    if (trick.size < places) {
      return follow(trick, next, target, at_stake);
    }
    const bool is_won = is_ours(trick.best.seat);
    if (hands_[0].empty() || (goal == Goal::every_trick && !is_won)) {
      return is_won ? at_stake : 0;
    }
    const int taken = is_won ? trick.points : 0;
    const int left = at_stake - trick.points;
    if (taken >= target || taken + left < target) {
      return taken >= target ? taken : taken + left;
    }
    return taken + lead(trick.best.seat, target - taken, left);
  }

  // Against a claim, a card that takes the trick, or else the lowest of each suit.
  CardSet spoilers(const Trick& trick, Place seat) const {
    const CardSet legal = rules_.legal(hands_[seat], trick);
    CardSet lowest;
    for (const Suit suit : suits) {
      lowest |= legal.meets(suit) ? CardSet{(legal & suit).first()} : CardSet{};
    }
    return or_else(legal & rules_.beating(trick.best.card), lowest);
  }

  // Of two cards of one worth with no card in play between them, only the higher.
  Moves moves_of(const Trick& trick, Place seat, Card favourite) const {
    const CardSet legal =
        goal == Goal::every_trick && seat != 0 ? spoilers(trick, seat) : rules_.legal(hands_[seat], trick);
    const CardSet in_play = trick.size == 0 ? all_cards() : all_cards() | trick.best.card;
    Moves moves;
    if (legal == legal.first()) {
      moves.add(legal.first(), 0);
      return moves;
    }
    for (const Card card : legal) {
      const CardSet better = rules_.above(card) & in_play;
      if (better.empty() || !legal.has(better.first()) ||
          rules_.points(better.first()) != rules_.points(card)) {
        moves.add(card, card == favourite ? for_the_favourite : promise_of(trick, {seat, card}));
      }
    }
    return moves;
  }

  // The trick's points if each later player takes it where they can, for or against this player, less the
  // strength that is spent.
  int promise_of(const Trick& before, Play play) const {
    Trick trick = rules_.after(before, play);
    for (Place seat = after(play.seat); trick.size < places; seat = after(seat)) {
      const CardSet legal = rules_.legal(hands_[seat], trick);
      const CardSet winners = legal & rules_.beating(trick.best.card);
      const bool takes = !winners.empty() && !are_partners(seat, trick.best.seat);
      trick = rules_.after(trick, {seat, takes ? winners.last() : legal.first()});
    }
    const bool is_ruff = before.size > 0 && rules_.trumps().has(play.card);
    const int cost = index(play.card.rank()) + (is_ruff ? against_a_ruff : 0) +
                     (before.size == 0 ? against_a_reply * replies_to(play) : 0);
    return (are_partners(trick.best.seat, play.seat) ? for_the_trick + for_a_point * trick.points
                                                     : -for_a_point * rules_.points(play.card)) -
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
  Hands hands_;
  CardSet spots_;  // low cards that count nothing
};

Solver::Solver(int entry_bits) : entry_bits_{entry_bits}, entries_(std::size_t{1} << entry_bits) {}

Solver& Solver::of_this_thread() {
  thread_local Solver solver{usual_entry_bits};
  return solver;
}

void Solver::forget() {
  if (++searches_ == 0) {
    std::ranges::fill(entries_, Entry{});
  }
}

int Solver::solve(const TrickRules& rules, const Ending& ending, int last_trick_points) {
  forget();
  return solve_on(rules, ending, last_trick_points, std::nullopt);
}

int Solver::solve_on(const TrickRules& rules, const Ending& ending, int last_trick_points,
                     std::optional<int> likely) {
  if (ending.hands[ending.next].empty()) {
    return 0;
  }
  Trick trick = ending.trick;
  trick.best.card = rules.straightened(trick.best.card);
  return Search<Goal::points>{*this, rules, ending, last_trick_points}.solve(trick, ending.next, likely);
}

bool Solver::takes_every_trick(const TrickRules& rules, const Hands& hands) {
  forget();
  return Search<Goal::every_trick>{*this, rules.without_points(), {hands}, 1}.solve({}, 0) > 0;
}

}  // namespace feltwork::cards
