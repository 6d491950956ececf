// The physical scene of one table. It watches the game's tree, owns the bodies, and tells what happens to
// them.
//
// It is given the time tick by tick, and the same calls give the same poses. Its kind keeps the physics
// library to itself.
#pragma once

#include "arena/kind.h"
#include "rules/game.h"

namespace feltwork::arena {

class Arena {
 public:
  // The game must have an <arena>. The seed gives the bots their ways.
  Arena(const rules::Game& game, std::string_view seed);

  // The game after a change, and the events that came with it.
  void show(const rules::Game& game, const world::Events& events = {});

  void see(const Glance& glance) { kind_->see(glance, tick_); }
  void set_obstacles(const std::vector<Outline>& outlines);

  void step(const Drivers& drivers);

  // Whether the last step changed nothing, and nothing will for a moment unless it is told something.
  bool is_asleep() const { return is_asleep_; }

  // Lets time pass while it is asleep.
  void sleep(Tick ticks) { tick_ += ticks; }

  Tick tick() const { return tick_; }

  // What the marked forklift's motors should do now.
  Motors motors() const { return kind_->motors(); }

  // Each gives what has come about since it was last called.
  rules::Actions take_happenings() { return std::exchange(happenings_, {}); }
  Snapshot take_snapshot();

 private:
  void begin(const world::Tree& seen);
  void tell_of_rest_and_time(bool has_moved);

  std::string seed_;
  std::unique_ptr<Kind> kind_;
  Point size_;
  Tick tick_;
  rules::Actions happenings_;
  std::optional<Tick> time_due_;
  std::optional<Tick> time_told_;
  bool had_moved_ = false;
  bool is_asleep_ = false;
};

// Whether the game has a forklift that a real robot could be.
bool takes_a_robot(const world::Tree& game);

}  // namespace feltwork::arena
