// Bodies that cross into zones or strike each other, as happenings for the rules.
#pragma once

#include <map>
#include <set>

#include "arena/figure.h"
#include "arena/snapshot.h"
#include "rules/action.h"

namespace feltwork::arena {

using Figures = std::map<NodeId, Figure>;

class Meetings {
 public:
  // After the figures have changed.
  void learn(const Figures& figures);

  void cross(rules::Actions& happenings);

  // One a quarter of a second for each pair, at most.
  void knock(const Figures& figures, std::span<const Knock> knocks, Tick tick, rules::Actions& happenings,
             std::vector<Bump>& bumps);

 private:
  using Pair = std::pair<NodeId, NodeId>;

  struct Zone {
    const Figure* figure = nullptr;
    std::size_t part = 0;
    btTransform to_middle;  // from the part's frame
    btVector3 half;
    std::vector<const Figure*> felt;
  };

  std::vector<Zone> zones_;
  std::set<Pair> inside_;  // the zone's body, and the other
  std::map<Pair, Tick> knocked_;
};

}  // namespace feltwork::arena
