#include "table/drawings.h"

#include "arena/happenings.h"
#include "arena/page/laying.h"
#include "arena/scene.h"
#include "arena/walls.h"
#include "table/by_hand.h"
#include "table/fields.h"
#include "table/transaction.h"

namespace feltwork::table {

using rules::Refusal;
using world::NodeId;
using world::Tree;

namespace {

// A page can be drawn on before the start, when there are no rules yet to tell.
void redraw(const Transaction& change, const std::function<void(Tree&)>& edit) {
  change.require_member();
  Tree tree = change.state.game.tree();
  const bool has_page = arena::page::page_in(tree).has_value();
  const bool is_early = has_page && change.state.status() == "waiting";
  if (!has_page) {
    require_at_the_table(change.state, change.input.actor);
  }
  if (!is_early) {
    change.require_in_play();
  }
  const std::optional<NodeId> arena = arena::arena_in(tree);
  if (!arena || tree[*arena].integer("locked"_n) != 0) {
    throw Refusal{"not_allowed", "The drawing cannot be changed now."};
  }
  edit(tree);
  change.state.game = change.state.game.with(std::move(tree));
  if (!is_early) {
    move_game(change, [&](rules::Game& game, const auto& around) { arena::hear(game, {"drawn"_n}, around); });
    forget_moves(change.state, 0);
  }
}

// A best time holds only for the level as it was.
NodeId page_to_alter(Tree& game) {
  const std::optional<NodeId> page = arena::page::page_in(game);
  if (!page) {
    throw Refusal{"not_allowed", "This game has no page."};
  }
  game.unset(*page, "best"_n);
  return *page;
}

NodeId shape_field(const Transaction& change, const Tree& game, NodeId page) {
  const NodeId shape = integer_field(change.body(), "shape", 1, world::most_nodes);
  if (std::ranges::count(game[page].children, shape) == 0) {
    throw Refusal{"bad_option", "The page has no such shape."};
  }
  return shape;
}

world::Attributes details_of(const Level& level, const json::object& body) {
  world::Attributes details;
  if (!level.name.empty()) {
    details.set({"title"_n, level.name});
  }
  if (level.best_ms > 0) {
    details.set({"best"_n, level.best_ms});
  }
  if (has_field(body, "picture")) {
    details.set({"picture"_n, text_field(body, "picture")});
  }
  return details;
}

bool has_mat_of_markers(const Tree& table) {
  const std::optional<NodeId> mat = table.find_child(world::root, "mat"_n);
  return !mat || table[*mat].text("design"_n) == "markers";
}

json::array walls_json(const std::vector<arena::Wall>& walls) {
  json::array list;
  for (const arena::Wall& wall : walls) {
    list.emplace_back(
        json::object{{"x", wall.x}, {"y", wall.y}, {"colour", wall.colour}, {"uncut", wall.uncut}});
  }
  return list;
}

std::vector<arena::Wall> walls_from(const json::array& list) {
  std::vector<arena::Wall> walls;
  for (const json::value& each : list) {
    const json::object& wall = each.as_object();
    walls.push_back({wall.at("x").to_number<int>(), wall.at("y").to_number<int>(),
                     std::string{text_field(wall, "colour")}, std::string{text_field(wall, "uncut")}});
  }
  return walls;
}

void choose_ball(arena::Drawing& drawing, NodeId chosen) {
  std::erase_if(drawing.shapes,
                [&](const arena::Shape& shape) { return shape.is_stock && shape.id != chosen; });
  const auto ball = std::ranges::find(drawing.shapes, chosen, &arena::Shape::id);
  ball->is_fixed = false;
  drawing.ball = ball - drawing.shapes.begin();
}

void place_stock_ball(arena::Drawing& drawing, int x, int y) {
  const auto is_under = [&](const arena::Shape& shape) {
    return !shape.is_stock && vision::holds(drawing.polygon_of(shape), drawing.in_mm(x, y));
  };
  if (std::ranges::any_of(drawing.shapes, is_under)) {
    throw Refusal{"bad_option", "A ball cannot start inside a shape."};
  }
  arena::page::add_stock_ball(drawing, x, y);
}

void within_limits(const std::function<void()>& attempt) {
  try {
    attempt();
  } catch (const std::runtime_error& error) {
    throw Refusal{"too_large", std::string{"There is no room for that: "} + error.what() + "."};
  }
}

}  // namespace

Input drawing_input(const State& state, Level level, const std::string& kept_as, bool on_mat,
                    std::string actor) {
  const Tree& game = state.game.tree();
  json::object body;
  if (arena::page::page_in(game)) {
    if (!std::exchange(level.picture, {}).empty() && !kept_as.empty()) {
      body["picture"] = kept_as;
    }
    body["level"] = to_json(level);
  } else if (arena::arena_in(game) && arena::drawn_model(game)) {
    const bool over_markers = on_mat && has_mat_of_markers(state.table);
    within_limits([&] {
      body["walls"] = walls_json(arena::walls_of(level.drawing, arena::table_size(game), over_markers));
    });
  }
  return {.kind = "drawing", .body = std::move(body), .actor = std::move(actor)};
}

void lay_drawing(const Transaction& change) {
  redraw(change, [&](Tree& game) {
    if (arena::page::page_in(game) && has_field(change.body(), "level")) {
      const Level level = level_from(object_field(change.body(), "level"));
      arena::page::lay(game, level.drawing, details_of(level, change.body()));
    } else if (arena::drawn_model(game) && has_field(change.body(), "walls")) {
      const std::vector<arena::Wall> walls = walls_from(list_field(change.body(), "walls"));
      within_limits([&] { arena::build_walls(game, walls); });
    } else {
      throw Refusal{"not_allowed", "This game takes no drawings."};
    }
  });
}

void flip_shape(const Transaction& change) {
  redraw(change, [&](Tree& game) {
    const NodeId shape = shape_field(change, game, page_to_alter(game));
    game.set_switch(shape, "fixed"_n, game[shape].integer("fixed"_n) == 0);
  });
}

void mark_page(const Transaction& change) {
  redraw(change, [&](Tree& game) {
    const NodeId page = page_to_alter(game);
    const std::string_view what = text_field(change.body(), "as");
    arena::Drawing drawing = arena::drawing_at(game, page);
    const auto x = [&] { return integer_field(change.body(), "x", 0, drawing.width); };
    const auto y = [&] { return integer_field(change.body(), "y", 0, drawing.height); };
    if (what == "goal") {
      drawing.goal = {x(), y()};
    } else if (what != "ball") {
      throw Refusal{"bad_option", "'as' must be ball or goal."};
    } else if (has_field(change.body(), "shape")) {
      choose_ball(drawing, shape_field(change, game, page));
    } else {
      place_stock_ball(drawing, x(), y());
    }
    within_limits([&] { arena::check(drawing); });
    arena::put_drawing(game, page, drawing);
    arena::page::put_back(game);
  });
}

}  // namespace feltwork::table
