#include "arena/figure.h"

namespace feltwork::arena {
namespace {

Follower follower_for(const Body& body, bool rises) {
  Spot start = body.spot;
  start.z -= rises && std::ranges::none_of(body.model->parts, &Part::is_loose) ? body.model->height() : 0;
  return {{start}, body.model->reach(), body.model->speed};
}

// Bullet's hinge turns about its frame's z, and its slider moves along its x.
btTransform with_axis(int bullets, int own) {
  btVector3 from{0, 0, 0};
  btVector3 to{0, 0, 0};
  from[bullets] = 1;
  to[own] = 1;
  return btTransform{shortestArcQuat(from, to)};
}

}  // namespace

Figure::Figure(Physics& physics, Body body, bool rises)
    : physics_{physics},
      body_{std::move(body)},
      follower_{follower_for(body_, rises)},
      twin_{model(), {body_.spot}} {
  build();
}

Figure::~Figure() {
  take_apart();
}

btTransform Figure::frame_of(std::size_t part, const Stance& stance) const {
  const Part& own = model().parts[part];
  return transform_of(stance.spot.outward(own.spot.outward(Spot{.z = own.is_lift() ? stance.lift : 0})));
}

void Figure::build() {
  const std::vector<Part>& parts = model().parts;
  const std::vector<Wheel>& wheels = model().wheels;
  for (std::size_t number = 0; number < parts.size(); ++number) {
    const Part& part = parts[number];
    const bool is_free = parts[0].is_loose() || (part.is_loose() && part.joint == Part::Joint::none);
    limbs_.push_back(std::make_unique<Limb>(
        physics_.world(), body_.id, part, frame_of(number, is_free ? Stance{body_.spot} : follower_.stance()),
        part.is_loose() ? loose : fixed,
        number == 0 && !wheels.empty() ? std::optional{wheels[0].hub[2]} : std::nullopt));
    if (number > 0 && part.is_loose() && part.joint != Part::Joint::none) {
      join(number);
    }
  }
  if (model().drive == Model::Drive::car) {
    car_ = std::make_unique<Car>(physics_, *limbs_[0], model());
  }
}

void Figure::join(std::size_t part) {
  const Part& own = model().parts[part];
  const bool is_hinge = own.joint == Part::Joint::hinge;
  const btTransform pivot = limbs_[part]->frame() * with_axis(is_hinge ? 2 : 0, own.axis);
  btRigidBody& base = limbs_[0]->rigid();
  btRigidBody& moving = limbs_[part]->rigid();
  const btTransform on_base = base.getWorldTransform().inverseTimes(pivot);
  const btTransform on_part = moving.getWorldTransform().inverseTimes(pivot);
  if (is_hinge) {
    auto hinge = std::make_unique<btHingeConstraint>(base, moving, on_base, on_part, true);
    if (own.least < own.most) {
      hinge->setLimit(static_cast<float>(radians_of(own.least)), static_cast<float>(radians_of(own.most)));
    }
    joints_.push_back(std::move(hinge));
  } else {
    auto slider = std::make_unique<btSliderConstraint>(base, moving, on_base, on_part, true);
    if (own.least < own.most) {
      slider->setLowerLinLimit(static_cast<float>(own.least) / unit_mm);
      slider->setUpperLinLimit(static_cast<float>(own.most) / unit_mm);
    }
    joints_.push_back(std::move(slider));
  }
  physics_.world().addConstraint(joints_.back().get(), true);
}

void Figure::take_apart() {
  for (const auto& joint : joints_) {
    physics_.world().removeConstraint(joint.get());
  }
  car_.reset();
  joints_.clear();
  limbs_.clear();
  is_moving_ = false;
}

void Figure::take(Body body) {
  const bool is_remade = *body.model != model();
  const bool is_reset = body.resets != body_.resets;
  const bool is_driven = body.model->drive != Model::Drive::none;
  const bool is_sent = (body.spot != body_.spot || is_reset) && !sighted_ && !(is_driven && is_seen_);
  body_ = std::move(body);
  if (is_remade) {
    follower_ = {follower_.stance(), model().reach(), model().speed};
    twin_ = {model(), twin_.aim().stance};
  }
  if (is_sent && (!is_driven || is_reset)) {
    twin_.put({body_.spot});
  }
  // A twin is no real thing, so it alone may jump.
  if (is_sent && is_driven && is_reset) {
    follower_ = follower_for(body_, false);
  }
  if (is_remade || is_reset) {
    take_apart();
    build();
    physics_.wake_all();
  }
}

// A robot that has been seen is still there, and the twin reckons where.
void Figure::follow(const Track* track, Tick tick, bool is_robot) {
  sighted_ = track != nullptr ? std::optional{track->aim(tick)} : std::nullopt;
  is_seen_ = sighted_ || (is_seen_ && is_robot);
  if (sighted_) {
    twin_.put(sighted_->stance);
  }
}

void Figure::run_motors(const Motors& motors) {
  if (!sighted_) {
    twin_.drive(motors);
  }
}

bool Figure::substep() {
  if (car_) {
    car_->substep();
  }
  if (model().parts[0].is_loose()) {
    return false;
  }
  const bool was_moving =
      std::exchange(is_moving_, follower_.follow(sighted_.value_or(twin_.aim()), substep_s));
  for (std::size_t part = 0; (is_moving_ || was_moving) && part < limbs_.size(); ++part) {
    const Part& own = model().parts[part];
    if (own.is_loose() && own.joint != Part::Joint::none) {
      limbs_[part]->rigid().activate();
    } else if (!own.is_loose() && is_moving_) {
      limbs_[part]->carry_to(frame_of(part, follower_.stance()));
    } else if (!own.is_loose()) {
      limbs_[part]->stand();
    }
  }
  return is_moving_;
}

void Figure::push(const btVector3& velocity) {
  for (const auto& limb : limbs_) {
    if (btRigidBody& rigid = limb->rigid(); rigid.getInvMass() > 0) {
      rigid.activate();
      rigid.setLinearVelocity(rigid.getLinearVelocity() + velocity);
    }
  }
}

Stance Figure::stance() const {
  return model().parts[0].is_loose() ? Stance{pose_of(limbs_[0]->frame()).spot()} : follower_.stance();
}

}  // namespace feltwork::arena
