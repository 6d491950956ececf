#include "arena/page/page.h"

#include "arena/page/laying.h"
#include "arena/page/tilter.h"
#include "arena/scene.h"
#include "rules/stage.h"

namespace feltwork::arena::page {
namespace {

constexpr Point down{0, -1};
constexpr double easing_share = 0.3;  // of the way to a new tilt, in a tick
constexpr double settled_tilt = 0.005;
constexpr float told_tilt_mm = 10;
constexpr double goal_middle_mm = 5;
constexpr float stuck_z_mm = -1;
constexpr Tick between_knocks = ticks_in(60);

// A pose's part counts the times that the shapes were put back, so no client glides from the old place.
constexpr int parts = 128;

Point within_one(Point tilt) {
  return 1 / std::max(1.0, length(tilt)) * tilt;
}

// All who tilt have an equal say.
Point combined(const Drivers& drivers) {
  Point sum;
  int count = 0;
  for (const Controls& controls : drivers.controls) {
    sum = sum + within_one({controls.tilt_x, controls.tilt_y});
    count += controls.tilt_x != 0 || controls.tilt_y != 0 ? 1 : 0;
  }
  return count > 0 ? 1.0 / count * sum : down;
}

bool is_drawn_alike(const Drawing& one, const Drawing& other) {
  return one.width == other.width && one.height == other.height &&
         std::ranges::equal(one.shapes, other.shapes, {}, &Shape::rings, &Shape::rings);
}

class LivingPage final : public Kind {
 public:
  LivingPage(const world::Tree& game, std::string_view seed) : seed_{seed} { show(game); }

  void show(const world::Tree& game) override {
    const world::Node& arena = game[arena_in(game).value()];
    id_ = page_in(game).value();
    gravity_ = arena.count("gravity"_n);
    seats_ = world::first_seats(rules::seat_count(game));
    is_locked_ = arena.integer("locked"_n) != 0;
    is_held_ = game[id_].integer("held"_n) != 0;
    const Drawing before = std::exchange(drawing_, drawing_at(game, id_));
    const bool is_new = !land_ || !is_drawn_alike(before, drawing_);
    if (is_new) {
      cutouts_ = cutouts_of(drawing_);
    }
    if (const int resets = game[id_].count("resets"_n); std::exchange(resets_, resets) != resets || is_new) {
      land_ = std::make_unique<Flatland>(drawing_.size_mm(), cutouts_);
      fixed_.assign(cutouts_.size(), true);
      is_in_goal_ = false;
      tilter_.reset();
    }
    // The ball has the first claim on what the page can move.
    if (drawing_.ball) {
      fix_or_free(*drawing_.ball);
    }
    for (std::size_t shape = 0; shape < fixed_.size(); ++shape) {
      fix_or_free(shape);
    }
  }

  Step step(const Drivers& drivers, Tick tick) override {
    const Point wanted = is_for_bots(drivers) ? within_one(bot().tilt(*land_, tick)) : combined(drivers);
    const bool is_tilting = length(wanted - tilt_) > settled_tilt;
    tilt_ = is_tilting ? tilt_ + easing_share * (wanted - tilt_) : wanted;
    land_->set_gravity(gravity_ * tilt_);
    follow_fingers(drivers);
    Step step{.is_busy = is_tilting || !fingers_.empty() || is_for_bots(drivers)};
    step.has_moved = !is_held_ && land_->step([&] { watch_goal(step.happenings); });
    if (const std::optional<Bump> knock = tick >= next_knock_ ? land_->take_knock() : std::nullopt) {
      bumps_.push_back(*knock);
      next_knock_ = tick + between_knocks;
    }
    return step;
  }

  Snapshot take_snapshot() override {
    Snapshot snapshot{.shots = fingers_, .bumps = std::exchange(bumps_, {})};
    const b2Vec2 tilt = told_tilt_mm * in_units(unit_mm * tilt_);
    snapshot.poses.push_back({.body = id_, .is_urgent = true, .pose{{tilt.x, tilt.y, 0}}});
    for (std::size_t shape = 0; shape < cutouts_.size(); ++shape) {
      snapshot.poses.push_back({.body = drawing_.shapes[shape].id,
                                .part = std::abs(resets_) % parts,
                                .is_urgent = shape == drawing_.ball || land_->thing(shape).is_gripped,
                                .pose = land_->pose_of(shape)});
      snapshot.poses.back().pose.place[2] = land_->thing(shape).is_fixed() && !fixed_[shape] ? stuck_z_mm : 0;
    }
    std::ranges::sort(snapshot.poses, {}, &PartPose::body);
    return snapshot;
  }

 private:
  bool is_raced(std::size_t shape) const { return is_locked_ && shape == drawing_.ball; }
  Point goal() const { return drawing_.in_mm(drawing_.goal->front(), drawing_.goal->back()); }

  void fix_or_free(std::size_t shape) {
    if (const bool fixes = drawing_.shapes[shape].is_fixed && !is_raced(shape); fixed_[shape] != fixes) {
      fixed_[shape] = fixes;
      land_->set_fixed(shape, fixes);
    }
  }

  // A bot would only get in a person's way.
  bool is_for_bots(const Drivers& drivers) const {
    return (seats_ & ~drivers.bots) == 0 && is_locked_ && !is_held_ && drawing_.ball && drawing_.goal;
  }

  Tilter& bot() {
    return tilter_ ? *tilter_
                   : tilter_.emplace(*land_, drawing_.size_mm(), *drawing_.ball, goal(),
                                     seed_ + " " + std::to_string(resets_));
  }

  void follow_fingers(const Drivers& drivers) {
    fingers_.clear();
    for (world::Seat seat = 0; world::includes(seats_, seat); ++seat) {
      const Controls& controls = drivers.controls[seat];
      const Point half = 0.5 * drawing_.size_mm();
      const Point finger{controls.finger_x * half.x, controls.finger_y * half.y};
      const std::size_t shape =
          std::ranges::find(drawing_.shapes, controls.grip, &Shape::id) - drawing_.shapes.begin();
      const bool holds = shape < drawing_.shapes.size() && !is_raced(shape) && !is_held_;
      land_->grip(seat, holds ? std::optional{shape} : std::nullopt, finger);
      if (controls.grip != 0) {
        fingers_.push_back({seat, {finger.x, finger.y, 0}});
      }
    }
  }

  // A ball that lies at the goal's edge does not score again and again.
  void watch_goal(rules::Actions& happenings) {
    if (!drawing_.ball || !drawing_.goal) {
      return;
    }
    const double radius = (is_in_goal_ ? 3 : 1) * goal_middle_mm;
    if (!std::exchange(is_in_goal_, land_->meets(goal(), radius, drawing_.ball)) && is_in_goal_) {
      happenings.push_back({"goal"_n, {{"resets"_n, resets_}}});
      bumps_.push_back({Bump::Kind::strike, {goal().x, goal().y, 0}, 1});
    }
  }

  std::string seed_;
  NodeId id_ = 0;
  Drawing drawing_;
  std::vector<Cutout> cutouts_;
  std::unique_ptr<Flatland> land_;
  std::vector<bool> fixed_;  // as the land was last told
  std::optional<Tilter> tilter_;
  double gravity_ = 0;
  Point tilt_ = down;
  world::Seats seats_ = 0;
  int resets_ = 0;
  bool is_locked_ = false;
  bool is_held_ = false;
  bool is_in_goal_ = false;
  std::vector<Shot> fingers_;
  std::vector<Bump> bumps_;
  Tick next_knock_ = 0;
};

}  // namespace

std::unique_ptr<Kind> living_page(const world::Tree& game, std::string_view seed) {
  return std::make_unique<LivingPage>(game, seed);
}

}  // namespace feltwork::arena::page
