// Which body each marker places, and when the rules should hear that one has come, moved or gone.
#pragma once

#include "arena/tracks.h"
#include "rules/action.h"

namespace feltwork::arena {

class Marking {
 public:
  void show(const world::Tree& game);
  void see(const Glance& glance, Tick tick);
  void update(Tick tick, rules::Actions& happenings);

  // Null unless cameras have it in sight, or had a moment ago.
  const Track* track_of(int marker) const;
  bool is_idle() const { return tracks_.by_marker().empty(); }

 private:
  struct Bearer {
    std::shared_ptr<const Model> model;
    std::optional<NodeId> body;
  };

  const Bearer& bearer_of(int marker);
  bool can_come_and_go(const Bearer& bearer) const;
  bool is_misplaced(const Bearer& bearer, const Track& track, const Spot& spot) const;

  world::Tree game_;
  std::map<int, Bearer> bearers_;  // as they are asked for
  std::map<int, Tick> told_;
  Tracks tracks_;
};

}  // namespace feltwork::arena
