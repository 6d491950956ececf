#include "cards/contest.h"

#include <algorithm>
#include <cmath>

namespace feltwork::cards {
namespace {

constexpr int first_round = 128;  // guesses; each round has twice as many
constexpr int last_round = first_round << 8;
constexpr double near_tie = 0.002;            // in worth
constexpr double benefit_of_the_doubt = 2.5;  // standard errors
constexpr int trials_between_looks = 16;      // at the effort

// Every move's worth in each guess so far.
class Scores {
 public:
  explicit Scores(std::size_t moves) : worths_(moves), sums_(moves) {}

  void add(double weight, std::span<const Entrant> entrants) {
    weights_.push_back(weight);
    total_ += weight;
    for (const auto& [move, result] : entrants) {
      worths_[move].push_back(static_cast<float>(result.worth));
      sums_[move].worth += weight * result.worth;
      sums_[move].figure += weight * result.figure;
    }
  }

  Result mean(std::size_t move) const { return {sums_[move].worth / total_, sums_[move].figure / total_}; }

  // By how much one move beats another, with so many standard errors added.
  double edge(std::size_t move, std::size_t other, double errors) const {
    const double gap = mean(move).worth - mean(other).worth;
    double squares = 0;
    for (std::size_t guess = 0; guess < weights_.size(); ++guess) {
      const double stray = weights_[guess] * (worths_[move][guess] - worths_[other][guess] - gap);
      squares += stray * stray;
    }
    return gap + errors * std::sqrt(squares) / total_;
  }

 private:
  std::vector<double> weights_;
  double total_ = 0;
  std::vector<std::vector<float>> worths_;
  std::vector<Result> sums_;
};

}  // namespace

Entrant hold_contest(std::size_t moves, Guesser& guesser, const Trial& trial, rules::Effort effort,
                     QuickChance& chance) {
  std::vector<Entrant> entrants(moves);
  for (std::size_t move = 0; move < moves; ++move) {
    entrants[move].move = move;
  }
  Scores scores{moves};
  const auto merit = [&](const Entrant& entrant) {
    return scores.mean(entrant.move).worth + (entrant.move == 0 ? near_tie : 0);
  };
  int tried = 0;
  for (int count = first_round;; count *= 2) {
    for (const auto& [guess, weight] : guesser.guess(count, effort, chance)) {
      effort.spend(trial(guess, entrants));
      scores.add(weight, entrants);
      if (++tried % trials_between_looks == 0 && effort.is_spent()) {
        break;
      }
    }
    const std::size_t leader = std::ranges::max(entrants, {}, merit).move;
    std::erase_if(entrants, [&](const Entrant& entrant) {
      return entrant.move != leader && scores.edge(entrant.move, leader, benefit_of_the_doubt) < near_tie;
    });
    if (entrants.size() == 1 || effort.is_spent() || count == last_round) {
      return {leader, scores.mean(leader)};
    }
  }
}

}  // namespace feltwork::cards
