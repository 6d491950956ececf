// Many matches among a line-up of players, on all cores, and who won them.
#pragma once

#include <functional>
#include <map>

#include "bots/rate.h"
#include "bots/simulation.h"

namespace feltwork::bots {

// Those with one name are counted together. Several threads call `choose` at once.
struct Entrant {
  std::string name;
  std::function<rules::Action(const rules::Game&, world::Seat, rules::Generator&)> choose;
};

Entrant entrant(Level level, rules::Effort effort = {});

struct Contest {
  std::vector<Entrant> line_up;  // by seat, in the first match
  std::uint64_t seed = 1;
  int matches = 1;
  int threads = 1;
  bool is_duplicate = true;  // the line-up moves round the table on the same deals, until it is as it was
  Physics physics = Physics::run;
  std::function<void(int matches)> show_progress;  // is called now and then, on the caller's thread

  // How many matches are played on the same deals.
  int rotations() const;
};

struct Results {
  Tally tally;  // its wins go by the place in the line-up
  std::vector<int> wins_by_seat;
  int draws = 0;                      // that nobody won, or all of several seats did
  std::map<std::string, Rate> rates;  // by name; the winners of a match share one win
};

// The game is set up but not started. The results do not depend on the threads. Throws if a match does not
// end.
Results play(const rules::Game& game, const Contest& contest);

}  // namespace feltwork::bots
