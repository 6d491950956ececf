// A table, its eye and its arena, in time that passes only when a test says so.
#pragma once

#include "arena/arena.h"
#include "table/eye.h"
#include "tests/support/practice_table.h"
#include "tests/support/programs.h"

namespace feltwork::tests {

// A game with a bundled game's models, these objects and rules, and a prompt that stays open.
class ArenaGame {
 public:
  ArenaGame(const std::string& models_of, const std::string& objects, const std::string& rules = "");

  ScratchFolder folder;
  table::Catalog games{catalog().builtins};
};

class ArenaTable : public PracticeTable {
 public:
  // It is started, with people in all its seats.
  explicit ArenaTable(const json::object& request, const table::Catalog& games = catalog());
  explicit ArenaTable(const ArenaGame& game, int seats = 1)
      : ArenaTable{{{"game", "sketch"}, {"seats", seats}}, game.games} {}

  // `before` is called ahead of each tick.
  void run(double seconds, const std::function<void()>& before = [] {});

  // False if it did not come about in that time.
  bool run_until(double seconds, const std::function<bool()>& holds);

  void look(surface::Frame frame, const std::string& camera = "webcam");
  void answer(world::Seat seat, std::string_view verb);

  const world::Node& node(const std::string& path) const { return game().tree()[id(path)]; }
  world::NodeId id(const std::string& path) const { return game().tree().at(path).value(); }
  std::vector<world::NodeId> bodies(std::string_view model) const;
  std::string position() const;

  const arena::PartPose& part(world::NodeId body, int number = 0) const;
  arena::Spot spot(world::NodeId body, int number = 0) const { return part(body, number).pose.spot(); }
  arena::Spot spot(const std::string& name, int number = 0) const { return spot(id("body:" + name), number); }

  arena::Drivers drivers;
  std::unique_ptr<arena::Arena> arena;
  arena::Snapshot snapshot;
  table::Eye eye;
  rules::Actions happenings;  // all so far

 private:
  void tick();

  std::size_t shown_ = 0;  // records
  table::Millis began_ = time;
};

}  // namespace feltwork::tests
