#include "studio/trial.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "studio/drafts.h"
#include "table/fields.h"

namespace feltwork::studio {

using Clock = std::chrono::steady_clock;

namespace {

constexpr int most_steps_in_a_match = 20'000;
constexpr std::size_t moves_shown_of_an_endless_match = 200;
constexpr std::size_t most_breakdowns = 20;
constexpr int most_bars = 16;

// With its usual effort, a strong bot would hardly finish a match in a trial's time.
constexpr std::chrono::milliseconds strong_effort{5};

class Match {
 public:
  Match(rules::Game game, std::string seed) : game_{std::move(game)}, seed_{std::move(seed)} {}

  // False if the time ran out first.
  bool play(bots::Level level, Clock::time_point deadline, Trial& trial) {
    rules::Generator chance{seed_};
    rules::Generator whim{seed_ + " bots"};
    const rules::Effort effort{level == bots::Level::strong ? strong_effort : rules::Effort::usual, deadline};
    const rules::Surroundings around{nullptr, &chance, &trail_};
    game_.start(around);
    for (int steps = 0; !game_.result(); ++steps) {
      note_trail(trial);
      if (Clock::now() > deadline) {
        return false;
      }
      if (steps == most_steps_in_a_match) {
        moves_.resize(std::min(moves_.size(), moves_shown_of_an_endless_match));
        throw rules::Fault{game_.definition().flows[game_.definition().start].nodes[0].place,
                           "a match has not ended after 20,000 moves",
                           "See that play always comes to a WIN, or to the end of this flow."};
      }
      // As at a table, every seat that is asked must have a move, and not only the one that answers first.
      if (!std::has_single_bit(game_.prompt()->seats) || !game_.resting_node()->aside_moves.empty() ||
          steps % 16 == 0) {
        game_.check_offers();
      }
      if (!bots::pass_time(game_, around) && !try_an_aside(whim, around)) {
        const world::Seat seat = std::countr_zero(game_.prompt()->seats);
        moves_.push_back({seat, bots::choose(game_, seat, level, whim, effort)});
        game_.apply_offered(seat, moves_.back().action, around);
      }
    }
    return true;
  }

  void note_trail(Trial& trial) {
    trial.reached.insert(trail_.begin(), trail_.end());
    trail_.clear();
  }

  void note_result(Trial& trial) const {
    trial.lengths.push_back(static_cast<int>(moves_.size()));
    trial.draws += *game_.result() == 0 ? 1 : 0;
    for (world::Seat seat = 0; seat < std::ssize(trial.wins); ++seat) {
      trial.wins[seat] += world::includes(*game_.result(), seat) ? 1 : 0;
    }
  }

  void note_fault(Trial& trial, const rules::Problem& problem) const {
    auto known = std::ranges::find(trial.breakdowns, problem.place,
                                   [](const Breakdown& each) { return each.problem.place; });
    if (known == trial.breakdowns.end()) {
      if (trial.breakdowns.size() < most_breakdowns) {
        trial.breakdowns.push_back({problem, 1, seed_, moves_});
      }
    } else if (moves_.size() < known->moves.size()) {
      *known = {problem, known->count + 1, seed_, moves_};
    } else {
      ++known->count;
    }
  }

 private:
  // Bots make none, so now and then one is made for them.
  bool try_an_aside(rules::Generator& whim, const rules::Surroundings& around) {
    constexpr int rarity = 10;
    if (game_.resting_node()->aside_moves.empty() || whim.below(rarity) != 0) {
      return false;
    }
    const auto seat = static_cast<world::Seat>(whim.below(rules::seat_count(game_.tree())));
    const rules::Actions asides = game_.view(seat).asides(seat);
    if (!asides.empty()) {
      moves_.push_back({seat, asides[whim.below(asides.size())]});
      game_.apply(seat, moves_.back().action, around);
    }
    return !asides.empty();
  }

  rules::Game game_;
  std::string seed_;
  std::vector<Move> moves_;
  rules::Trail trail_;
};

json::object lengths_of(std::vector<int> lengths) {
  if (lengths.empty()) {
    return {{"min", 0}, {"median", 0}, {"mean", 0}, {"max", 0}, {"histogram", json::array{}}};
  }
  std::ranges::sort(lengths);
  const int width = (lengths.back() - lengths.front()) / most_bars + 1;
  json::array bars;
  for (int from = lengths.front(); from <= lengths.back(); from += width) {
    const auto count =
        std::ranges::lower_bound(lengths, from + width) - std::ranges::lower_bound(lengths, from);
    bars.emplace_back(json::object{{"from", from}, {"to", from + width - 1}, {"count", count}});
  }
  return {{"min", lengths.front()},
          {"median", lengths[lengths.size() / 2]},
          {"mean", std::reduce(lengths.begin(), lengths.end(), 0.0) / static_cast<double>(lengths.size())},
          {"max", lengths.back()},
          {"histogram", std::move(bars)}};
}

json::object describe(const Breakdown& breakdown) {
  json::array moves;
  for (const auto& [seat, action] : breakdown.moves) {
    moves.emplace_back(
        json::object{{"seat", seat}, {"action", world::to_json(action, std::ssize(moves) + 1)}});
  }
  return {{"problem", to_json(breakdown.problem)},
          {"count", breakdown.count},
          {"seed", breakdown.seed},
          {"moves", std::move(moves)}};
}

}  // namespace

Trial run_trial(const rules::Game& game, const TrialPlan& plan) {
  const Clock::time_point deadline = Clock::now() + plan.time_allowed;
  Trial trial{.wins = std::vector<int>(rules::seat_count(game.tree()))};
  for (; trial.matches < plan.matches && Clock::now() < deadline; ++trial.matches) {
    Match match{game, plan.seed + "/" + std::to_string(trial.matches)};
    try {
      if (!match.play(plan.level, deadline, trial)) {
        break;
      }
      match.note_result(trial);
    } catch (const rules::Fault& fault) {
      match.note_fault(trial, fault.problem());
    } catch (const rules::Refusal& refusal) {
      match.note_fault(trial, {{world::Name{rules::main_file}},
                               std::string{"a step refused its own move: "} + refusal.what()});
    }
    match.note_trail(trial);
  }
  return trial;
}

json::object trial(const json::object& request, const table::Catalog& catalog) {
  constexpr int most_matches = 100'000;
  const table::State laid = table_for(request, catalog);
  const Clock::time_point start = Clock::now();
  const Trial found = run_trial(
      laid.game,
      {bots::level_from(laid.settings().text("level"_n)).value(),
       table::has_field(request, "matches") ? table::integer_field(request, "matches", 1, most_matches)
                                            : 1000,
       table::has_field(request, "seed") ? std::string{table::text_field(request, "seed")} : "1",
       std::chrono::seconds{10}});
  json::array faults;
  std::ranges::transform(found.breakdowns, std::back_inserter(faults), describe);
  json::array unreached;
  for (const rules::Flow& flow : laid.game.definition().flows) {
    for (const rules::FlowNode& node : flow.nodes) {
      if (!found.reached.contains(&node)) {
        unreached.emplace_back(to_json(laid.game.definition(), node));
      }
    }
  }
  return {{"matches", found.matches},
          {"wins", json::array(found.wins.begin(), found.wins.end())},
          {"draws", found.draws},
          {"moves", std::reduce(found.lengths.begin(), found.lengths.end(), std::int64_t{0})},
          {"seconds", std::chrono::duration<double>(Clock::now() - start).count()},
          {"lengths", lengths_of(found.lengths)},
          {"faults", std::move(faults)},
          {"unreached", std::move(unreached)}};
}

}  // namespace feltwork::studio
