#include "arena/page/flatland.h"

#include <numeric>

#include "arena/page/guard.h"

namespace feltwork::arena::page {
namespace {

constexpr int substeps = 3;
constexpr float substep_s = tick_s / substeps;
constexpr int velocity_iterations = 6;
constexpr int position_iterations = 3;
constexpr double rim_mm = 60;

constexpr int most_contacts = 12'000;  // pairs of pieces that are near each other
constexpr int crowded_contacts = 600;  // of one thing. Two that have so many get no more with each other.

// Work is counted in contacts, which cost about 0.4 microseconds a substep. Box2D also searches all of a
// thing's contacts for each of them.
constexpr std::int64_t work_in_a_tick = 30'000;
constexpr std::int64_t searched_for_one_work = 150;

// Sweeping costs the square of the contacts. So a fast thing is swept against movable ones only on a sparse
// page, and in a great heap nothing is swept, which leaves it to the guard.
constexpr double swept_from_speed = 120;
constexpr int sparse_contacts = 600;
constexpr int most_swept_contacts = 3000;

constexpr float grip_hertz = 7;
constexpr float grip_damping = 0.9F;
constexpr float grip_acceleration = 12'000 / unit_mm;

constexpr double softest_knock = 60;
constexpr double loudest_knock = 800;
constexpr double waking_share = 0.02;  // of gravity

// A heap that only trembles would never meet Box2D's own test for sleep.
constexpr double still_mm = 0.2;
constexpr Tick sleeps_after = ticks_in(750);

Cutout rim_of(Point size) {
  const Point in = 0.5 * size;
  const Point out = in + Point{rim_mm, rim_mm};
  Cutout rim{.core{0, -in.y - rim_mm / 2}};
  for (const vision::Box& side : {vision::Box{-1 * out, {out.x, -in.y}}, vision::Box{{-out.x, in.y}, out},
                                  vision::Box{-1 * out, {-in.x, out.y}}, vision::Box{{in.x, -out.y}, out}}) {
    const vision::Quad corners = side.corners();
    rim.pieces.emplace_back(corners.begin(), corners.end());
  }
  return rim;
}

std::size_t number_of(b2Fixture* fixture) {
  return fixture->GetBody()->GetUserData().pointer;
}

// Box2D fills a table of its own at the first contact, with no lock.
bool make_a_first_contact() {
  b2World world{{0, 0}};
  b2BodyDef plan;
  plan.type = b2_dynamicBody;
  const b2CircleShape dot;
  world.CreateBody(&plan)->CreateFixture(&dot, 0);
  world.CreateBody(&plan)->CreateFixture(&dot, 0);
  world.Step(0, 0, 0);
  return true;
}

}  // namespace

Flatland::Flatland(Point size_mm, std::span<const Cutout> cutouts) {
  [[maybe_unused]] static const bool is_ready = make_a_first_contact();
  world_.SetContactListener(this);
  world_.SetContactFilter(this);
  for (const Cutout& cutout : cutouts) {
    things_.emplace_back(world_, cutout, things_.size());
  }
  things_.emplace_back(world_, rim_of(size_mm), things_.size());
  contacts_.resize(things_.size());
  resting_places_.assign(things_.size(), {b2Vec2{0, 0}, b2Rot{0}});
}

void Flatland::set_fixed(std::size_t shape, bool fixes) {
  for (world::Seat seat = 0; seat < world::most_seats; ++seat) {
    if (const auto held = grips_.find(seat); held != grips_.end() && held->second.shape == shape) {
      grip(seat, std::nullopt, {});
    }
  }
  things_[shape].set_fixed(fixes, allowance_);
  wake_all();
}

void Flatland::set_gravity(Point gravity) {
  world_.SetGravity(in_units(gravity));
  if (length(gravity - waking_gravity_) > waking_share * length(gravity)) {
    waking_gravity_ = gravity;
    wake_all();
  }
}

void Flatland::grip(world::Seat seat, std::optional<std::size_t> shape, Point finger) {
  if (const auto held = grips_.find(seat); held != grips_.end() && held->second.shape != shape) {
    things_[held->second.shape].is_gripped = false;
    world_.DestroyJoint(held->second.joint);
    grips_.erase(held);
  }
  if (!shape || things_[*shape].is_fixed()) {
    return;
  }
  Thing& thing = things_[*shape];
  if (!grips_.contains(seat)) {
    // The player saw it a moment ago, so it may have fallen on since.
    const Point touched = in_mm(thing.body().GetLocalPoint(in_units(finger)));
    b2MouseJointDef plan;
    plan.bodyA = &things_.back().body();
    plan.bodyB = &thing.body();
    plan.collideConnected = true;
    plan.target = thing.body().GetWorldPoint(in_units(thing.cutout().box.holds(touched) ? touched : Point{}));
    plan.maxForce = grip_acceleration * thing.body().GetMass();
    b2LinearStiffness(plan.stiffness, plan.damping, grip_hertz, grip_damping, plan.bodyA, plan.bodyB);
    grips_[seat] = {*shape, static_cast<b2MouseJoint*>(world_.CreateJoint(&plan))};
  }
  thing.is_gripped = true;
  grips_[seat].joint->SetTarget(in_units(finger));
}

bool Flatland::step(const std::function<void()>& look) {
  if (std::ranges::none_of(things_,
                           [](const Thing& thing) { return !thing.is_fixed() && thing.body().IsAwake(); })) {
    return false;
  }
  work_owed_ = std::max<std::int64_t>(0, work_owed_ - work_in_a_tick);
  if (work_owed_ >= work_in_a_tick) {
    return true;
  }
  for (int substep = 0; substep < substeps && work_owed_ < work_in_a_tick; ++substep) {
    work_owed_ += count_work();
    const bool is_sparse = world_.GetContactCount() <= sparse_contacts;
    world_.SetContinuousPhysics(world_.GetContactCount() <= most_swept_contacts);
    for (Thing& thing : things_) {
      thing.prepare();
      thing.body().SetBullet(thing.is_gripped || (is_sparse && thing.speed() > swept_from_speed));
    }
    world_.Step(substep_s, velocity_iterations, position_iterations);
    undo_crossings(world_, things_);
    look();
  }
  sleep_if_still();
  return true;
}

std::int64_t Flatland::count_work() {
  std::ranges::fill(contacts_, 0);
  for (b2Contact* contact = world_.GetContactList(); contact != nullptr; contact = contact->GetNext()) {
    ++contacts_[number_of(contact->GetFixtureA())];
    ++contacts_[number_of(contact->GetFixtureB())];
  }
  const std::int64_t searched =
      std::inner_product(contacts_.begin(), contacts_.end(), contacts_.begin(), std::int64_t{0});
  return world_.GetContactCount() + searched / searched_for_one_work;
}

void Flatland::wake_all() {
  still_for_ = 0;
  for (const Thing& thing : things_) {
    thing.body().SetAwake(true);
  }
}

void Flatland::sleep_if_still() {
  const auto has_strayed = [&](const Thing& thing) {
    const b2Transform moved = b2MulT(resting_places_[&thing - things_.data()], thing.body().GetTransform());
    return length(in_mm(moved.p)) + std::abs(moved.q.s) * thing.cutout().reach() > still_mm;
  };
  if (std::ranges::any_of(things_, has_strayed)) {
    still_for_ = 0;
    std::ranges::transform(things_, resting_places_.begin(),
                           [](const Thing& thing) { return thing.body().GetTransform(); });
  } else if (++still_for_ >= sleeps_after) {
    still_for_ = 0;
    for (const Thing& thing : things_) {
      thing.body().SetAwake(false);
    }
  }
}

Pose Flatland::pose_of(std::size_t shape) const {
  const Thing& thing = things_[shape];
  const b2Vec2 place =
      unit_mm * thing.body().GetWorldPoint(in_units(thing.cutout().middle - thing.cutout().centre));
  const float half_turn = thing.body().GetAngle() / 2;
  return {{place.x, place.y, 0}, {0, 0, std::sin(half_turn), std::cos(half_turn)}};
}

bool Flatland::meets(Point centre, double radius_mm, std::optional<std::size_t> shape) const {
  b2CircleShape disc;
  disc.m_radius = static_cast<float>(radius_mm / unit_mm);
  return touches(world_, disc, {in_units(centre), b2Rot{0}}, [&](const b2Body& body) {
    return shape ? &body == &things_[*shape].body() : body.GetType() == b2_staticBody;
  });
}

void Flatland::BeginContact(b2Contact* contact) {
  b2WorldManifold touch{};
  contact->GetWorldManifold(&touch);
  const auto velocity = [&](const b2Fixture* fixture) {
    return fixture->GetBody()->GetLinearVelocityFromWorldPoint(touch.points[0]);
  };
  const double speed =
      unit_mm * b2Dot(velocity(contact->GetFixtureA()) - velocity(contact->GetFixtureB()), touch.normal);
  const double strength = std::min(1.0, speed / loudest_knock);
  if (speed > softest_knock && (!knock_ || strength > knock_->strength)) {
    const Point place = in_mm(touch.points[0]);
    knock_ = Bump{Bump::Kind::knock, {place.x, place.y, 0}, strength};
  }
}

// Shapes that are drawn all over each other would touch in millions of places. The rim always holds, and
// a core always meets what is fixed.
bool Flatland::ShouldCollide(b2Fixture* one, b2Fixture* other) {
  const auto holds = [&](b2Fixture* own, b2Fixture* wall) {
    return wall->GetBody() == &things_.back().body() ||
           (wall->GetBody()->GetType() == b2_staticBody && own == things_[number_of(own)].core());
  };
  const std::int64_t fewer = std::min(contacts_[number_of(one)], contacts_[number_of(other)]);
  const bool has_room = world_.GetContactCount() < most_contacts && fewer < crowded_contacts;
  contacts_[number_of(one)] += has_room ? 1 : 0;
  contacts_[number_of(other)] += has_room ? 1 : 0;
  return has_room || holds(one, other) || holds(other, one);
}

}  // namespace feltwork::arena::page
