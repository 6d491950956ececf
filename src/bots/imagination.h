// Games as one seat imagines them, played on by rules of thumb, and the work that this takes.
#pragma once

#include <optional>

#include "rules/game.h"
#include "rules/moves.h"

namespace feltwork::bots {

// How a game that was played on turned out for a seat.
struct Outcome {
  double value = 0;  // from 0, for a loss, to 1
  bool is_over = false;
  bool is_won = false;
};

bool has_a_policy(const rules::FlowNode& prompt);

// Everything that a search asks of the rules goes through here, and is charged to the effort.
class Imagination {
 public:
  Imagination(const rules::Game& view, world::Seat seat, rules::Effort effort);

  const rules::Game& view() const { return view_; }
  world::Seat seat() const { return seat_; }
  const rules::Effort& effort() const { return effort_; }

  // A game that agrees with the view, in which every seat plays on screen. Over many calls, each comes up as
  // often as the game finds it plausible. Throws if the secrets cannot be guessed.
  const rules::Game& guess(rules::Generator& generator);

  // The moves that a search may try, the likeliest first. A dialled number is tried at a few values.
  std::vector<rules::Weighed> options(const rules::Game& game, world::Seat seat, rules::Generator& whim);

  // The first of those, for less work.
  rules::Action habit(const rules::Game& game, world::Seat seat, rules::Generator& whim);

  void move(rules::Game& game, world::Seat seat, const rules::Action& action, rules::Generator& chance);

  // Lets chance and pauses pass, for as long as the effort lasts.
  void settle(rules::Game& game, rules::Generator& chance);

  // Whether a playout ends here: the match is over, or has come to a new prompt with an evaluation.
  bool is_at_horizon(const rules::Game& game) const;

  // At the horizon, by the winners or the evaluation. Short of it, by the scores.
  Outcome outcome(const rules::Game& game, world::Seat seat);
  static Outcome outcome_by_scores(const rules::Game& game, world::Seat seat);

  // The same for all games that the seat cannot tell apart.
  std::uint64_t information_set(const rules::Game& game, world::Seat seat);

  void charge_for_a_fault();

 private:
  void charge(std::chrono::nanoseconds overhead);
  rules::Chooser chooser(const rules::Game& game, world::Seat seat);

  const rules::Game& view_;
  world::Seat seat_;
  rules::Effort effort_;
  std::int64_t steps_ = 0;  // of DHG, not yet charged
  std::optional<rules::Game> guess_;
  double plausibility_ = 0;  // of that guess
};

}  // namespace feltwork::bots
