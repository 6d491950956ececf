#include "arena/scene.h"

#include <map>

#include "arena/drawing.h"
#include "rules/dhg/syntax.h"

namespace feltwork::arena {

using world::Node;
using world::root;
using world::Tree;

namespace {

constexpr int usual_friction = 70;
constexpr int usual_speed = 400;

// Code can store any number in a body's place.
double length_in(const world::Attributes& node, world::Name name) {
  return static_cast<double>(std::clamp<std::int64_t>(node.integer(name), -largest_mm, largest_mm));
}

Point3 size_of(const world::Attributes& node) {
  const int width = node.count("width"_n);
  return {1.0 * width, 1.0 * node.count("depth"_n, width), 1.0 * node.count("height"_n, width)};
}

// The place of a text among some words, or that of the first.
template <typename Choice>
Choice choice_of(std::string_view text, std::string_view words) {
  const std::vector<std::string_view> all = world::words_of(words);
  return static_cast<Choice>((std::ranges::find(all, text) - all.begin()) % std::ssize(all));
}

Solid solid_of(const Node& node) {
  return {.shape = choice_of<Solid::Shape>(node.text("shape"_n), "box ramp cylinder cone sphere"),
          .spot = spot_of(node),
          .size = size_of(node),
          .axis = node.has("lies"_n) ? choice_of<int>(node.text("lies"_n), "x y") : 2,
          .collides = node.count("ghost"_n) == 0 && !node.has("feels"_n),
          .feels = std::string{node.text("feels"_n)}};
}

Part part_of(const Tree& game, const Node& node) {
  Part part{.spot = spot_of(node),
            .mass_g = 1.0 * node.count("mass"_n),
            .friction = node.count("friction"_n, usual_friction) / 100.0,
            .bounce = node.count("bounce"_n) / 100.0,
            .is_real = node.count("real"_n) != 0,
            .joint = choice_of<Part::Joint>(node.text("joint"_n), "none hinge slider"),
            .axis = choice_of<int>(node.text("axis"_n), "x y z"),
            .least = 1.0 * node.count("least"_n),
            .most = 1.0 * node.count("most"_n),
            .marker = node.count("marker"_n),
            .marker_place = {length_in(node, "marker_x"_n), -length_in(node, "marker_y"_n),
                             length_in(node, "marker_z"_n)}};
  for (const NodeId id : node.children) {
    if (game[id].kind == "solid"_n) {
      part.solids.push_back(solid_of(game[id]));
    }
  }
  return part;
}

Model model_from(const Tree& game, const Node& node) {
  Model model{.name = std::string{node.name.text()},
              .parts = {part_of(game, node)},
              .drive = choice_of<Model::Drive>(node.text("drive"_n), "none car forklift sight"),
              .speed = 1.0 * node.count("speed"_n, usual_speed),
              .tells = std::string{node.text("tells"_n)}};
  for (const NodeId id : node.children) {
    if (const Node& child = game[id]; child.kind == "part"_n) {
      model.parts.push_back(part_of(game, child));
    } else if (child.kind == "wheel"_n) {
      const Spot hub = spot_of(child);
      model.wheels.push_back({{hub.x, hub.y, hub.z}, 1.0 * child.count("radius"_n)});
    }
  }
  return model;
}

Model sized(Model prop, const world::Attributes& body) {
  Part& part = prop.parts.front();
  Solid& solid = part.solids.front();
  solid.size = body.has("width"_n) ? size_of(body) : solid.size;
  part.marker_place[2] = solid.shape == Solid::Shape::ramp ? solid.size[2] / 2 : solid.size[2];
  return prop;
}

// Its one solid gives the height of each piece.
Model drawn(Model wall, const world::Attributes& body) {
  std::vector<Solid>& solids = wall.parts.front().solids;
  const double height = solids.front().size[2];
  solids.clear();
  for (const vision::Ring& piece : pieces_in(body.text("pieces"_n))) {
    Solid& solid = solids.emplace_back(Solid{.shape = Solid::Shape::outline, .size{0, 0, height}});
    for (const auto [x, y] : piece) {
      solid.outline.push_back({x, y});
      solid.size = {std::max(solid.size[0], 2 * std::abs(x)), std::max(solid.size[1], 2 * std::abs(y)),
                    height};
    }
  }
  return wall;
}

Body body_of(NodeId id, const Node& node, std::shared_ptr<const Model> model) {
  const auto named = [&](world::Name name) { return rules::dhg::gid_in(node.text(name)).value_or(0); };
  return {.id = id,
          .model = std::move(model),
          .spot = spot_of(node),
          .built = node.integer("built"_n),
          .resets = node.integer("resets"_n),
          .marker = node.count("marker"_n),
          .seat = node.count("seat"_n, -1),
          .is_held = node.integer("held"_n) != 0,
          .is_armed = node.integer("armed"_n) != 0,
          .goal = named("goal"_n),
          .cargo = named("cargo"_n)};
}

double most_over_solids(const Model& model, double (*measure)(const Spot&, const Point3& size)) {
  double most = 1;
  for (const Part& part : model.parts) {
    for (const Solid& solid : part.solids) {
      most = solid.collides ? std::max(most, measure(part.spot.outward(solid.spot), solid.size)) : most;
    }
  }
  return most;
}

}  // namespace

const Part* Model::lift() const {
  const auto found = std::ranges::find_if(parts, &Part::is_lift);
  return found != parts.end() ? &*found : nullptr;
}

double Model::reach() const {
  return most_over_solids(*this, [](const Spot& spot, const Point3& size) {
    const Point origin = spot.inward({});
    return length({std::abs(origin.x) + size[0] / 2, std::abs(origin.y) + size[1] / 2});
  });
}

double Model::height() const {
  return most_over_solids(*this, [](const Spot& spot, const Point3& size) { return spot.z + size[2]; });
}

std::optional<NodeId> arena_in(const Tree& game) {
  return game.find(root) != nullptr ? game.find_child(root, "arena"_n) : std::nullopt;
}

std::optional<NodeId> model_named(const Tree& game, std::string_view name) {
  const std::optional<world::Name> known = name.empty() ? std::nullopt : world::Name::find(name);
  return known ? game.find_child(root, {"model"_n, *known}) : std::nullopt;
}

std::optional<NodeId> model_of(const Tree& game, NodeId body) {
  const Node* node = game.find(body);
  return node != nullptr && node->kind == "body"_n ? model_named(game, node->text("model"_n)) : std::nullopt;
}

Point table_size(const Tree& game) {
  return {std::max(1.0, length_in(game[root], "width"_n)), std::max(1.0, length_in(game[root], "height"_n))};
}

bool is_prop(std::string_view model) {
  return lists("box ramp cylinder", model);
}

bool is_drawn(const Node& model) {
  return model.kind == "model"_n && model.integer("drawn"_n) != 0;
}

std::vector<vision::Ring> pieces_in(std::string_view text) {
  std::vector<vision::Ring> pieces;
  for (const std::vector<int>& ring : rings_in(text)) {
    pieces.push_back(Drawing{}.polygon_of({{ring}}).outline);
  }
  return pieces;
}

Spot spot_of(const world::Attributes& placed) {
  constexpr int full_turn = 360;
  return {length_in(placed, "x"_n), -length_in(placed, "y"_n), length_in(placed, "z"_n),
          wrapped(radians_of(static_cast<double>(placed.integer("angle"_n) % full_turn)))};
}

world::Attributes attributes_of(const Spot& spot) {
  return {{"x"_n, std::lround(spot.x)},
          {"y"_n, std::lround(-spot.y)},
          {"angle"_n, std::lround(wrapped(spot.radians) / radians_of(1))}};
}

bool lists(std::string_view words, std::string_view word) {
  while (!words.empty()) {
    if (world::take_word(words) == word) {
      return true;
    }
  }
  return false;
}

std::shared_ptr<const Model> model_for(const Tree& game, const world::Attributes& body) {
  const std::optional<NodeId> id = model_named(game, body.text("model"_n));
  if (!id) {
    return nullptr;
  }
  Model model = model_from(game, game[*id]);
  if (is_drawn(game[*id]) && !model.parts.front().solids.empty()) {
    return std::make_shared<const Model>(drawn(std::move(model), body));
  }
  return std::make_shared<const Model>(is_prop(model.name) ? sized(std::move(model), body)
                                                           : std::move(model));
}

Body obstacle(NodeId id, Outline outline) {
  const Solid solid{
      .shape = Solid::Shape::outline, .size{0, 0, obstacle_height_mm}, .outline = std::move(outline)};
  const Part part{.friction = usual_friction / 100.0, .is_real = true, .solids = {solid}};
  return {id, std::make_shared<const Model>(Model{.parts = {part}, .speed = usual_speed})};
}

Scene scene_of(const Tree& game) {
  Scene scene{table_size(game), 1.0 * game[arena_in(game).value()].count("gravity"_n)};
  std::map<std::string_view, std::shared_ptr<const Model>> models;
  for (const NodeId id : game[root].children) {
    const Node& node = game[id];
    if (node.kind != "body"_n || node.integer("away"_n) != 0) {
      continue;
    }
    std::shared_ptr<const Model>& model = models[node.text("model"_n)];
    if (!model || is_prop(model->name) || is_drawn(game[model_of(game, id).value()])) {
      model = model_for(game, node);
    }
    if (model) {
      scene.bodies.push_back(body_of(id, node, model));
    }
  }
  return scene;
}

}  // namespace feltwork::arena
