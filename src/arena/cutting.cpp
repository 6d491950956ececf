#include "arena/cutting.h"

#include <numeric>

namespace feltwork::arena {

using vision::Polygon;
using vision::Ring;

namespace {

constexpr int most_doublings = 3;

// Only rings that cross themselves again and again make more.
constexpr std::size_t most_cuts_for_a_point = 4;
constexpr std::size_t most_cuts_in_budgets = 8;

// A thin line that is simplified too far has no ink left.
constexpr double least_ink_kept = 0.6;

void transpose(Ring& ring) {
  for (vision::Point& point : ring) {
    std::swap(point.x, point.y);
  }
  std::ranges::reverse(ring);
}

// The cuts run across its longer side, so that a level line does not become slivers.
Pieces pieces_of(const Polygon& shape, double tolerance_mm, std::size_t budget) {
  const vision::Point size = vision::box_of(shape.outline).size();
  const bool is_wide = size.x > size.y;
  std::size_t points = 0;
  const auto prepared = [&](const Ring& drawn) {
    Ring ring = vision::simplified(drawn, tolerance_mm);
    points += ring.size();
    if (is_wide) {
      transpose(ring);
    }
    return ring;
  };
  Polygon plain{prepared(shape.outline)};
  std::ranges::transform(shape.holes, std::back_inserter(plain.holes), prepared);
  const std::size_t most_cuts = std::min(most_cuts_for_a_point * points, most_cuts_in_budgets * budget);
  Pieces pieces = vision::convex_pieces(plain, most_cuts).value_or(Pieces{});
  if (is_wide) {
    std::ranges::for_each(pieces, transpose);
  }
  return pieces;
}

}  // namespace

double area_of(const Pieces& pieces) {
  return std::transform_reduce(pieces.begin(), pieces.end(), 0.0, std::plus{},
                               [](const Ring& piece) { return vision::signed_area(piece); });
}

std::vector<Pieces> cut_up(std::span<const Polygon> shapes, double tolerance_mm, std::size_t budget) {
  std::vector<Pieces> all(shapes.size());
  for (int doublings = 0; doublings <= most_doublings; ++doublings) {
    std::size_t count = 0;
    bool is_whole = true;
    for (std::size_t number = 0; number < shapes.size(); ++number) {
      Pieces pieces = pieces_of(shapes[number], std::ldexp(tolerance_mm, doublings), budget);
      if (area_of(pieces) >= least_ink_kept * vision::area(shapes[number])) {
        all[number] = std::move(pieces);
      } else if (doublings == 0) {
        all[number] = pieces_of(shapes[number], 0, budget);
      }
      count += all[number].size();
      is_whole = is_whole && (!all[number].empty() || vision::area(shapes[number]) == 0);
    }
    if (count <= budget && is_whole) {
      break;
    }
  }
  return all;
}

}  // namespace feltwork::arena
