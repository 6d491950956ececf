// The moves on offer run a race. In each round all that are left are played out on one deal, so luck cancels,
// and as the effort goes the worse half is dropped. The game's rule of thumb keeps its place unless it is
// clearly beaten.
#include "bots/search.h"

#include <bit>
#include <cmath>
#include <numeric>

#include "bots/habits.h"
#include "bots/playouts.h"

namespace feltwork::bots {
namespace {

using Work = rules::Effort::Work;

constexpr int playouts_for_a_runner = 12;  // on average; with fewer to spare, fewer moves start
constexpr std::size_t fewest_rounds = 4;   // on which a habit is given up
constexpr std::uint64_t draws_in_a_round = 1 << 20;
constexpr double percent = 100;

// In standard errors of the difference between two moves. The more have started, the further luck alone puts
// the best of them ahead.
constexpr double lead_over_habit = 1;
constexpr double more_lead_for_a_doubling = 0.35;
constexpr double hopeless_lag = 4;

constexpr double value_of_a_point_of_policy = 0.003;  // in wins

// Before that many rounds, moves that have always done alike, or always worse, may yet differ. Wins and
// losses say less than evaluations do.
constexpr std::size_t rounds_to_tell_results = 64;
constexpr std::size_t rounds_to_tell_evaluations = 10;

struct Runner {
  rules::Weighed move;
  std::size_t place = 0;       // at the start
  std::vector<double> values;  // by round
  double sum = 0;
  int wins = 0;
};

// How much better one move has done than another, on the same deals.
struct Lead {
  double mean = 0;
  double error = 0;
};

Lead lead_of(const Runner& one, const Runner& other) {
  const auto rounds = static_cast<double>(one.values.size());
  const double mean = (one.sum - other.sum) / rounds;
  const double squares =
      std::inner_product(one.values.begin(), one.values.end(), other.values.begin(), 0.0, std::plus{},
                         [&](double first, double second) { return std::pow(first - second - mean, 2); });
  return {mean, std::sqrt(squares / (rounds * (rounds - 1)))};
}

class Race {
 public:
  Race(Imagination& imagination, const std::vector<rules::Weighed>& options, rules::Generator& generator)
      : imagination_{imagination},
        playouts_{imagination},
        generator_{generator},
        seed_{std::to_string(generator.below(std::uint32_t{1} << 31))},
        habit_{options.front()},
        is_habit_a_choice_{options.front().worth > options.back().worth} {
    for (const rules::Weighed& option : options) {
      runners_.push_back({option, runners_.size()});
    }
  }

  void run() {
    if (!run_round()) {
      return;
    }
    starters_ = runners_.size();
    std::size_t next_look = rounds_to_tell_evaluations;
    Work next_halving = end_of_stage();
    while (runners_.size() > 1 && run_round()) {
      if (rounds_ == next_look) {
        drop_the_settled();
        next_look += next_look / 4;
      }
      if (imagination_.effort().left() < next_halving) {
        halve();
        next_halving = end_of_stage();
      }
    }
  }

  rules::Advice verdict() const {
    const Runner& best = leader();
    if (rounds_ < fewest_rounds || (best.move.worth < habit_.worth && !beats_habit(best))) {
      return {habit_.action, {{"text"_n, "hint.usual"}}};
    }
    const bool has_won_most =
        best.wins > 0 && best.wins == std::ranges::max(runners_, {}, &Runner::wins).wins;
    if (!have_all_ended_ || !has_won_most || rules::seat_count(imagination_.view().tree()) == 1) {
      return {best.move.action, {{"text"_n, "hint.ahead"}}};
    }
    return {best.move.action,
            {{"text"_n, "hint.wins"},
             {"percent"_n, std::lround(percent * best.wins / static_cast<double>(rounds_))}}};
  }

 private:
  // The first of several that tie.
  const Runner& leader() const { return *std::ranges::max_element(runners_, {}, &Runner::sum); }

  // A habit that is no longer running was hopeless.
  bool beats_habit(const Runner& runner) const {
    if (!is_habit_a_choice_) {
      return true;
    }
    const Lead lead = lead_of(runner, runners_.front());
    return lead.mean - trust_in_habit(runner) >
           lead.error * (lead_over_habit + more_lead_for_a_doubling * std::log2(starters_ - 1));
  }

  // An evaluation is an opinion, as a policy is, and so must make up for what the policy sees in its own
  // move.
  double trust_in_habit(const Runner& rival) const {
    return !have_all_ended_ && has_a_policy(*imagination_.view().resting_node())
               ? value_of_a_point_of_policy *
                     (static_cast<double>(habit_.worth) - static_cast<double>(rival.move.worth))
               : 0;
  }

  Deal next_deal() {
    const std::uint64_t start = 2 * rounds_ * draws_in_a_round;
    Deal deal{imagination_.guess(generator_), rules::Generator{seed_, start},
              rules::Generator{seed_, start + draws_in_a_round}};

    // A generator makes its key at its first draw, which the copies for each move are spared.
    deal.chance.below(1);
    deal.whim.below(1);
    return deal;
  }

  // False if the effort is spent first, and then the round does not count.
  bool run_round() {
    const Deal deal = next_deal();
    std::vector<Outcome> outcomes;
    const Work before = imagination_.effort().left();
    while (outcomes.size() < runners_.size()) {
      const std::optional<Outcome> outcome =
          imagination_.effort().is_spent() ? std::nullopt
                                           : playouts_.try_move(deal, runners_[outcomes.size()].move.action);
      if (!outcome) {
        return false;
      }
      outcomes.push_back(*outcome);
      if (rounds_ == 0) {
        admit(before / std::max(Work{1}, (before - imagination_.effort().left()) / std::ssize(outcomes)),
              outcomes.size());
      }
    }
    for (std::size_t place = 0; place < runners_.size(); ++place) {
      runners_[place].values.push_back(outcomes[place].value);
      runners_[place].sum += outcomes[place].value;
      runners_[place].wins += outcomes[place].is_won ? 1 : 0;
      have_all_ended_ = have_all_ended_ && outcomes[place].is_over;
    }
    ++rounds_;
    return true;
  }

  // Ends the field at the moves that have started, if it has all that so many playouts can tell apart.
  void admit(std::int64_t playouts, std::size_t started) {
    if (started >= 2 && std::cmp_greater_equal(started, playouts / playouts_for_a_runner)) {
      runners_.resize(started);
    }
  }

  // The effort that is to be left at the next halving. Each stage gets an equal share.
  Work end_of_stage() const {
    const int stages = std::max(1, static_cast<int>(std::bit_width(runners_.size() - 1)));
    return imagination_.effort().left() * (stages - 1) / stages;
  }

  // The first runner is the habit, which runs on so that the winner can be held against it.
  void halve() {
    std::ranges::sort(runners_.begin() + (is_habit_a_choice_ ? 1 : 0), runners_.end(), {},
                      [](const Runner& runner) { return std::pair{-runner.sum, runner.place}; });
    runners_.resize(std::min(runners_.size(), std::max<std::size_t>(2, (runners_.size() + 1) / 2)));
  }

  void drop_the_settled() {
    if (have_all_ended_ && rounds_ < rounds_to_tell_results) {
      return;
    }
    const Runner best = leader();
    std::erase_if(runners_, [&](const Runner& runner) {
      const Lead lead = lead_of(best, runner);
      const double trust = runner.move.action == habit_.action ? trust_in_habit(best) : 0;
      return runner.move.action != best.move.action && lead.mean - trust >= hopeless_lag * lead.error;
    });
    is_habit_a_choice_ = is_habit_a_choice_ && runners_.front().move.action == habit_.action;
  }

  Imagination& imagination_;
  Playouts playouts_;
  rules::Generator& generator_;
  std::string seed_;
  rules::Weighed habit_;
  bool is_habit_a_choice_;  // the game prefers it to some other move, and it is still running
  std::vector<Runner> runners_;
  std::size_t starters_ = 0;
  std::size_t rounds_ = 0;
  bool have_all_ended_ = true;  // the playouts, at the end of the match
};

}  // namespace

rules::Advice search(const rules::Game& view, world::Seat seat, rules::Effort effort,
                     rules::Generator& generator) {
  Imagination imagination{view, seat, effort};
  const std::vector<rules::Weighed> options = imagination.options(view, seat, generator);
  if (options.size() <= 1) {
    return {options.empty() ? by_thumb(view, seat, generator) : options.front().action,
            {{"text"_n, "hint.only"}}};
  }
  Race race{imagination, options, generator};
  try {
    race.run();
  } catch (const rules::Fault&) {
    throw;  // in an evaluation or in PLAUSIBILITY, of which the game's maker should hear
  } catch (const std::runtime_error&) {
    // No secrets can be guessed that agree with the view, so the rounds so far must do.
    return race.verdict();
  }
  return race.verdict();
}

}  // namespace feltwork::bots
