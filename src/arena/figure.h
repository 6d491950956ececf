// One body in the physics: its parts, their joints, and what moves those that have no mass.
#pragma once

#include "arena/car.h"
#include "arena/tracks.h"
#include "arena/twin.h"

namespace feltwork::arena {

class Figure {
 public:
  // One that `rises` starts under the table, if it can, so that it lifts whatever is in its place.
  Figure(Physics& physics, Body body, bool rises);
  ~Figure();
  Figure(const Figure&) = delete;

  // The same body, as the tree now has it.
  void take(Body body);

  // Each once a tick. `track` is null while no camera sees its marker.
  void follow(const Track* track, Tick tick, bool is_robot);
  void run_motors(const Motors& motors);

  // For a body without mass, which goes there at its own speed.
  void send_to(const Spot& spot) { twin_.put({spot}); }

  // False if no part without mass has moved.
  bool substep();

  void push(const btVector3& velocity);

  const Body& body() const { return body_; }
  const Model& model() const { return *body_.model; }
  const std::vector<std::unique_ptr<Limb>>& limbs() const { return limbs_; }
  Car* car() const { return car_.get(); }
  const Twin& twin() const { return twin_; }
  bool is_seen() const { return is_seen_; }

  Stance stance() const;
  btVector3 middle() const { return limbs_[0]->rigid().getCenterOfMassPosition(); }

  // Of a part that goes with the body, were that to stand so.
  btTransform frame_of(std::size_t part, const Stance& stance) const;

 private:
  void build();
  void take_apart();
  void join(std::size_t part);

  Physics& physics_;
  Body body_;
  Follower follower_;
  Twin twin_;  // it also keeps the place of a body that nobody drives
  std::optional<Aim> sighted_;
  bool is_seen_ = false;
  bool is_moving_ = false;
  std::vector<std::unique_ptr<Limb>> limbs_;
  std::vector<std::unique_ptr<btTypedConstraint>> joints_;
  std::unique_ptr<Car> car_;
};

}  // namespace feltwork::arena
