// Finds a knack by practice, and prints it. docs/bots.md gives the commands.
// At each turn of one side every legal card is played out, and the traits of those that did well gain merit.
#include <cmath>
#include <iostream>
#include <numeric>

#include "cards/course.h"
#include "cards/playout.h"
#include "cards/thumb.h"
#include "tests/cards/plain_rules.h"

namespace feltwork::cards {
namespace {

constexpr int practice_deals = 1'000'000;
constexpr int trial_deals = 200'000;
constexpr double pace = 0.2;
constexpr double caution = 100;   // damps a trait's first steps
constexpr double softness = 0.3;  // a card that takes so many points fewer is played e times less often
constexpr double merits_in_a_point = 30;
constexpr int turns_to_a_whim = 20;
constexpr int merits_in_a_line = 40;

struct Kind {
  TrickRules (*rules)(Suit trump);
  CardSet pack;
  int last_trick_points;
  bool has_bidders;
};

class Practice {
 public:
  explicit Practice(const Kind& kind) : kind_{kind} {
    for (const Suit suit : suits) {
      names_.emplace_back(kind.rules(suit));
    }
  }

  const Knack& knack() const { return knack_; }

  void practise(Style opponents) {
    auto [manner, position, guess] = deal(opponents);
    while (position.left.size() > places) {
      const CardSet hand = guess.hands[position.next] & position.left;
      const CardSet legal = manner.rules.legal(hand, position.trick);
      const Eye eye{manner, position, hand};
      Card card = guess.styles[position.next] == Style::practised
                      ? eye.choose(legal)
                      : Thumb{manner.rules, position, hand, manner.drawing}.choose(legal);
      if (are_partners(position.next, 0) && legal.has_several()) {
        std::vector<Try> tries;
        for (const Card tried : legal) {
          Position then = position;
          then.play(manner.rules, tried);
          tries.push_back({tried, eye.traits(tried), points(play_out(manner, then, guess, chance_))});
        }
        learn(tries);
        card = chance_.below(turns_to_a_whim) == 0 ? tries[chance_.below(legal.size())].card : card;
      }
      position.play(manner.rules, card);
    }
  }

  double mean_points_against(Style opponents) {
    double sum = 0;
    for (int trial = 0; trial < trial_deals; ++trial) {
      const auto [manner, position, guess] = deal(opponents);
      sum += points(play_out(manner, position, guess, chance_));
    }
    return sum / trial_deals;
  }

 private:
  struct Try {
    Card card;
    Eye::Traits traits;
    double points = 0;
    double merit = 0;
    double share = 0;
  };

  double points(const Takings& taken) const {
    return taken.points + (taken.took_the_last ? kind_.last_trick_points : 0);
  }

  // Bidders are whoever has the best suit for trumps.
  std::tuple<Manner, Position, Guess> deal(Style opponents) {
    const Hands hands = plain::deal(kind_.pack.size() / places, generator_, kind_.pack);
    std::tuple<int, Suit, Drawing> best{};
    for (const Suit suit : suits) {
      for (Place place = 0; kind_.has_bidders && place < places; ++place) {
        const CardSet trumps = hands[place] & suit;
        const int strength =
            names_[index(suit)].rules().points(names_[index(suit)].straight(trumps)) + rich * trumps.size();
        if (strength > std::get<0>(best)) {
          best = {strength, suit, side_of(place)};
        }
      }
    }
    const Straightening& names = names_[index(std::get<Suit>(best))];
    return {Manner{names.rules(), knack_, std::get<Drawing>(best)},
            Position{.left = names.straight(kind_.pack), .next = chance_.below(places)},
            Guess{names.straight(hands), {Style::practised, opponents, Style::practised, opponents}}};
  }

  // One step up the slope of the points, less a price on being sure, with a pace for each trait (AdaGrad).
  void learn(std::span<Try> tries) {
    double total = 0;
    for (Try& one : tries) {
      for (const int trait : one.traits) {
        one.merit += merits_[trait];
      }
      one.points -= softness * one.merit;
      total += one.share = std::exp(one.merit);
    }
    double mean = 0;
    for (Try& one : tries) {
      mean += (one.share /= total) * one.points;
    }
    for (const Try& one : tries) {
      const double slope = one.share * (one.points - mean);
      for (const int trait : one.traits) {
        squares_[trait] += slope * slope;
        merits_[trait] += pace * slope / std::sqrt(squares_[trait] + caution);
        knack_[trait] = static_cast<std::int8_t>(
            std::clamp<long>(std::lround(merits_[trait] * softness * merits_in_a_point), INT8_MIN, INT8_MAX));
      }
    }
  }

  Kind kind_;
  std::vector<Straightening> names_;  // by trump suit
  rules::Generator generator_{"practice"};
  QuickChance chance_{generator_};
  std::vector<double> merits_ = std::vector<double>(trait_count);  // in units of the softness
  std::vector<double> squares_ = std::vector<double>(trait_count);
  Knack knack_{};
};

}  // namespace
}  // namespace feltwork::cards

int main(int count, char** arguments) try {
  using namespace feltwork::cards;
  const std::string_view game = count == 2 ? arguments[1] : "";
  if (game != "pilotta" && game != "sueca") {
    throw std::invalid_argument{"Usage: train_knack pilotta|sueca"};
  }
  const Kind kind = game == "sueca"
                        ? Kind{plain::suecas_rules, plain::suecas_pack(), 0, false}
                        : Kind{[](Suit trump) { return plain::fast_rules(trump); }, plain::pack(), 10, true};
  Practice practice{kind};
  for (int deal = 0; deal < practice_deals; ++deal) {
    practice.practise(deal % 2 == 0 ? Style::by_thumb : Style::practised);
  }
  std::cerr << "Against the rules of thumb it takes " << practice.mean_points_against(Style::by_thumb)
            << " of " << kind.rules(Suit::spades).points(kind.pack) + kind.last_trick_points << " points.\n";
  std::cout << "// Printed by train_knack.";
  for (int trait = 0; trait < trait_count; ++trait) {
    std::cout << (trait % merits_in_a_line == 0 ? "\n" : "") << static_cast<int>(practice.knack()[trait])
              << ',';
  }
  std::cout << '\n';
} catch (const std::exception& problem) {
  std::cerr << problem.what() << '\n';
  return 1;
}
