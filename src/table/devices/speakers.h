// The pages that could play a dicebox's rattle, and which of them should.
#pragma once

#include <map>

#include "table/state.h"

namespace feltwork::table {

class Speakers {
 public:
  static constexpr int best_rank = 3;

  // A rank of 0 withdraws it.
  void offer(const std::string& id, int rank, const std::string& actor, Millis time);

  // For a box that this seat shakes. Someone who plays from elsewhere hears only their own. Empty if none.
  std::string best(const State& state, world::Viewer shaker, Millis time) const;

 private:
  struct Speaker {
    int rank = 0;
    std::string actor;
    Millis until = 0;
  };

  std::map<std::string, Speaker> speakers_;
};

}  // namespace feltwork::table
