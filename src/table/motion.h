// Runs a table's arena in real time, off the loop, and streams its poses to those who follow it.
#pragma once

#include <chrono>
#include <list>

#include "arena/arena.h"
#include "arena/frames.h"
#include "table/watchers.h"

namespace feltwork::table {

// Refuses anything but numbers from -1 to 1, and an id as the `grip`.
arena::Controls controls_in(const json::object& message);

class Motion : public std::enable_shared_from_this<Motion> {
 public:
  // `report` takes what has happened, for the table's queue.
  Motion(Loop& loop, State state, std::function<void(Input)> report);

  // Each committed state, in order.
  void follow(const State& state, const world::Events& events);

  void drive(std::string_view actor, const arena::Controls& controls);
  Millis last_driven() const { return last_driven_; }
  void see(arena::Glance glance);
  void set_obstacles(std::vector<arena::Outline> outlines);

  // Null takes it away, and stops it.
  void attach(std::shared_ptr<arena::Robot> robot);

  // Starts a socket's frames, or notes the last that it has got. They end with the socket.
  void stream_to(const std::shared_ptr<Line>& line, int got);

  // Answers with all the poses after the next tick.
  void ask(Reply reply);

  void stop(const rules::Refusal& failure);

 private:
  using Clock = std::chrono::steady_clock;

  // What has come since the last tick.
  struct News {
    std::optional<rules::Game> game;
    world::Events events;
    std::vector<arena::Glance> glances;
    std::optional<std::vector<arena::Outline>> obstacles;
  };

  struct Turn;

  struct Stream {
    std::weak_ptr<Line> line;
    arena::FrameStream frames;
  };

  struct Held {
    arena::Controls controls;
    Clock::time_point until;
  };

  bool is_followed() const;
  void wake();
  void plan();
  void begin_turn();
  void end_turn(Turn& turn);
  void answer_askers(const Answer& answer);
  void tell(const arena::Snapshot& snapshot);
  void run_robot(const arena::Motors& motors);

  Loop& loop_;
  State state_;
  std::function<void(Input)> report_;
  std::unique_ptr<arena::Arena> arena_;  // a worker has it during a turn
  News news_;
  std::vector<arena::Outline> obstacles_;
  std::array<Held, world::most_seats> held_{};
  std::shared_ptr<arena::Robot> robot_;
  Millis last_driven_ = 0;
  bool robot_runs_ = false;
  std::list<Stream> streams_;
  std::vector<Reply> askers_;
  Clock::time_point asked_;
  std::optional<Clock::time_point> ticked_;  // when the last tick was due; nothing while time stands still
  bool is_in_turn_ = false;
  bool is_asleep_ = false;
  bool has_news_ = false;
  std::optional<rules::Refusal> failure_;
  Alarm alarm_;
};

}  // namespace feltwork::table
