#include "arena/walls.h"

#include "arena/cutting.h"
#include "arena/mat_print.h"
#include "arena/placing.h"

namespace feltwork::arena {

using vision::Polygon;
using vision::Ring;
using world::Node;
using world::root;
using world::Tree;

namespace {

constexpr std::size_t most_walls = 60;
constexpr std::size_t most_pieces = 600;
constexpr double tolerance_mm = 0.5;
constexpr double least_piece_mm2 = 0.1;
constexpr double least_wall_mm = 8;  // from corner to corner: less is a speck

// A marker's square with more ink than this in it is a marker, and no line that crosses it.
constexpr double marker_ink_share = 0.2;

// The part that is to the left of a line.
Ring clipped(const Ring& piece, Point from, Point along) {
  Ring kept;
  for (std::size_t number = 0; number < piece.size(); ++number) {
    const Point here = piece[number];
    const Point next = piece[(number + 1) % piece.size()];
    const double near = cross(along, here - from);
    const double far = cross(along, next - from);
    if (near >= 0) {
      kept.push_back(here);
    }
    if (near * far < 0) {
      kept.push_back(here + near / (near - far) * (next - here));
    }
  }
  return kept;
}

// The opening runs anticlockwise.
Pieces without(Pieces pieces, const vision::Quad& opening) {
  const auto counts = [](const Ring& piece) { return vision::signed_area(piece) >= least_piece_mm2; };
  const vision::Box open = vision::box_around(opening);
  Pieces left;
  for (Ring& piece : pieces) {
    if (const vision::Box box = vision::box_of(piece); !open.grown(0.5 * box.size()).holds(box.middle())) {
      left.push_back(std::move(piece));
      continue;
    }
    Ring inside = piece;
    Pieces outside;
    for (int side = 0; side < std::ssize(opening); ++side) {
      outside.push_back(clipped(inside, opening[side], -1 * vision::side_of(opening, side)));
      inside = clipped(inside, opening[side], vision::side_of(opening, side));
    }
    std::ranges::copy_if(counts(inside) ? outside : Pieces{piece}, std::back_inserter(left), counts);
  }
  return left;
}

std::vector<vision::Quad> openings_in(const Tree& game, NodeId part, const Spot& spot) {
  std::vector<vision::Quad> openings;
  for (const NodeId id : game[part].children) {
    if (const Node& solid = game[id]; solid.integer("clears"_n) != 0) {
      const Point half = 0.5 * Point{1.0 * solid.count("width"_n), 1.0 * solid.count("depth"_n)};
      for (Point& corner : openings.emplace_back(vision::Box{-1 * half, half}.corners())) {
        corner = spot.outward(spot_of(solid)).outward(corner);
      }
    }
  }
  return openings;
}

// In tenths of a millimetre, with y towards seat 0.
std::string written(const Pieces& pieces) {
  Rings rings;
  for (const Ring& piece : pieces) {
    std::vector<int>& ring = rings.emplace_back();
    for (const Point point : piece) {
      ring.push_back(static_cast<int>(std::lround(point.x * steps_in_a_mm)));
      ring.push_back(static_cast<int>(std::lround(-point.y * steps_in_a_mm)));
    }
  }
  return text_of(rings);
}

std::vector<NodeId> bodies_in(const Tree& game) {
  std::vector<NodeId> bodies;
  std::ranges::copy_if(game[root].children, std::back_inserter(bodies),
                       [&](NodeId id) { return model_of(game, id) && game[id].integer("away"_n) == 0; });
  return bodies;
}

// A page that stands upright on a wide table is turned to lie along it.
vision::Homography fitting(Point page, Point table) {
  const bool turns = (page.x - page.y) * (table.x - table.y) < 0;
  const double scale = std::min(table.x / (turns ? page.y : page.x), table.y / (turns ? page.x : page.y));
  return vision::affine({}, {}, scale * vision::turn_towards(turns ? Point{0, 1} : Point{1, 0}));
}

// A line that runs into a marker is one shape with it.
void cut_markers_from(Pieces& pieces) {
  for (const vision::Box& square : marker_squares()) {
    Pieces rest = without(pieces, square.corners());
    if (area_of(pieces) - area_of(rest) > marker_ink_share * square.area()) {
      pieces = std::move(rest);
    }
  }
}

Wall wall_of(const Polygon& shape, const std::string& colour, Pieces pieces) {
  const Point middle = vision::box_of(shape.outline).middle();
  const Point place{std::round(middle.x), std::round(middle.y)};
  for (Ring& piece : pieces) {
    std::ranges::transform(piece, piece.begin(), [&](Point corner) { return corner - place; });
  }
  return {static_cast<int>(place.x), static_cast<int>(place.y), colour, written(pieces)};
}

}  // namespace

std::optional<NodeId> drawn_model(const Tree& game) {
  const auto found = std::ranges::find_if(game[root].children, [&](NodeId id) { return is_drawn(game[id]); });
  return found != game[root].children.end() ? std::optional{*found} : std::nullopt;
}

std::vector<Wall> walls_of(const Drawing& drawing, Point table_mm, bool over_markers) {
  std::vector<Polygon> shapes;
  std::vector<std::string> colours;
  for (const Shape& shape : drawing.shapes) {
    Polygon polygon = mapped(fitting(drawing.size_mm(), table_mm), drawing.polygon_of(shape));
    if (length(vision::box_of(polygon.outline).size()) >= least_wall_mm && !shape.is_stock &&
        !(over_markers && (is_mats_print(polygon) || is_table_beside_mat(polygon, shape.colour)))) {
      shapes.push_back(std::move(polygon));
      colours.push_back(shape.colour);
    }
  }
  if (shapes.size() > most_walls) {
    throw std::runtime_error{"a drawing can make 60 walls"};
  }
  std::vector<Pieces> cut = cut_up(shapes, tolerance_mm, most_pieces);
  std::vector<Wall> walls;
  std::size_t count = 0;
  for (std::size_t number = 0; number < cut.size(); ++number) {
    if (count += cut[number].size();
        count > most_pieces || (cut[number].empty() && vision::area(shapes[number]) > 0)) {
      throw std::runtime_error{"walls can have about 600 corners"};
    }
    if (over_markers) {
      cut_markers_from(cut[number]);
    }
    if (!cut[number].empty()) {
      walls.push_back(wall_of(shapes[number], colours[number], std::move(cut[number])));
    }
  }
  return walls;
}

void build_walls(Tree& game, std::span<const Wall> walls) {
  const NodeId model = drawn_model(game).value();
  for (const NodeId body : bodies_in(game)) {
    if (model_of(game, body) == model) {
      remove_body(game, body);
    }
  }
  for (const Wall& wall : walls) {
    world::Attributes body = attributes_of({1.0 * wall.x, 1.0 * wall.y});
    body.set({"model"_n, game[model].name.text()});
    body.set({"colour"_n, wall.colour});
    body.set({"uncut"_n, wall.uncut});
    add_body(game, std::move(body));
  }
  open_walls(game, model);
}

void open_walls(Tree& game, NodeId model) {
  if (!drawn_model(game) || (!is_drawn(game[model]) && openings_in(game, model, {}).empty())) {
    return;
  }
  const std::vector<NodeId> bodies = bodies_in(game);
  std::vector<vision::Quad> openings;
  for (const NodeId body : bodies) {
    std::ranges::copy(openings_in(game, *model_of(game, body), spot_of(game[body])),
                      std::back_inserter(openings));
  }
  for (const NodeId body : bodies) {
    if (!game[body].has("uncut"_n)) {
      continue;
    }
    const Spot spot = spot_of(game[body]);
    Pieces pieces = pieces_in(game[body].text("uncut"_n));
    for (vision::Quad opening : openings) {
      std::ranges::transform(opening, opening.begin(), [&](Point corner) { return spot.inward(corner); });
      pieces = without(std::move(pieces), opening);
    }
    game.set(body, "pieces"_n, written(pieces));
  }
}

}  // namespace feltwork::arena
