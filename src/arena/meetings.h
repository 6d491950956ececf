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

  void forget(NodeId body);

  // After a restart, the rules have heard already of whatever starts in a zone.
  void resume() { inside_ = inside_now(); }

  // Tells of so many crossings at most, and keeps any others for the next tick.
  void cross(rules::Actions& happenings);
  bool has_more() const { return has_more_; }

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

  std::set<Pair> inside_now() const;

  bool has_more_ = false;
  std::vector<Zone> zones_;
  std::set<Pair> inside_;  // the zone's body, and the other
  std::map<Pair, Tick> knocked_;
};

}  // namespace feltwork::arena
