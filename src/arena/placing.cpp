#include "arena/placing.h"

#include "arena/builtins.h"
#include "arena/props.h"
#include "arena/walls.h"
#include "rules/action.h"

namespace feltwork::arena {

using world::Node;
using world::root;
using world::Tree;

namespace {

std::optional<NodeId> find_body(const Tree& game, const auto& suits) {
  const std::vector<NodeId>& all = game[root].children;
  const auto found =
      std::ranges::find_if(all, [&](NodeId id) { return game[id].kind == "body"_n && suits(game[id]); });
  return found != all.end() ? std::optional{*found} : std::nullopt;
}

// A see-saw is dragged along as it is. A pile is built again where it is put.
bool has_free_parts(const Tree& game, NodeId model) {
  const auto is_free = [&](NodeId id) { return game[id].has("mass"_n) && !game[id].has("joint"_n); };
  return is_free(model) || std::ranges::any_of(game[model].children, is_free);
}

NodeId body_for(Tree& game, const world::Attributes& fields) {
  const std::string_view model = fields.text("model"_n);
  if (fields.has("body"_n)) {
    return fields.count("body"_n);
  }
  const auto unmarked = find_body(
      game, [&](const Node& body) { return body.text("model"_n) == model && !body.has("marker"_n); });
  if (fields.count("marker"_n) >= first_folded_marker && unmarked) {
    return *unmarked;
  }
  try {
    return add_body(game, {{"model"_n, model}});
  } catch (const std::runtime_error& error) {
    throw rules::Refusal{"too_large", std::string{"That cannot be added: "} + error.what() + "."};
  }
}

void give_marker(Tree& game, NodeId body, int marker) {
  if (const std::optional<NodeId> earlier = body_marked(game, marker); earlier && *earlier != body) {
    game.unset(*earlier, "marker"_n);
    game.unset(*earlier, "away"_n);
  }
  if (marker == 0) {
    game.unset(body, "marker"_n);
  } else {
    game.set(body, "marker"_n, marker);
  }
}

}  // namespace

NodeId add_body(Tree& game, world::Attributes body) {
  const NodeId arena = arena_in(game).value();
  game.set(arena, "built"_n, game[arena].integer("built"_n) + 1);
  body.set({"built"_n, game[arena].integer("built"_n)});
  const NodeId id = game.add(root, "body"_n, {}, std::move(body));
  check_body(game, id);
  // Walls come many at once, and are opened together.
  if (const NodeId model = model_of(game, id).value(); !is_drawn(game[model])) {
    open_walls(game, model);
  }
  return id;
}

void remove_body(Tree& game, NodeId body) {
  const std::optional<NodeId> model = model_of(game, body);
  game.remove(body);
  if (model && !is_drawn(game[*model])) {
    open_walls(game, *model);
  }
  const std::string gid = "gid" + std::to_string(body);
  for (const world::Name name : {"goal"_n, "cargo"_n}) {
    while (const auto other = find_body(game, [&](const Node& each) { return each.text(name) == gid; })) {
      game.unset(*other, name);
    }
  }
}

void move_body(Tree& game, NodeId body, const Spot& spot) {
  const Point half = 0.5 * table_size(game);
  for (const world::Attribute& attribute : attributes_of(
           {std::clamp(spot.x, -half.x, half.x), std::clamp(spot.y, -half.y, half.y), 0, spot.radians})) {
    game.set(body, attribute.name, attribute.value);
  }
  if (const std::optional<NodeId> model = model_of(game, body)) {
    open_walls(game, *model);
  }
}

void reset_body(Tree& game, NodeId body) {
  game.set(body, "resets"_n, game[body].integer("resets"_n) + 1);
}

std::optional<NodeId> body_marked(const Tree& game, int marker) {
  return find_body(game, [&](const Node& body) { return body.count("marker"_n, -1) == marker; });
}

world::Attributes meaning_of(const Tree& game, int marker) {
  if (const auto* folded = std::ranges::find(folded_props, marker, &FoldedProp::marker);
      folded != folded_props.end()) {
    return {{"model"_n, folded->model},
            {"width"_n, folded->width_mm},
            {"depth"_n, folded->depth_mm},
            {"height"_n, folded->height_mm}};
  }
  for (const NodeId id : game[root].children) {
    const Node& model = game[id];
    if (model.kind == "model"_n && model.has("marker"_n) && !model.has("drive"_n) &&
        marker >= model.count("marker"_n) && marker < model.count("marker"_n) + model.count("markers"_n, 1)) {
      return {{"model"_n, model.name.text()}};
    }
  }
  return {};
}

NodeId place(Tree& game, const world::Attributes& fields) {
  world::Attributes wanted = fields;
  if (!fields.has("body"_n) && !fields.has("model"_n)) {
    const std::optional<NodeId> marked = body_marked(game, fields.count("marker"_n));
    for (const world::Attribute& meant :
         marked ? world::Attributes{{"body"_n, *marked}} : meaning_of(game, fields.count("marker"_n))) {
      wanted.set(meant);
    }
  }
  const NodeId body = body_for(game, wanted);
  const NodeId model = model_of(game, body).value();
  game.unset(body, "away"_n);
  move_body(game, body, spot_of(wanted));
  for (const world::Name side : {"width"_n, "depth"_n, "height"_n}) {
    if (wanted.has(side)) {
      game.set(body, side, wanted.integer(side));
    }
  }
  if (wanted.has("marker"_n)) {
    give_marker(game, body, wanted.count("marker"_n));
  }
  if (has_free_parts(game, model)) {
    reset_body(game, body);
  }
  return body;
}

}  // namespace feltwork::arena
