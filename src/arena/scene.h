// What a game's tree says is in its arena, as plain values in the arena's frame.
#pragma once

#include <memory>

#include "arena/space.h"
#include "vision/geometry/polygon.h"
#include "world/tree.h"

namespace feltwork::arena {

using world::NodeId;

constexpr int largest_mm = 4000;

// The corners of a convex shape, seen from above.
using Outline = std::vector<std::array<double, 2>>;

struct Solid {
  enum class Shape { box, ramp, cylinder, cone, sphere, outline };

  Shape shape = Shape::box;
  Spot spot;     // the middle of its underside
  Point3 size;   // along x, y and z
  int axis = 2;  // of a cylinder or a cone
  bool collides = true;
  std::string feels;  // the names of models
  Outline outline;

  bool operator==(const Solid&) const = default;
};

struct Part {
  enum class Joint { none, hinge, slider };

  Spot spot;
  double mass_g = 0;
  double friction = 0;
  double bounce = 0;
  bool is_real = false;
  Joint joint = Joint::none;
  int axis = 0;
  double least = 0;  // degrees of a hinge, or millimetres of a slider
  double most = 0;
  int marker = 0;
  Point3 marker_place{};
  std::vector<Solid> solids;

  bool is_loose() const { return mass_g > 0; }
  bool is_lift() const { return !is_loose() && joint == Joint::slider; }
  bool operator==(const Part&) const = default;
};

struct Wheel {
  Point3 hub;
  double radius = 0;

  bool operator==(const Wheel&) const = default;
};

struct Model {
  enum class Drive { none, car, forklift, sight };

  std::string name;
  std::vector<Part> parts;  // the first is the model's own
  std::vector<Wheel> wheels;
  Drive drive = Drive::none;
  double speed = 0;  // mm a second
  std::string tells;

  // The part that is raised and lowered, if any.
  const Part* lift() const;

  // Of all that collides: how far it reaches from the origin when seen from above, and how high.
  double reach() const;
  double height() const;

  bool operator==(const Model&) const = default;
};

struct Body {
  NodeId id = 0;
  std::shared_ptr<const Model> model;
  Spot spot;
  std::int64_t built = 0;  // tells it from an earlier body with the same id
  std::int64_t resets = 0;
  int marker = 0;
  world::Seat seat = -1;
  bool is_held = false;
  bool is_armed = false;
  NodeId goal = 0;
  NodeId cargo = 0;
};

struct Scene {
  Point size;
  double gravity = 0;        // mm a second, each second
  std::vector<Body> bodies;  // but for those that are away
};

std::optional<NodeId> arena_in(const world::Tree& game);
std::optional<NodeId> model_named(const world::Tree& game, std::string_view name);
std::optional<NodeId> model_of(const world::Tree& game, NodeId body);

Point table_size(const world::Tree& game);

// Whether its bodies give their own size.
bool is_prop(std::string_view model);

// Whether it is a model whose bodies are cut from a drawing.
bool is_drawn(const world::Node& model);

// Such a body's convex pieces, from their text, in its own frame.
std::vector<vision::Ring> pieces_in(std::string_view text);

// Between a node's `x`, `y`, `z` and `angle`, in which y is towards seat 0, and a spot.
Spot spot_of(const world::Attributes& placed);
world::Attributes attributes_of(const Spot& spot);

bool lists(std::string_view words, std::string_view word);

// The model that a body with these attributes has, at its size. Null if there is none.
std::shared_ptr<const Model> model_for(const world::Tree& game, const world::Attributes& body);

// A real thing with no marker. It has a negative id.
Body obstacle(NodeId id, Outline outline);
constexpr int obstacle_height_mm = 30;

Scene scene_of(const world::Tree& game);

}  // namespace feltwork::arena
