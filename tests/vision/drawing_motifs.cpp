#include "tests/vision/drawing_motifs.h"

#include <numbers>

namespace feltwork::scenes {
namespace {

using std::numbers::pi;
using vision::Point;

constexpr int columns = 4;
constexpr int rows = 3;
constexpr int circle_points = 48;

constexpr std::array<Rgb, 3> blacks{{{0.1, 0.1, 0.1}, {0.22, 0.2, 0.18}, {0.16, 0.16, 0.19}}};

// Red, orange, yellow, two greens, three blues down to nearly black, violet, pink and brown.
constexpr std::array<Rgb, 11> colours{{{0.88, 0.18, 0.2},
                                       {0.98, 0.55, 0.15},
                                       {0.98, 0.85, 0.2},
                                       {0.3, 0.72, 0.3},
                                       {0.08, 0.38, 0.25},
                                       {0.25, 0.62, 0.9},
                                       {0.12, 0.22, 0.72},
                                       {0.05, 0.06, 0.26},
                                       {0.45, 0.18, 0.6},
                                       {0.96, 0.45, 0.68},
                                       {0.6, 0.3, 0.16}}};

class Hand {
 public:
  explicit Hand(Generator& generator) : generator_(generator), black_(blacks[generator() % blacks.size()]) {}

  // Each keeps within `reach` of the middle.
  void draw(int motif, Point middle, double reach) {
    const double size = reach * any(0.4, 0.95);
    const bool is_black = any(0, 1) < 0.35;
    switch (motif) {
      case 0:
        add(line(middle, reach * any(0.6, 1), any(0, pi)), true);
        break;
      case 1:
        add(loop(middle, size), is_black);
        break;
      case 2:
        add(loop(middle, size), is_black, true);
        break;
      case 3:
        add(corners(middle, size, 3 + generator_() % 2), is_black, any(0, 1) < 0.5);
        break;
      case 4:
        add(loop(middle, reach * 0.95), is_black);
        add(loop(middle, reach * any(0.2, 0.4)), any(0, 1) < 0.3, any(0, 1) < 0.5);
        break;
      case 5:
        cross(middle, size, is_black);
        break;
      default:
        resting(middle, reach);
    }
  }

  void draw_large_patch(Point middle, double reach) { add(loop(middle, reach), any(0, 1) < 0.3, true); }

  Doodle doodle;

 private:
  double any(double low, double high) { return uniform(generator_, low, high); }
  static Point towards(double radians) { return {std::cos(radians), std::sin(radians)}; }

  const PenStroke& add(std::vector<Point> points, bool is_black, bool is_filled = false) {
    (is_black ? doodle.fixed : doodle.movable) += 1;
    const Rgb ink = is_black ? black_ : colours[generator_() % colours.size()];
    return doodle.strokes.emplace_back(PenStroke{std::move(points), any(0.9, 3.2), ink, is_filled});
  }

  std::vector<Point> line(Point middle, double reach, double radians, double most_wave_mm = 2.5) {
    const double wave = any(0, most_wave_mm);
    const double phase = any(0, 2 * pi);
    std::vector<Point> points;
    for (int step = -10; step <= 10; ++step) {
      points.push_back(middle + step * reach / 10 * towards(radians) +
                       wave * std::sin(step / 3.0 + phase) * towards(radians + pi / 2));
    }
    return points;
  }

  std::vector<Point> loop(Point middle, double reach) {
    const double phase = any(0, 2 * pi);
    const int lobes = 2 + static_cast<int>(generator_() % 3);
    const double dent = any(0, 0.12);
    std::vector<Point> points = circle({}, 1);
    for (Point& point : points) {
      point =
          middle + reach * (1 - dent * (1 + std::sin(lobes * std::atan2(point.y, point.x) + phase))) * point;
    }
    return points;
  }

  std::vector<Point> corners(Point middle, double reach, unsigned count) {
    const double turn = any(0, 2 * pi);
    std::vector<Point> points;
    for (unsigned corner = 0; corner <= count; ++corner) {
      points.push_back(middle + reach * towards(turn + 2 * pi * corner / count));
    }
    return points;
  }

  void cross(Point middle, double reach, bool is_black) {
    const double turn = any(0, pi);
    PenStroke second = add(line(middle, reach, turn), is_black);
    second.points = line(middle, reach, turn + any(1, 2));
    doodle.strokes.push_back(second);
  }

  // A coloured ball, ring or box whose ink runs a little onto a black line's.
  void resting(Point middle, double reach) {
    const double slope = any(-0.5, 0.5);
    const Point down = towards(slope + pi / 2);
    const double radius = reach * any(0.25, 0.45);
    const double line_mm = any(1.6, 3.2);
    add(line(middle + 0.3 * reach * down, 0.9 * reach, slope, 0), true);
    doodle.strokes.back().width_mm = line_mm;
    const Point across = radius * towards(slope);
    const std::vector<Point> box{across + radius * down, radius * down - across, -1 * across - radius * down,
                                 across - radius * down, across + radius * down};
    const bool is_box = any(0, 1) < 0.3;
    add(is_box ? box : circle({}, radius), false, is_box || any(0, 1) < 0.5);
    PenStroke& shape = doodle.strokes.back();
    shape.width_mm = any(1.4, 3.2);
    const double rise = radius + (shape.width_mm + line_mm) / 2 - any(0.1, 0.7);
    for (Point& point : shape.points) {
      point = point + middle + (0.3 * reach - rise) * down;
    }
  }

  Generator& generator_;
  Rgb black_;
};

}  // namespace

std::vector<Point> circle(Point middle, double radius) {
  std::vector<Point> points;
  for (int step = 0; step <= circle_points; ++step) {
    const double radians = 2 * pi * step / circle_points;
    points.push_back(middle + radius * Point{std::cos(radians), std::sin(radians)});
  }
  return points;
}

Doodle specks(int count, double width_mm) {
  const Point size = Doodle::page_mm.size();
  const int across = static_cast<int>(std::sqrt(count * size.x / size.y));
  Doodle doodle;
  for (int speck = 0; speck < count; ++speck) {
    const auto [row, column] = std::div(speck, across);
    const Point place = size.x / across * Point{column + 0.5, row + 0.5};
    doodle.strokes.push_back({{place, place}, width_mm, blacks[0]});
  }
  return doodle;
}

Doodle invent_doodle(Generator& generator) {
  constexpr int motifs = 7;
  constexpr double gap_mm = 5;
  const Point pitch{Doodle::drawn_mm.size().x / columns, Doodle::drawn_mm.size().y / rows};
  const auto middle_of = [&](double column, double row) {
    return Doodle::drawn_mm.low + Point{(column + 0.5) * pitch.x, (row + 0.5) * pitch.y};
  };
  Hand hand(generator);
  const bool has_patch = generator() % 4 == 0;
  if (has_patch) {
    hand.draw_large_patch(middle_of(0.5, 0.5), uniform(generator, 0.6, 0.9) * pitch.y);
  }
  for (int slot = 0; slot < columns * rows; ++slot) {
    const auto [row, column] = std::div(slot, columns);
    const int motif = slot == columns * rows - 1 ? motifs : static_cast<int>(generator() % (motifs + 2));
    if (motif <= motifs && (!has_patch || row > 1 || column > 1)) {
      hand.draw(motif, middle_of(column, row), pitch.y / 2 - gap_mm);
    }
  }
  return hand.doodle;
}

}  // namespace feltwork::scenes
