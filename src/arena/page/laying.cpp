#include "arena/page/laying.h"

#include <numbers>

namespace feltwork::arena::page {

using world::NodeId;

namespace {

constexpr int stock_radius = 70;
constexpr int stock_sides = 24;
constexpr const char* stock_colour = "#e2452f";

}  // namespace

std::optional<NodeId> page_in(const world::Tree& game) {
  return game.find(world::root) != nullptr ? game.find_child(world::root, "page"_n) : std::nullopt;
}

void lay(world::Tree& game, const Drawing& drawing, const world::Attributes& details) {
  const NodeId page = page_in(game).value();
  for (const world::Name name : {"best"_n, "level"_n, "picture"_n, "title"_n}) {
    game.unset(page, name);
  }
  for (const world::Attribute& detail : details) {
    game.set(page, detail.name, detail.value);
  }
  put_drawing(game, page, drawing);
  put_back(game);
}

void put_back(world::Tree& game) {
  const NodeId page = page_in(game).value();
  game.set(page, "resets"_n, game[page].count("resets"_n) + 1);
}

void add_stock_ball(Drawing& drawing, int x, int y) {
  x = std::clamp(x, stock_radius, drawing.width - stock_radius);
  y = std::clamp(y, stock_radius, drawing.height - stock_radius);
  std::vector<int> ring;
  for (int side = 0; side < stock_sides; ++side) {
    const double radians = 2 * std::numbers::pi * side / stock_sides;
    ring.push_back(x + static_cast<int>(std::lround(stock_radius * std::cos(radians))));
    ring.push_back(y + static_cast<int>(std::lround(stock_radius * std::sin(radians))));
  }
  std::erase_if(drawing.shapes, [](const Shape& shape) { return shape.is_stock; });
  drawing.ball = drawing.shapes.size();
  drawing.shapes.push_back({.rings = {ring}, .colour = stock_colour, .is_stock = true});
}

}  // namespace feltwork::arena::page
