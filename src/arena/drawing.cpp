#include "arena/drawing.h"

#include <charconv>

namespace feltwork::arena {

using world::NodeId;

namespace {

// Outlines are sampled at each corner, and between them every half of a cell's side.
constexpr int cell_side = 50;
constexpr int most_samples_in_a_cell = 250;
constexpr int most_samples = 40'000;

void require(bool holds, const std::string& complaint) {
  if (!holds) {
    throw std::runtime_error{complaint};
  }
}

std::vector<int> numbers_in(std::string_view text) {
  std::vector<int> numbers;
  for (const std::string_view word : world::words_of(text)) {
    const auto [end, error] = std::from_chars(word.begin(), word.end(), numbers.emplace_back());
    if (error != std::errc{} || end != word.end()) {
      throw std::runtime_error{"places are written as whole numbers"};
    }
  }
  return numbers;
}

bool is_on(const Drawing& drawing, std::span<const int> numbers) {
  for (std::size_t place = 0; place < numbers.size(); ++place) {
    if (numbers[place] < 0 || numbers[place] > (place % 2 == 0 ? drawing.width : drawing.height)) {
      return false;
    }
  }
  return true;
}

bool is_colour(std::string_view text) {
  return text.size() == std::string_view{"#rrggbb"}.size() && text.starts_with('#') &&
         text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

// No pen can do it, and cutting or colliding such a heap would take minutes.
bool is_tangled(const Drawing& drawing) {
  constexpr int columns = longest_side / cell_side + 1;
  std::vector<int> cells(static_cast<std::size_t>(columns) * columns);
  int samples = 0;
  for (const Shape& shape : drawing.shapes) {
    for (const std::vector<int>& ring : shape.rings) {
      for (std::size_t place = 0; place < ring.size() && samples <= most_samples; place += 2) {
        const int across = ring[(place + 2) % ring.size()] - ring[place];
        const int down = ring[(place + 3) % ring.size()] - ring[place + 1];
        const int count = 1 + 2 * std::max(std::abs(across), std::abs(down)) / cell_side;
        for (int sample = 0; sample < count; ++sample) {
          ++cells[(ring[place + 1] + down * sample / count) / cell_side * columns +
                  (ring[place] + across * sample / count) / cell_side];
        }
        samples += count;
      }
    }
  }
  return samples > most_samples || std::ranges::max(cells) > most_samples_in_a_cell;
}

}  // namespace

vision::Polygon Drawing::polygon_of(const Shape& shape) const {
  vision::Polygon polygon;
  for (const std::vector<int>& numbers : shape.rings) {
    vision::Ring& ring = polygon.outline.empty() ? polygon.outline : polygon.holes.emplace_back();
    for (std::size_t place = 0; place + 1 < numbers.size(); place += 2) {
      ring.push_back(in_mm(numbers[place], numbers[place + 1]));
    }
  }
  return polygon;
}

Rings rings_in(std::string_view text) {
  Rings rings;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(','), text.size());
    rings.push_back(numbers_in(text.substr(0, end)));
    if (rings.back().size() < 6 || rings.back().size() % 2 != 0) {
      throw std::runtime_error{"a ring has an x and a y for each of three points or more"};
    }
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return rings;
}

std::string text_of(const Rings& rings) {
  std::string text;
  for (const std::vector<int>& ring : rings) {
    for (const int& number : ring) {
      text.append(&number != ring.data() ? " " : text.empty() ? "" : ",").append(std::to_string(number));
    }
  }
  return text;
}

void check(const Drawing& drawing) {
  require(std::min(drawing.width, drawing.height) >= shortest_side &&
              std::max(drawing.width, drawing.height) <= longest_side,
          "a page's sides are from 300 to 3,000 tenths of a millimetre");
  require(drawing.shapes.size() <= most_shapes, "a drawing can have 256 shapes");
  std::size_t points = 0;
  for (const Shape& shape : drawing.shapes) {
    require(is_colour(shape.colour), "a colour is written as #rrggbb");
    require(!shape.rings.empty(), "a shape needs an outline");
    for (const std::vector<int>& ring : shape.rings) {
      require(is_on(drawing, ring), "a shape reaches off the page");
      points += ring.size() / 2;
    }
  }
  require(points <= most_points, "a drawing can have 16,000 points");
  require(!is_tangled(drawing), "its outlines are too long, or too many lie on one spot");
  require(!drawing.ball || *drawing.ball < drawing.shapes.size(), "the ball is not one of the shapes");
  require(!drawing.goal || is_on(drawing, *drawing.goal), "the goal is off the page");
}

Drawing drawing_at(const world::Tree& game, NodeId node) {
  const world::Node& page = game[node];
  Drawing drawing{page.count("width"_n), page.count("height"_n)};
  for (const NodeId id : page.children) {
    if (const world::Node& shape = game[id]; shape.kind == "shape"_n) {
      drawing.shapes.push_back({rings_in(shape.written("rings"_n)), std::string{shape.text("colour"_n)},
                                shape.integer("fixed"_n) != 0, shape.integer("stock"_n) != 0, id});
    }
  }
  if (page.count("ball"_n) != 0) {
    drawing.ball = page.count("ball"_n) - 1;
  }
  if (const std::vector<int> goal = numbers_in(page.written("goal"_n)); !goal.empty()) {
    require(goal.size() == 2, "a goal is an x and a y");
    drawing.goal = {goal[0], goal[1]};
  }
  check(drawing);
  return drawing;
}

void put_drawing(world::Tree& game, NodeId node, const Drawing& drawing) {
  game.set(node, "width"_n, drawing.width);
  game.set(node, "height"_n, drawing.height);
  game.unset(node, "ball"_n);
  game.unset(node, "goal"_n);
  if (drawing.ball) {
    game.set(node, "ball"_n, *drawing.ball + 1);
  }
  if (drawing.goal) {
    game.set(node, "goal"_n, text_of({{drawing.goal->front(), drawing.goal->back()}}));
  }
  game.remove_children(node, "shape"_n);
  for (const Shape& shape : drawing.shapes) {
    const NodeId id =
        game.add(node, "shape"_n, {}, {{"rings"_n, text_of(shape.rings)}, {"colour"_n, shape.colour}});
    game.set_switch(id, "fixed"_n, shape.is_fixed);
    game.set_switch(id, "stock"_n, shape.is_stock);
  }
}

}  // namespace feltwork::arena
