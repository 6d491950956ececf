#include "surface/places.h"

#include <numbers>

#include "surface/calibration.h"

namespace feltwork::surface {

Point table_size(const world::Tree& game) {
  return {static_cast<double>(game[world::root].count("width"_n)),
          static_cast<double>(game[world::root].count("height"_n))};
}

Quad outline(const world::Tree& game, world::NodeId place, double margin_mm) {
  const bool is_square = game[place].kind == "square"_n;
  const world::Node& whole = game[is_square ? game[place].parent : place];
  const auto number = [](const world::Node& node, world::Name name) {
    return static_cast<double>(node.count(name));
  };
  Point size{number(whole, "width"_n), number(whole, "height"_n)};
  Point middle;
  if (is_square) {
    const Point cell{size.x / number(whole, "columns"_n), size.y / number(whole, "rows"_n)};
    middle = Point{cell.x * (number(game[place], "column"_n) + 0.5),
                   cell.y * (number(game[place], "row"_n) + 0.5)} -
             0.5 * size;
    size = cell;
  }
  const double radians = number(whole, "angle"_n) * std::numbers::pi / 180;
  const double cosine = std::cos(radians);
  const double sine = std::sin(radians);
  return mapped({{cosine, sine, number(whole, "x"_n), -sine, cosine, number(whole, "y"_n), 0, 0, 1}},
                corners_of(size + Point{2 * margin_mm, 2 * margin_mm}, middle));
}

Quad playing_area(const world::Tree& game) {
  constexpr double margin_mm = 40;
  constexpr double middle_mm = 140;
  for (const world::NodeId id : game[world::root].children) {
    if (game[id].kind == "zone"_n && game[id].text("arrange"_n) == "thrown") {
      return outline(game, id, margin_mm);
    }
  }
  return corners_of({middle_mm, middle_mm});
}

}  // namespace feltwork::surface
