#include "vision/foreground/hull.h"

namespace feltwork::vision {
namespace {

constexpr double least_bulge_cells = 0.6;  // a point that stands out by less is only the grid's doing
constexpr int fewest_points = 4;

// Adds the next point of a clockwise walk, and drops those that it leaves inside.
void walk_to(std::vector<Point>& hull, Point point) {
  while (hull.size() >= 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
    hull.pop_back();
  }
  hull.push_back(point);
}

// One run for each row, from its first cell to its last.
std::vector<CellRun> rows_of(const CellRegion& region) {
  std::vector<CellRun> rows;
  for (const CellRun& run : region.runs) {
    if (rows.empty() || rows.back().y != run.y) {
      rows.push_back(run);
    }
    rows.back().end = run.end;
  }
  return rows;
}

// Down the right side and up the left, by the ends of the rows at their middle height.
std::vector<Point> whole_hull(const std::vector<CellRun>& rows) {
  const auto height_of = [&](const CellRun& row) {
    return row.y + (&row == &rows.front() ? 0 : &row == &rows.back() ? 1 : 0.5);
  };
  std::vector<Point> right;
  std::vector<Point> left;
  for (std::size_t down = 0; down < rows.size(); ++down) {
    const CellRun& rising = rows[rows.size() - 1 - down];
    walk_to(right, {1.0 * rows[down].end, height_of(rows[down])});
    walk_to(left, {1.0 * rising.begin, height_of(rising)});
  }
  right.insert(right.end(), left.begin(), left.end());
  return right;
}

double bulge_at(const std::vector<Point>& hull, std::size_t index) {
  const Point before = hull[(index + hull.size() - 1) % hull.size()];
  const Point chord = hull[(index + 1) % hull.size()] - before;
  return cross(hull[index] - before, chord) / length(chord);
}

}  // namespace

std::vector<Point> hull_of(const CellRegion& region, int cell_px) {
  std::vector<Point> hull = whole_hull(rows_of(region));
  while (hull.size() > fewest_points) {
    std::size_t flattest = 0;
    for (std::size_t index = 1; index < hull.size(); ++index) {
      flattest = bulge_at(hull, index) < bulge_at(hull, flattest) ? index : flattest;
    }
    if (hull.size() <= most_outline_points && bulge_at(hull, flattest) >= least_bulge_cells) {
      break;
    }
    hull.erase(hull.begin() + static_cast<std::ptrdiff_t>(flattest));
  }
  for (Point& point : hull) {
    point = cell_px * point - Point{0.5, 0.5};
  }
  return hull;
}

}  // namespace feltwork::vision
