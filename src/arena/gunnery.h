// The shots of cars and sights. Each is a ray from tick to tick, so that nothing is too thin to stop it.
#pragma once

#include <map>

#include "arena/figure.h"
#include "arena/pane.h"
#include "arena/snapshot.h"

namespace feltwork::arena {

class Gunnery {
 public:
  struct Hit {
    NodeId body = 0;
    NodeId shooter = 0;
  };

  // Nothing happens while it reloads.
  void fire(const Figure& car, Tick tick, std::vector<Bump>& bumps);
  void fire(NodeId sight, const Sightline& line, Tick tick, std::vector<Bump>& bumps);

  std::vector<Hit> fly(Physics& physics, Tick tick, std::vector<Bump>& bumps);

  std::vector<Shot> shots() const;

 private:
  struct Flight {
    int id = 0;
    NodeId shooter = 0;
    Tick fired = 0;
    btVector3 place;
    btVector3 way;
    float travel = 0;      // in a tick
    float head_start = 0;  // further, in its first
    NodeId passes = 0;     // the body that cannot stop it; 0 is the table's rim
  };

  bool reloads(NodeId shooter, Tick tick);

  std::vector<Flight> flights_;
  std::map<NodeId, Tick> reloading_;  // since
  int fired_ = 0;
};

}  // namespace feltwork::arena
