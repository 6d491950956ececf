#include "bots/contest.h"

#include <atomic>
#include <bit>
#include <future>

#include "arena/arena.h"
#include "arena/happenings.h"
#include "world/json.h"

namespace feltwork::bots {
namespace {

using world::Seat;

constexpr int most_steps_in_a_match = 1'000'000;
constexpr std::uint64_t draws_in_a_turn = 1 << 20;
constexpr std::chrono::milliseconds between_reports{200};

class Match {
 public:
  Match(const rules::Game& game, const Contest& contest, int deal, int rotation)
      : game_{game},
        contest_{contest},
        rotation_{rotation},
        is_repeated_{contest.rotations() > 1},
        seed_{match_seed(contest.seed, deal)},
        chance_{seed_},
        whim_{seed_ + " bots"} {
    if (contest.physics == Physics::run && arena::arena_in(game.tree())) {
      arena_.emplace(game, seed_);
    }
  }

  // The place in the line-up of whoever has this seat.
  int place_of(Seat seat) const { return (seat + rotation_) % std::ssize(contest_.line_up); }

  world::Seats play(Tally& tally) {
    try {
      run();
    } catch (const std::runtime_error& error) {
      throw std::runtime_error{error.what() + ("\nThat was after " + std::to_string(moves_)) +
                               " moves of the match " + seed_ +
                               ". The studio's Test tab can step through such a match."};
    }
    tally.moves += moves_;
    tally.hash += world::hash(game_.tree()) + (arena_ ? arena::hash(arena_->take_snapshot()) : 0);
    return *game_.result();
  }

 private:
  void run() {
    const rules::Surroundings around{arena_ ? &events_ : nullptr, &chance_};
    game_.start(around);
    bool has_changed = true;
    for (int steps = 0; !game_.result(); ++steps) {
      if (steps == most_steps_in_a_match) {
        throw std::runtime_error{"a match has not ended after a million steps"};
      }
      if (is_repeated_) {
        keep_chance_in_step();
      }
      if (arena_ && has_changed) {
        arena_->show(game_, std::exchange(events_, {}));
      }
      const bool is_waiting = arena_ && game_.resting_node()->kind == rules::FlowNode::Kind::wait;
      const int moves = is_waiting ? tick(around) : move(around);
      has_changed = !is_waiting || moves > 0;
      moves_ += moves;
    }
  }

  // Each turn that draws on chance has a stretch of the generator to itself. So a player who throws more dice
  // than the last one in that seat did leaves the later throws and deals as they were.
  void keep_chance_in_step() {
    const Seat turn = rules::turn(game_.tree());
    if (std::exchange(turn_, turn) != turn && chance_.position() % draws_in_a_turn != 0) {
      chance_ = rules::Generator{seed_, (chance_.position() / draws_in_a_turn + 1) * draws_in_a_turn};
    }
  }

  int move(const rules::Surroundings& around) {
    if (pass_time(game_, around)) {
      return 0;
    }
    const Seat seat = std::countr_zero(game_.prompt().value().seats);
    game_.apply_offered(seat, contest_.line_up[place_of(seat)].choose(game_, seat, whim_), around);
    return 1;
  }

  // Each thing that the arena tells the rules is a move.
  int tick(const rules::Surroundings& around) {
    arena_->step({.bots = world::first_seats(rules::seat_count(game_.tree()))});
    const rules::Actions happenings = arena_->take_happenings();
    for (const rules::Action& happening : happenings) {
      arena::hear(game_, happening, around);
    }
    return static_cast<int>(happenings.size());
  }

  rules::Game game_;
  const Contest& contest_;
  int rotation_;
  bool is_repeated_;
  std::string seed_;
  rules::Generator chance_;
  rules::Generator whim_;
  std::optional<arena::Arena> arena_;
  world::Events events_;
  std::int64_t moves_ = 0;
  Seat turn_ = 0;
};

// One deal's matches may be played by several threads, so they are gathered here until all are in.
class Scorer {
 public:
  explicit Scorer(const Contest& contest)
      : contest_{contest},
        results_{{std::vector<int>(contest.line_up.size())}, std::vector<int>(contest.line_up.size())} {}

  void add(int deal, const Match& match, world::Seats winners, const Tally& tally) {
    const std::scoped_lock lock{mutex_};
    const int seats = static_cast<int>(contest_.line_up.size());
    results_.tally.moves += tally.moves;
    results_.tally.hash += tally.hash;
    results_.draws += winners == 0 || (seats > 1 && winners == world::first_seats(seats)) ? 1 : 0;
    Group& group = open_[deal];
    for (Seat seat = 0; seat < seats; ++seat) {
      const bool has_won = world::includes(winners, seat);
      results_.wins_by_seat[seat] += has_won ? 1 : 0;
      results_.tally.wins[match.place_of(seat)] += has_won ? 1 : 0;
      group.parts[contest_.line_up[match.place_of(seat)].name] +=
          has_won ? Rate::parts_of_a_win / std::popcount(winners) : 0;
    }
    if (++group.matches == std::min(contest_.rotations(), contest_.matches - deal * contest_.rotations())) {
      for (const auto& [name, parts] : group.parts) {
        results_.rates[name].add_group(parts, group.matches);
      }
      open_.erase(deal);
    }
    ++played;
  }

  const Results& results() const { return results_; }

  std::atomic<int> played = 0;

 private:
  struct Group {
    int matches = 0;
    std::map<std::string, std::int64_t> parts;
  };

  const Contest& contest_;
  std::mutex mutex_;
  std::map<int, Group> open_;
  Results results_;
};

}  // namespace

Entrant entrant(Level level, rules::Effort effort) {
  return {std::string{level_names[static_cast<int>(level)]},
          [=](const rules::Game& game, Seat seat, rules::Generator& whim) {
            return choose(game, seat, level, whim, effort);
          }};
}

int Contest::rotations() const {
  const auto repeats_after = [&](std::size_t places) {
    for (std::size_t place = 0; place < line_up.size(); ++place) {
      if (line_up[place].name != line_up[(place + places) % line_up.size()].name) {
        return false;
      }
    }
    return true;
  };
  int places = 1;
  while (is_duplicate && !repeats_after(places)) {
    ++places;
  }
  return places;
}

Results play(const rules::Game& game, const Contest& contest) {
  Scorer scorer{contest};
  const int rotations = contest.rotations();
  std::atomic<int> next = 0;
  const auto work = [&] {
    try {
      for (int number = next++; number < contest.matches; number = next++) {
        Match match{game, contest, number / rotations, number % rotations};
        Tally tally;
        const world::Seats winners = match.play(tally);
        scorer.add(number / rotations, match, winners, tally);
      }
    } catch (...) {
      next = contest.matches;
      throw;
    }
  };
  std::vector<std::future<void>> workers(std::min(contest.threads, contest.matches));
  for (std::future<void>& worker : workers) {
    worker = std::async(std::launch::async, work);
  }
  for (std::future<void>& worker : workers) {
    while (contest.show_progress && worker.wait_for(between_reports) != std::future_status::ready) {
      contest.show_progress(scorer.played);
    }
    worker.get();
  }
  return scorer.results();
}

}  // namespace feltwork::bots
