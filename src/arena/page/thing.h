// One shape in Box2D's world. Only src/arena/page includes this.
#pragma once

#include <box2d/box2d.h>

#include <functional>
#include <memory>

#include "arena/page/cutout.h"

namespace feltwork::arena::page {

// Box2D's tolerances suit things of about one unit: contacts then keep a fifth of a millimetre apart.
constexpr float unit_mm = 10;

inline b2Vec2 in_units(Point mm) {
  return {static_cast<float>(mm.x / unit_mm), static_cast<float>(mm.y / unit_mm)};
}

inline Point in_mm(b2Vec2 units) {
  return {units.x * unit_mm, units.y * unit_mm};
}

// Whether a shape would touch a fixture of a body for which `counts` holds.
bool touches(const b2World& world, const b2Shape& shape, const b2Transform& place,
             const std::function<bool(const b2Body&)>& counts);

// What is left, for all the things of a page, to set them free with.
struct Allowance {
  int pieces = 2000;
  int tries = 200'000;      // of a piece in a place
  int neighbours = 20'000;  // pairs of pieces that start near each other
};

// Its body's origin is its centre of mass, and its body's user data is its number.
class Thing {
 public:
  // It is fixed at first.
  Thing(b2World& world, Cutout cutout, std::size_t number);

  b2Body& body() const { return *body_; }
  const Cutout& cutout() const { return cutout_; }
  const b2Fixture* core() const { return core_; }
  bool is_fixed() const { return body_->GetType() == b2_staticBody; }

  // When it is first let go, it is moved or shrunk a little until it touches nothing. One that is buried in
  // another's ink, or in a heap past the allowance, stays fixed.
  void set_fixed(bool fixes, Allowance& left);

  // Bounds its speed, slows its rolling, and notes where it is.
  void prepare();

  // Where a point in its frame was when it was last prepared.
  const b2Transform& earlier() const { return earlier_; }
  void go_back() { body_->SetTransform(earlier_.p, earlier_angle_); }

  // Of its fastest point, in millimetres a second.
  double speed() const;

  bool is_gripped = false;

 private:
  using Shapes = std::vector<std::unique_ptr<b2Shape>>;

  Shapes shapes_at(double scale) const;
  void wear(const Shapes& shapes);
  bool come_free(int& tries);
  bool has_room(int& neighbours) const;

  Cutout cutout_;
  b2Body* body_ = nullptr;
  b2Fixture* core_ = nullptr;
  b2Transform earlier_{b2Vec2{0, 0}, b2Rot{0}};
  float earlier_angle_ = 0;
  std::optional<bool> can_move_;
};

}  // namespace feltwork::arena::page
