#include "table/motion.h"

#include "table/fields.h"

namespace feltwork::table {

using namespace std::chrono_literals;
using rules::Refusal;

namespace {

constexpr std::chrono::nanoseconds tick_time{1'000'000'000 / arena::ticks_a_second};
constexpr auto controls_hold_for = 200ms;
constexpr auto asker_follows_for = 2s;
constexpr arena::Tick ticks_in_a_nap = 15;

// A host that is later than this lets the arena's time slip, and so leaves its workers to other tables.
constexpr arena::Tick most_ticks_at_once = 4;

constexpr std::size_t most_askers = 256;
constexpr std::size_t most_pushes = 1000;
constexpr std::size_t most_glances = 64;

double control_in(const json::object& message, const char* name) {
  const json::value* given = message.if_contains(name);
  const double value = given == nullptr ? 0 : given->is_number() ? given->to_number<double>() : NAN;
  if (std::isnan(value) || std::abs(value) > 1) {
    throw Refusal{"malformed", std::string{"'"} + name + "' must be a number from -1 to 1."};
  }
  return value;
}

}  // namespace

arena::Controls controls_in(const json::object& message) {
  return {.throttle = control_in(message, "throttle"),
          .steer = control_in(message, "steer"),
          .lift = control_in(message, "lift"),
          .fire = control_in(message, "fire"),
          .tilt_x = control_in(message, "tilt_x"),
          .tilt_y = control_in(message, "tilt_y"),
          .finger_x = control_in(message, "finger_x"),
          .finger_y = control_in(message, "finger_y"),
          .grip = has_field(message, "grip") ? integer_field(message, "grip", 0, world::most_nodes) : 0,
          .lean_x = control_in(message, "lean_x"),
          .lean_y = control_in(message, "lean_y"),
          .lean_z = control_in(message, "lean_z"),
          .aim_x = control_in(message, "aim_x"),
          .aim_y = control_in(message, "aim_y")};
}

// One visit to a worker.
struct Motion::Turn {
  void run(const std::string& seed) {
    if (!arena) {
      arena = std::make_unique<arena::Arena>(news.game.value(), seed);
    }
    arena->sleep(slept);
    if (news.game) {
      arena->show(*news.game, news.events);
    }
    if (news.obstacles) {
      arena->set_obstacles(*news.obstacles);
    }
    for (const arena::Glance& glance : ticks > 0 ? std::span{news.glances} : std::span<arena::Glance>{}) {
      arena->see(glance);
    }
    for (arena::Tick tick = 0; tick < ticks; ++tick) {
      arena->step(drivers);
    }
    snapshot = arena->take_snapshot();
  }

  std::unique_ptr<arena::Arena> arena;
  News news;
  arena::Drivers drivers;
  arena::Tick slept = 0;
  arena::Tick ticks = 0;
  arena::Snapshot snapshot;
  std::optional<Refusal> failure;
};

Motion::Motion(Loop& loop, State state, std::function<void(Input)> report)
    : loop_{loop}, state_{std::move(state)}, report_{std::move(report)}, news_{state_.game}, alarm_{loop} {}

void Motion::follow(const State& state, const world::Events& events) {
  if (state.game.tree() != state_.game.tree()) {
    news_.game = state.game;
  }
  for (const world::Event& event : events) {
    if (event.kind == "pushed"_n && news_.events.size() < most_pushes) {
      news_.game = state.game;
      news_.events.push_back(event);
    }
  }
  state_ = state;
  wake();
}

void Motion::drive(std::string_view actor, const arena::Controls& controls) {
  state_.require_token(actor);
  const world::Viewer seat = state_.seat_of(actor);
  if (!seat) {
    throw Refusal{"seat_only", "That takes a seat's token."};
  }
  last_driven_ = now();
  held_[*seat] = {controls, Clock::now() + controls_hold_for};
  wake();
}

void Motion::see(arena::Glance glance) {
  if (is_followed() && news_.glances.size() < most_glances) {
    const bool has_props = !glance.markers.empty();
    news_.glances.push_back(std::move(glance));
    if (has_props) {
      wake();
    }
  }
}

void Motion::set_obstacles(std::vector<arena::Outline> outlines) {
  if (outlines != obstacles_) {
    news_.obstacles = obstacles_ = std::move(outlines);
    wake();
  }
}

void Motion::attach(std::shared_ptr<arena::Robot> robot) {
  run_robot({});
  robot_ = std::move(robot);
}

void Motion::stream_to(const std::shared_ptr<Line>& line, int got) {
  const auto known =
      std::ranges::find(streams_, line, [](const Stream& stream) { return stream.line.lock(); });
  if (known != streams_.end()) {
    known->frames.acknowledge(got);
  } else {
    streams_.push_back({line});
    wake();
  }
}

void Motion::ask(Reply reply) {
  if (failure_ || askers_.size() == most_askers) {
    throw failure_.value_or(Refusal{"too_fast", "Too many requests are waiting for this table's next tick."});
  }
  askers_.push_back(std::move(reply));
  asked_ = Clock::now();
  wake();
}

void Motion::stop(const Refusal& failure) {
  failure_ = failure;
  alarm_.clear();
  run_robot({});
  answer_askers(failure);
}

void Motion::answer_askers(const Answer& answer) {
  for (const Reply& reply : std::exchange(askers_, {})) {
    reply(answer);
  }
}

bool Motion::is_followed() const {
  return !streams_.empty() || Clock::now() - asked_ < asker_follows_for;
}

void Motion::wake() {
  if (!std::exchange(has_news_, true)) {
    plan();
  }
}

void Motion::plan() {
  if (is_in_turn_ || failure_) {
    return;
  }
  std::erase_if(streams_, [](const Stream& stream) { return stream.line.expired(); });
  const bool runs = is_followed() && state_.in_play();
  if (!runs) {
    ticked_.reset();
    run_robot({});
  }
  if (!is_followed() || (!runs && !has_news_)) {
    has_news_ = false;
    alarm_.clear();
    return;
  }
  const auto wait =
      ticked_ ? *ticked_ + tick_time * (is_asleep_ && !has_news_ ? ticks_in_a_nap : 1) - Clock::now() : 0ns;
  alarm_.set(now() + std::chrono::ceil<std::chrono::milliseconds>(wait).count(), [this] { begin_turn(); });
}

void Motion::begin_turn() {
  const Clock::time_point time = Clock::now();
  const auto turn = std::make_shared<Turn>(Turn{std::move(arena_), std::exchange(news_, {})});
  if (state_.in_play()) {
    // An alarm that rings a moment early still counts for its tick.
    const arena::Tick due = std::max<arena::Tick>(1, (time - ticked_.value_or(time)) / tick_time);
    turn->slept = is_asleep_ ? due - 1 : 0;
    turn->ticks = std::min(due - turn->slept, most_ticks_at_once);
    ticked_ = ticked_ ? *ticked_ + due * tick_time : time;
  }
  turn->drivers = {.bots = world::first_seats(state_.seat_count()) & ~state_.people(),
                   .has_robot = robot_ != nullptr};
  for (world::Seat seat = 0; seat < state_.seat_count(); ++seat) {
    turn->drivers.afar |= state_.seat(seat).has("remote"_n) ? world::only(seat) : 0;
  }
  std::ranges::transform(held_, turn->drivers.controls.begin(), [&](const Held& held) {
    return time < held.until ? held.controls : arena::Controls{};
  });
  is_in_turn_ = true;
  has_news_ = false;
  loop_.work(
      [weak = weak_from_this(), &loop = loop_, turn, code = std::string{state_.settings().text("code"_n)}] {
        try {
          turn->run(code);
        } catch (const std::exception& error) {
          turn->failure = as_refusal(code, error);
        }
        loop.post([weak, turn] {
          if (const auto motion = weak.lock()) {
            motion->end_turn(*turn);
          }
        });
      });
}

// Each happening is an input of its own, so that one at which the rules fail costs no other.
void Motion::end_turn(Turn& turn) {
  if (failure_) {
    return;
  }
  if (turn.failure) {
    news_.game = state_.game;  // to begin again from
    news_.obstacles = obstacles_;
    is_asleep_ = true;
    run_robot({});
    answer_askers(*turn.failure);
  } else {
    arena_ = std::move(turn.arena);
    is_asleep_ = arena_->is_asleep();
    run_robot(turn.ticks > 0 && state_.in_play() ? arena_->motors() : arena::Motors{});
    tell(turn.snapshot);
    for (const rules::Action& happening : arena_->take_happenings()) {
      report_(arena_report(happening));
    }
  }
  is_in_turn_ = false;
  plan();
}

void Motion::tell(const arena::Snapshot& snapshot) {
  const arena::Packed packed{snapshot};
  for (Stream& stream : streams_) {
    const std::shared_ptr<Line> line = stream.line.lock();
    if (std::optional<std::string> frame = line ? stream.frames.frame_for(packed) : std::nullopt) {
      line->send_bytes(std::move(*frame));
    }
  }
  if (!askers_.empty()) {
    answer_askers(Document{arena::json_text(snapshot)});
  }
}

void Motion::run_robot(const arena::Motors& motors) {
  const bool runs = motors != arena::Motors{};
  if (robot_ && (std::exchange(robot_runs_, runs) || runs)) {
    robot_->drive(motors);
  }
}

}  // namespace feltwork::table
