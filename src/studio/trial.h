// Many matches among bots, to see whether a game is fair, how long it takes, and where it breaks.
#pragma once

#include <chrono>

#include "bots/simulation.h"
#include "table/catalog.h"

namespace feltwork::studio {

struct Move {
  world::Seat seat = 0;
  rules::Action action;
};

struct Breakdown {
  rules::Problem problem;
  int count = 0;

  // The shortest match that came to it, for the practice table.
  std::string seed;
  std::vector<Move> moves;
};

struct Trial {
  int matches = 0;
  std::vector<int> wins;  // by seat
  int draws = 0;
  std::vector<int> lengths;  // in moves, of the matches that ended
  std::vector<Breakdown> breakdowns;
  std::set<const rules::FlowNode*> reached;
};

struct TrialPlan {
  bots::Level level = bots::Level::easy;
  int matches = 0;
  std::string seed;
  std::chrono::milliseconds time_allowed{};
};

// The game is set up, and has not started.
Trial run_trial(const rules::Game& game, const TrialPlan& plan);

// docs/api.md has the request and the answer.
json::object trial(const json::object& request, const table::Catalog& catalog);

}  // namespace feltwork::studio
