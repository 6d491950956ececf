#include "arena/arena.h"

#include "arena/bot_drivers.h"
#include "arena/gunnery.h"
#include "arena/happenings.h"
#include "arena/marking.h"
#include "arena/pushback.h"
#include "world/view.h"

namespace feltwork::arena {
namespace {

constexpr Tick wakes_before_a_time = ticks_in(400);
constexpr Tick between_time_tellings = ticks_in(250);
constexpr std::size_t most_bumps = 8;  // in one snapshot
constexpr double fastest_push = 1e5;

bool is_robots(const Body& body) {
  return body.model->drive == Model::Drive::forklift && body.marker != 0;
}

}  // namespace

class Arena::Parts {
 public:
  Parts(const Scene& scene, std::string_view seed, Tick start)
      : size{scene.size}, tick{start}, physics_{scene.size, scene.gravity}, bots_{seed} {}

  void show(const rules::Game& game, bool is_first) {
    const world::Tree seen = world::view(game.tree(), world::spectator);
    Scene scene = scene_of(seen);
    drop([&](const Body& body) {
      return body.id > 0 && std::ranges::none_of(scene.bodies, [&](const Body& present) {
               return present.id == body.id && present.built == body.built;
             });
    });
    for (Body& body : scene.bodies) {
      if (const auto known = figures_.find(body.id); known != figures_.end()) {
        known->second.take(std::move(body));
      } else {
        add(body, !is_first);
      }
    }
    meetings_.learn(figures_);
    if (is_first && tick > 0) {
      meetings_.resume();
    }
    marking.show(seen);
    const std::optional<std::int64_t> time = time_to_tell(game);
    if (const auto due = time ? std::optional{ticks_in(*time - 1) + 1} : std::nullopt;
        std::exchange(time_due_, due) != due) {
      time_told_.reset();
    }
    is_asleep = false;
  }

  void set_obstacles(std::vector<Outline> outlines) {
    drop([&](const Body& body) {
      return body.id < 0 && std::erase(outlines, body.model->parts[0].solids[0].outline) == 0;
    });
    for (Outline& outline : outlines) {
      add(obstacle(std::min(0, figures_.empty() ? 0 : figures_.begin()->first) - 1, std::move(outline)),
          true);
    }
    meetings_.learn(figures_);
    is_asleep = false;
  }

  void push(const world::Attributes& order) {
    const auto speed = [&](world::Name axis) {
      return std::clamp(static_cast<double>(order.integer(axis)), -fastest_push, fastest_push);
    };
    if (const auto figure = figures_.find(order.count("body"_n)); figure != figures_.end()) {
      figure->second.push(in_units(speed("x"_n), -speed("y"_n), speed("z"_n)));
    }
  }

  void step(const Drivers& drivers) {
    ++tick;
    const std::size_t earlier = happenings.size();
    marking.update(tick, happenings);
    motors = {};
    bool is_driven = false;
    for (auto& [id, figure] : figures_) {
      figure.follow(marking.track_of(figure.body().marker), tick,
                    drivers.has_robot && is_robots(figure.body()));
      is_driven = (figure.model().drive != Model::Drive::none && drive(figure, drivers)) || is_driven;
    }
    const bool has_moved = move();
    shoot();
    tell_of_rest_and_time(has_moved);
    for (rules::Action& happening : std::span{happenings}.subspan(earlier)) {
      happening.fields.set({"clock"_n, milliseconds_of(tick)});
    }
    is_asleep = !has_moved && !is_driven && gunnery_.shots().empty() && marking.is_idle() &&
                (!time_due_ || *time_due_ - tick > wakes_before_a_time);
  }

  Snapshot take_snapshot() {
    std::ranges::sort(bumps_, std::greater{}, &Bump::strength);
    bumps_.resize(std::min(bumps_.size(), most_bumps));
    Snapshot snapshot{tick, {}, gunnery_.shots(), std::exchange(bumps_, {})};
    for (auto entry = figures_.upper_bound(0); entry != figures_.end(); ++entry) {
      const Figure& figure = entry->second;
      const bool is_urgent = figure.model().drive != Model::Drive::none || figure.is_seen();
      int part = 0;
      for (const auto& limb : figure.limbs()) {
        snapshot.poses.push_back({entry->first, part++, figure.is_seen(), is_urgent, pose_of(limb->frame())});
      }
      for (int wheel = 0; wheel < std::ssize(figure.model().wheels); ++wheel) {
        snapshot.poses.push_back(
            {entry->first, part++, false, true, pose_of(figure.car()->wheel_frame(wheel))});
      }
    }
    return snapshot;
  }

  const Point size;
  Tick tick;
  bool is_asleep = false;
  Motors motors;
  rules::Actions happenings;
  Marking marking;

 private:
  void add(const Body& body, bool rises) {
    figures_.try_emplace(body.id, physics_, body, rises);
    physics_.wake_all();
  }

  void drop(const std::function<bool(const Body&)>& is_gone) {
    for (auto entry = figures_.begin(); entry != figures_.end();) {
      if (!is_gone(entry->second.body())) {
        ++entry;
        continue;
      }
      meetings_.forget(entry->first);
      bots_.forget(entry->first);
      pushbacks_.erase(entry->first);
      entry = figures_.erase(entry);
      physics_.wake_all();
    }
  }

  // False if nobody asks anything of it.
  bool drive(Figure& figure, const Drivers& drivers) {
    const Body& body = figure.body();
    const bool has_robot = drivers.has_robot && is_robots(body);
    Controls controls;
    if (has_robot && world::includes(drivers.bots | drivers.afar, body.seat)) {
      controls = {};
    } else if (world::includes(drivers.bots, body.seat)) {
      controls = bots_.drive(physics_, figures_, figure);
    } else if (world::only(body.seat) != 0) {
      controls = drivers.controls[body.seat];
    }
    if (Car* car = figure.car()) {
      car->drive(controls, body.is_held);
      if (controls.fire > 0 && body.is_armed && !body.is_held) {
        gunnery_.fire(figure, tick, bumps_);
      }
    } else {
      const Motors allowed =
          pushbacks_[body.id].allow(physics_, figure, body.is_held ? Motors{} : motors_for(controls));
      figure.run_motors(allowed);
      motors = has_robot ? allowed : motors;
    }
    return controls != Controls{};
  }

  // False if nothing did.
  bool move() {
    std::vector<Knock> knocks;
    int done = 0;
    for (; done < substeps; ++done) {
      bool has_carried = false;
      for (auto& [id, figure] : figures_) {
        has_carried = figure.substep() || has_carried;
      }
      if (!physics_.is_awake()) {
        break;
      }
      if (has_carried && done == 0) {
        wake_cars();
      }
      physics_.substep(knocks);
    }
    if (done > 0 || meetings_.has_more()) {
      meetings_.cross(happenings);
      meetings_.knock(figures_, knocks, tick, happenings, bumps_);
    }
    return done > 0 || meetings_.has_more();
  }

  // Nothing touches a car that stands on a prop, so nothing else tells it that the prop has gone.
  void wake_cars() {
    for (const auto& [id, figure] : figures_) {
      if (figure.car() != nullptr) {
        figure.limbs()[0]->rigid().activate();
      }
    }
  }

  void shoot() {
    for (const auto [body, shooter] : gunnery_.fly(physics_, tick, bumps_)) {
      if (body > 0 && lists(figures_.at(body).model().tells, "shot")) {
        happenings.push_back({"shot"_n, {{"body"_n, body}, {"shooter"_n, shooter}}});
      }
    }
  }

  void tell_of_rest_and_time(bool has_moved) {
    if (std::exchange(had_moved_, has_moved) && !has_moved) {
      happenings.push_back({"rested"_n});
    }
    if (time_due_ && tick >= *time_due_ && (!time_told_ || tick - *time_told_ >= between_time_tellings)) {
      happenings.push_back({"tick"_n});
      time_told_ = tick;
    }
  }

  Physics physics_;
  Figures figures_;
  Meetings meetings_;
  Gunnery gunnery_;
  BotDrivers bots_;
  std::map<NodeId, Pushback> pushbacks_;
  std::vector<Bump> bumps_;
  std::optional<Tick> time_due_;
  std::optional<Tick> time_told_;
  bool had_moved_ = false;
};

Arena::Arena(const rules::Game& game, std::string_view seed) : seed_{seed} {
  begin(game, ticks_in(game.tree()[arena_in(game.tree()).value()].integer("clock"_n)));
}

void Arena::begin(const rules::Game& game, Tick tick) {
  parts_ = std::make_unique<Parts>(scene_of(game.tree()), seed_, tick);
  parts_->show(game, true);
}

Arena::~Arena() = default;

void Arena::show(const rules::Game& game, const world::Events& events) {
  if (length(table_size(game.tree()) - parts_->size) > 0) {
    begin(game, tick());
  }
  parts_->show(game, false);
  for (const world::Event& event : events) {
    if (event.kind == "pushed"_n && event.audience == world::everyone) {
      parts_->push(event.details);
    }
  }
}

void Arena::see(const Glance& glance) {
  parts_->marking.see(glance, parts_->tick);
}

void Arena::set_obstacles(const std::vector<Outline>& outlines) {
  parts_->set_obstacles(outlines);
}

void Arena::step(const Drivers& drivers) {
  parts_->step(drivers);
}

bool Arena::is_asleep() const {
  return parts_->is_asleep;
}

void Arena::sleep(Tick ticks) {
  parts_->tick += ticks;
}

Tick Arena::tick() const {
  return parts_->tick;
}

Motors Arena::motors() const {
  return parts_->motors;
}

rules::Actions Arena::take_happenings() {
  return std::exchange(parts_->happenings, {});
}

Snapshot Arena::take_snapshot() {
  return parts_->take_snapshot();
}

bool takes_a_robot(const world::Tree& game) {
  return arena_in(game) && std::ranges::any_of(scene_of(game).bodies, is_robots);
}

}  // namespace feltwork::arena
