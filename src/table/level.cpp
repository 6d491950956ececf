#include "table/level.h"

#include "rules/definition.h"
#include "store/base64.h"
#include "table/fields.h"
#include "table/picture_relay.h"

namespace feltwork::table {

using rules::Refusal;

namespace {

constexpr int format = 1;
constexpr int widest = 100'000;

// In the file's own units, whose points may lie a little off its page.
struct Scale {
  double steps = 1;
  std::array<int, 2> sides{};

  std::array<int, 2> operator()(const json::value& point) const {
    const json::array* pair = point.if_array();
    if (pair == nullptr || pair->size() != 2 || !std::ranges::all_of(*pair, &json::value::is_number)) {
      throw Refusal{"malformed", "A point must be [x, y]."};
    }
    const auto along = [&](int axis) {
      return static_cast<int>(
          std::lround(std::clamp(steps * (*pair)[axis].to_number<double>(), 0.0, 1.0 * sides[axis])));
    };
    return {along(0), along(1)};
  }
};

std::vector<int> ring_from(const json::value& points, const Scale& scale) {
  if (!points.is_array() || points.get_array().size() < 3) {
    throw Refusal{"malformed", "An outline or a hole must be a list of three points or more."};
  }
  std::vector<int> ring;
  for (const json::value& point : points.get_array()) {
    std::ranges::copy(scale(point), std::back_inserter(ring));
  }
  return ring;
}

arena::Shape shape_from(const json::value& written, const Scale& scale) {
  if (!written.is_object()) {
    throw Refusal{"malformed", "A shape must be an object."};
  }
  const json::object& fields = written.get_object();
  const std::string_view kind = text_field(fields, "kind");
  if (kind != "fixed" && kind != "movable") {
    throw Refusal{"malformed", "'kind' must be fixed or movable."};
  }
  arena::Shape shape{.rings = {ring_from(list_field(fields, "outline"), scale)},
                     .colour = std::string{text_field(fields, "colour")},
                     .is_fixed = kind == "fixed",
                     .is_stock = has_field(fields, "stock") && switch_field(fields, "stock")};
  for (const json::value& hole : has_field(fields, "holes") ? list_field(fields, "holes") : json::array{}) {
    shape.rings.push_back(ring_from(hole, scale));
  }
  return shape;
}

arena::Drawing drawing_from(const json::object& file) {
  const int width = integer_field(file, "width", 1, widest);
  const int height = integer_field(file, "height", 1, widest);
  const double steps = 1.0 * arena::longest_side / std::max(width, height);
  arena::Drawing drawing{static_cast<int>(std::lround(steps * width)),
                         static_cast<int>(std::lround(steps * height))};
  if (std::min(drawing.width, drawing.height) < arena::shortest_side) {
    throw Refusal{"malformed", "One side of a page can be up to ten times the other."};
  }
  const Scale scale{steps, {drawing.width, drawing.height}};
  for (const json::value& shape : list_field(file, "shapes")) {
    drawing.shapes.push_back(shape_from(shape, scale));
  }
  if (has_field(file, "ball")) {
    drawing.ball = integer_field(file, "ball", 0, widest);
  }
  if (has_field(file, "goal")) {
    drawing.goal = scale(file.at("goal"));
  }
  try {
    arena::check(drawing);
  } catch (const std::runtime_error& error) {
    throw Refusal{"malformed", std::string{"This cannot be a level: "} + error.what() + "."};
  }
  return drawing;
}

json::array points_of(const std::vector<int>& ring) {
  json::array points;
  for (std::size_t place = 0; place < ring.size(); place += 2) {
    points.emplace_back(json::array{ring[place], ring[place + 1]});
  }
  return points;
}

json::object shape_json(const arena::Shape& shape) {
  json::array holes;
  std::ranges::transform(std::span{shape.rings}.subspan(1), std::back_inserter(holes), points_of);
  json::object written{{"kind", shape.is_fixed ? "fixed" : "movable"}, {"colour", shape.colour}};
  written["outline"] = points_of(shape.rings.front());
  written["holes"] = std::move(holes);
  if (shape.is_stock) {
    written["stock"] = true;
  }
  return written;
}

}  // namespace

Level level_from(const json::object& file) {
  if (integer_field(file, "format", format, widest) != format) {
    throw Refusal{"malformed", "A newer release of Feltwork wrote this level."};
  }
  Level level{drawing_from(file)};
  level.name = has_field(file, "name") ? clean_name(text_field(file, "name")) : "";
  level.best_ms = has_field(file, "best") ? integer_field(file, "best", 0, rules::longest_timeout_ms) : 0;
  if (has_field(file, "picture")) {
    level.picture = text_field(file, "picture");
    require_jpeg(store::from_base64(level.picture).value_or(""));
  }
  return level;
}

json::object to_json(const Level& level) {
  const arena::Drawing& drawing = level.drawing;
  json::object file{
      {"format", format}, {"name", level.name}, {"width", drawing.width}, {"height", drawing.height}};
  std::ranges::transform(drawing.shapes, std::back_inserter(file["shapes"].emplace_array()), shape_json);
  if (drawing.ball) {
    file["ball"] = static_cast<int>(*drawing.ball);
  }
  if (drawing.goal) {
    file["goal"] = json::array{drawing.goal->front(), drawing.goal->back()};
  }
  if (level.best_ms > 0) {
    file["best"] = level.best_ms;
  }
  if (!level.picture.empty()) {
    file["picture"] = level.picture;
  }
  return file;
}

}  // namespace feltwork::table
