#include "arena/tabletop.h"

#include "arena/bot_drivers.h"
#include "arena/gunnery.h"
#include "arena/marking.h"
#include "arena/pushback.h"

namespace feltwork::arena {
namespace {

constexpr double fastest_push = 1e5;

class Tabletop final : public Kind {
 public:
  Tabletop(const world::Tree& game, std::string_view seed, bool resumes)
      : physics_{table_size(game), scene_of(game).gravity}, bots_{seed} {
    furnish(game, false);
    if (resumes) {
      meetings_.resume();
    }
  }

  void show(const world::Tree& game) override { furnish(game, true); }
  void see(const Glance& glance, Tick tick) override { marking_.see(glance, tick); }
  Motors motors() const override { return motors_; }

  void set_obstacles(const std::vector<Outline>& seen) override {
    std::vector<Outline> outlines = seen;
    drop([&](const Body& body) {
      return body.id < 0 && std::erase(outlines, body.model->parts[0].solids[0].outline) == 0;
    });
    for (Outline& outline : outlines) {
      add(obstacle(std::min(0, figures_.empty() ? 0 : figures_.begin()->first) - 1, std::move(outline)),
          true);
    }
    meetings_.learn(figures_);
  }

  void push(const world::Attributes& order) override {
    const auto speed = [&](world::Name axis) {
      return std::clamp(static_cast<double>(order.integer(axis)), -fastest_push, fastest_push);
    };
    if (const auto figure = figures_.find(order.count("body"_n)); figure != figures_.end()) {
      figure->second.push(in_units(speed("x"_n), -speed("y"_n), speed("z"_n)));
    }
  }

  Step step(const Drivers& drivers, Tick tick) override {
    tick_ = tick;
    marking_.update(tick, happenings_);
    motors_ = {};
    bool is_driven = false;
    for (auto& [id, figure] : figures_) {
      figure.follow(marking_.track_of(figure.body().marker), tick,
                    drivers.has_robot && is_robots(figure.body()));
      is_driven = (figure.model().drive != Model::Drive::none && drive(figure, drivers)) || is_driven;
    }
    const bool has_moved = move();
    shoot();
    return {std::exchange(happenings_, {}), has_moved,
            is_driven || !gunnery_.shots().empty() || !marking_.is_idle()};
  }

  Snapshot take_snapshot() override {
    Snapshot snapshot{.shots = gunnery_.shots(), .bumps = std::exchange(bumps_, {})};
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

 private:
  void furnish(const world::Tree& game, bool new_things_rise) {
    Scene scene = scene_of(game);
    pane_ = pane_in(game);
    drop([&](const Body& body) {
      return body.id > 0 && std::ranges::none_of(scene.bodies, [&](const Body& present) {
               return present.id == body.id && present.built == body.built;
             });
    });
    for (Body& body : scene.bodies) {
      if (const auto known = figures_.find(body.id); known != figures_.end()) {
        known->second.take(std::move(body));
      } else {
        add(body, new_things_rise);
      }
    }
    meetings_.learn(figures_);
    marking_.show(game);
  }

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
    if (figure.model().drive == Model::Drive::sight) {
      return pane_ && world::only(body.seat) != 0 && aim(figure, drivers);
    }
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
        gunnery_.fire(figure, tick_, bumps_);
      }
    } else {
      const Motors allowed =
          pushbacks_[body.id].allow(physics_, figure, body.is_held ? Motors{} : motors_for(controls));
      figure.run_motors(allowed);
      motors_ = has_robot ? allowed : motors_;
    }
    return controls != Controls{};
  }

  // A shot leaves at once. The sight's body only follows the aim, for the others to see.
  bool aim(Figure& sight, const Drivers& drivers) {
    const Body& body = sight.body();
    const Controls controls = world::includes(drivers.bots, body.seat)
                                  ? bots_.aim(physics_, figures_, sight, *pane_)
                                  : drivers.controls[body.seat];
    if (controls == Controls{}) {
      return false;
    }
    const Sightline line = pane_->sightline(controls);
    sight.send_to({line.mark[0], line.mark[1], line.mark[2]});
    if (controls.fire > 0 && body.is_armed && !body.is_held) {
      gunnery_.fire(body.id, line, tick_, bumps_);
    }
    return true;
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
      meetings_.cross(happenings_);
      meetings_.knock(figures_, knocks, tick_, happenings_, bumps_);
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
    for (const auto [body, shooter] : gunnery_.fly(physics_, tick_, bumps_)) {
      if (body > 0 && lists(figures_.at(body).model().tells, "shot")) {
        happenings_.push_back({"shot"_n, {{"body"_n, body}, {"shooter"_n, shooter}}});
      }
    }
  }

  Physics physics_;
  Figures figures_;
  std::optional<Pane> pane_;
  Meetings meetings_;
  Gunnery gunnery_;
  BotDrivers bots_;
  std::map<NodeId, Pushback> pushbacks_;
  std::vector<Bump> bumps_;
  Marking marking_;
  rules::Actions happenings_;
  Motors motors_;
  Tick tick_ = 0;
};

}  // namespace

std::unique_ptr<Kind> tabletop(const world::Tree& game, std::string_view seed, bool resumes) {
  return std::make_unique<Tabletop>(game, seed, resumes);
}

bool is_robots(const Body& body) {
  return body.model->drive == Model::Drive::forklift && body.marker != 0;
}

}  // namespace feltwork::arena
