// The physical scene of one table. It watches the game's tree, owns the bodies, and tells what happens to
// them.
//
// It is given the time tick by tick, and the same calls give the same poses. It keeps Bullet to itself.
#pragma once

#include "arena/controls.h"
#include "arena/glance.h"
#include "arena/robot.h"
#include "arena/snapshot.h"
#include "rules/game.h"

namespace feltwork::arena {

// Who is at the controls during one tick.
struct Drivers {
  std::array<Controls, world::most_seats> controls{};
  world::Seats bots = 0;
  world::Seats afar = 0;   // those who are not at the table
  bool has_robot = false;  // the marked forklift is a real one, which neither they nor a bot may drive
};

class Arena {
 public:
  // The game must have an <arena>. The seed gives the bots their ways.
  Arena(const rules::Game& game, std::string_view seed);
  ~Arena();

  // The game after a change, and the events that came with it.
  void show(const rules::Game& game, const world::Events& events = {});

  void see(const Glance& glance);
  void set_obstacles(const std::vector<Outline>& outlines);

  void step(const Drivers& drivers);

  // Whether the last step changed nothing, and nothing will for a moment unless it is told something.
  bool is_asleep() const;

  // Lets time pass while it is asleep.
  void sleep(Tick ticks);

  Tick tick() const;

  // What the marked forklift's motors should do now.
  Motors motors() const;

  // Each gives what has come about since it was last called.
  rules::Actions take_happenings();
  Snapshot take_snapshot();

 private:
  class Parts;

  void begin(const rules::Game& game, Tick tick);

  std::string seed_;
  std::unique_ptr<Parts> parts_;
};

// Whether the game has a forklift that a real robot could be.
bool takes_a_robot(const world::Tree& game);

}  // namespace feltwork::arena
