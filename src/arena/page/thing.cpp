#include "arena/page/thing.h"

namespace feltwork::arena::page {
namespace {

constexpr float friction = 0.4F;
constexpr float disc_bounce = 0.35F;
constexpr float bounce = 0.12F;
constexpr float bounces_from = 70 / unit_mm;
constexpr float top_speed = 900 / unit_mm;
constexpr float air_drag = 0.08F;
constexpr float spin_drag = 0.3F;
constexpr float gripped_spin_drag = 4;
constexpr float rolling_friction_mm = 30;  // a second, each second, at its rim
constexpr float slowest_rim_mm = 1;

// Weight grows more slowly than ink, since Box2D lets a very heavy thing sink through a light one.
constexpr double weight_power = 0.5;

constexpr std::array scales{1.0, 0.96, 0.9, 0.8};
constexpr std::array nudges_mm{0.0, 0.3, 0.7, 1.5, 3.0};
constexpr std::array<Point, 8> ways{
    {{0, 1}, {1, 0}, {-1, 0}, {0, -1}, {0.7, 0.7}, {-0.7, 0.7}, {0.7, -0.7}, {-0.7, -0.7}}};

// Its own `Set` would look for a hull again, and assert on what its welding left.
std::unique_ptr<b2Shape> polygon_of(const vision::Ring& piece, double scale) {
  auto polygon = std::make_unique<b2PolygonShape>();
  polygon->m_count = static_cast<int>(piece.size());
  for (std::size_t at = 0; at < piece.size(); ++at) {
    const Point along = piece[(at + 1) % piece.size()] - piece[at];
    polygon->m_vertices[at] = in_units(scale * piece[at]);
    polygon->m_normals[at] = in_units(unit_mm / length(along) * Point{along.y, -along.x});
    polygon->m_centroid += 1.0F / static_cast<float>(piece.size()) * polygon->m_vertices[at];
  }
  return polygon;
}

}  // namespace

bool touches(const b2World& world, const b2Shape& shape, const b2Transform& place,
             const std::function<bool(const b2Body&)>& counts) {
  struct Query : b2QueryCallback {
    bool ReportFixture(b2Fixture* fixture) override {
      has_touched = test(*fixture);
      return !has_touched;
    }

    std::function<bool(const b2Fixture&)> test;
    bool has_touched = false;
  } query;
  query.test = [&](const b2Fixture& other) {
    return counts(*other.GetBody()) &&
           b2TestOverlap(&shape, 0, other.GetShape(), 0, place, other.GetBody()->GetTransform());
  };
  b2AABB box{};
  shape.ComputeAABB(&box, place, 0);
  world.QueryAABB(&query, box);
  return query.has_touched;
}

Thing::Thing(b2World& world, Cutout cutout, std::size_t number) : cutout_{std::move(cutout)} {
  b2BodyDef plan;
  plan.position = in_units(cutout_.centre);
  plan.linearDamping = air_drag;
  plan.userData.pointer = number;
  body_ = world.CreateBody(&plan);
  earlier_ = body_->GetTransform();
  wear(shapes_at(1));
}

Thing::Shapes Thing::shapes_at(double scale) const {
  Shapes shapes;
  if (cutout_.radius > 0) {
    shapes.push_back(std::make_unique<b2CircleShape>());
    shapes.back()->m_radius = static_cast<float>(scale * cutout_.radius / unit_mm);
  }
  for (const vision::Ring& piece : cutout_.pieces) {
    shapes.push_back(polygon_of(piece, scale));
  }
  return shapes;
}

// Fixtures have no density, so that Box2D never works out a mass of its own.
void Thing::wear(const Shapes& shapes) {
  while (b2Fixture* old = body_->GetFixtureList()) {
    body_->DestroyFixture(old);
  }
  b2FixtureDef plan;
  plan.friction = friction;
  plan.restitution = cutout_.radius > 0 ? disc_bounce : bounce;
  plan.restitutionThreshold = bounces_from;
  for (const auto& shape : shapes) {
    plan.shape = shape.get();
    b2Fixture* fixture = body_->CreateFixture(&plan);
    core_ = shape == shapes.front() ? fixture : core_;
  }
}

bool Thing::come_free(int& tries) {
  const auto is_other = [&](const b2Body& body) { return &body != body_; };
  for (const double scale : scales) {
    const Shapes shapes = shapes_at(scale);
    for (const double nudge : nudges_mm) {
      for (const Point way : std::span{ways}.first(nudge > 0 ? ways.size() : 1)) {
        const b2Transform place{in_units(cutout_.centre + nudge * way), b2Rot{0}};
        if (std::ranges::none_of(shapes, [&](const auto& shape) {
              return --tries < 0 || touches(*body_->GetWorld(), *shape, place, is_other);
            })) {
          cutout_.core = scale * cutout_.core;
          body_->SetTransform(place.p, 0);
          wear(shapes);
          return true;
        }
      }
    }
  }
  b2CircleShape dot;
  dot.m_p = in_units(cutout_.core);
  return !touches(*body_->GetWorld(), dot, body_->GetTransform(), is_other);
}

bool Thing::has_room(int& neighbours) const {
  struct Query : b2QueryCallback {
    bool ReportFixture(b2Fixture* fixture) override { return fixture->GetBody() == own || --left >= 0; }

    const b2Body* own = nullptr;
    int left = 0;
  } query;
  query.own = body_;
  query.left = neighbours;
  for (const b2Fixture* fixture = body_->GetFixtureList(); fixture != nullptr && query.left >= 0;
       fixture = fixture->GetNext()) {
    body_->GetWorld()->QueryAABB(&query, fixture->GetAABB(0));
  }
  neighbours = query.left >= 0 ? query.left : neighbours;
  return query.left >= 0;
}

void Thing::set_fixed(bool fixes, Allowance& left) {
  if (!fixes && !can_move_) {
    left.pieces -= static_cast<int>(cutout_.pieces.size());
    can_move_ =
        (cutout_.radius > 0 || left.pieces >= 0) && has_room(left.neighbours) && come_free(left.tries);
  }
  const bool moves = !fixes && *can_move_;
  body_->SetType(moves ? b2_dynamicBody : b2_staticBody);
  if (moves) {
    const double mass = std::pow(cutout_.area / (unit_mm * unit_mm), weight_power);
    const b2MassData weight{static_cast<float>(mass),
                            {0, 0},
                            static_cast<float>(mass * cutout_.gyration_squared / (unit_mm * unit_mm))};
    body_->SetMassData(&weight);
  }
}

double Thing::speed() const {
  const double turning = cutout_.radius > 0 ? 0 : std::abs(body_->GetAngularVelocity()) * cutout_.reach();
  return length(in_mm(body_->GetLinearVelocity())) + turning;
}

void Thing::prepare() {
  earlier_ = body_->GetTransform();
  earlier_angle_ = body_->GetAngle();
  if (!body_->IsAwake()) {
    return;
  }
  if (const float speed = body_->GetLinearVelocity().Length(); speed > top_speed) {
    body_->SetLinearVelocity(top_speed / speed * body_->GetLinearVelocity());
  }
  const auto radius_mm = static_cast<float>(cutout_.radius > 0 ? cutout_.radius : cutout_.reach());
  const float rim_mm = std::abs(body_->GetAngularVelocity()) * radius_mm;
  if (rim_mm > top_speed * unit_mm) {
    body_->SetAngularVelocity(top_speed * unit_mm / rim_mm * body_->GetAngularVelocity());
  }
  body_->SetAngularDamping((is_gripped ? gripped_spin_drag : spin_drag) +
                           rolling_friction_mm / std::max(rim_mm, slowest_rim_mm));
}

}  // namespace feltwork::arena::page
