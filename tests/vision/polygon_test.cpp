// From pixels to outlines, and from outlines to convex pieces.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/vision/drawing_motifs.h"
#include "vision/order.h"
#include "vision/sketch/tracing.h"

namespace {

using namespace feltwork::scenes;
using namespace feltwork::vision;

constexpr std::size_t plenty = 100'000;
constexpr int side_px = 28;

bool is_convex_piece(const Ring& piece) {
  for (std::size_t corner = 0; corner < piece.size(); ++corner) {
    const Point at = piece[(corner + 1) % piece.size()];
    if (cross(at - piece[corner], piece[(corner + 2) % piece.size()] - at) < -1e-6) {
      return false;
    }
  }
  return piece.size() >= 3 && piece.size() <= most_piece_corners && signed_area(piece) > 0;
}

int pieces_holding(const std::vector<Ring>& pieces, Point point) {
  return std::ranges::count_if(pieces, [&](const Ring& piece) { return holds(piece, point); });
}

GreyImage random_blobs(Generator& generator) {
  GreyImage mask = plain_image(side_px, side_px, 0);
  const double density = uniform(generator, 0.3, 0.9);
  for (int y = 1; y < side_px - 1; ++y) {
    for (int x = 1; x < side_px - 1; ++x) {
      mask.row(y)[x] = uniform(generator, 0, 1) < density ? masked : 0;
    }
  }
  return mask;
}

// Few places, so that many edges are level, meet, cross or lie on each other.
Ring random_ring(Generator& generator, unsigned places) {
  Ring ring(generator() % 12);
  for (Point& point : ring) {
    point = 1.0 * side_px / places * Point{1.0 * (generator() % places), 1.0 * (generator() % places)};
  }
  return ring;
}

RC_GTEST_PROP(Pieces, CoverAnyBlobAndLeaveItsHolesOpen, (unsigned seed)) {
  Generator generator(seed);
  const std::vector<CellRegion> blobs = regions_of(random_blobs(generator), masked, Touch::corners);
  const CellRegion& blob = *std::ranges::max_element(blobs, {}, &CellRegion::area);
  GreyImage mask = plain_image(side_px, side_px, 0);
  const std::vector<Ring> pieces = convex_pieces(sketch::trace(blob, 0, 0.1, mask), plenty).value();
  RC_ASSERT(std::ranges::count(mask.pixels, 0) == side_px * side_px);
  RC_ASSERT(std::ranges::all_of(pieces, is_convex_piece));
  paint(mask, blob);
  for (int y = 0; y < side_px; ++y) {
    for (int x = 0; x < side_px; ++x) {
      RC_ASSERT(pieces_holding(pieces, {x + 0.0013, y + 0.0007}) == mask.row(y)[x] / masked);
    }
  }
}

RC_GTEST_PROP(Pieces, CoverRingsThatTouchAndCrossExactlyOnce, (unsigned seed, bool is_coarse)) {
  Generator generator(seed);
  const unsigned places = is_coarse ? 5 : 1000;
  Polygon polygon{random_ring(generator, places),
                  {random_ring(generator, places), random_ring(generator, places)}};
  polygon.outline.push_back({});
  const std::vector<Ring> pieces = convex_pieces(polygon, plenty).value();
  RC_ASSERT(std::ranges::all_of(pieces, is_convex_piece));
  for (int probe = 0; probe < 200; ++probe) {
    const Point point{uniform(generator, 0, side_px), uniform(generator, 0, side_px)};
    RC_ASSERT(pieces_holding(pieces, point) == (holds(polygon, point) ? 1 : 0));
  }
}

TEST(Pieces, AreFewAndAddUp) {
  const Polygon square{{{0, 0}, {4, 0}, {4, 4}, {0, 4}}};
  EXPECT_EQ(convex_pieces(square, plenty).value().size(), 1);
  const Polygon ring{circle({}, 10), {circle({}, 8)}};
  const std::vector<Ring> pieces = convex_pieces(ring, plenty).value();
  EXPECT_LE(pieces.size(), ring.holes[0].size() + 8);
  double sum = 0;
  for (const Ring& piece : pieces) {
    sum += signed_area(piece);
  }
  EXPECT_NEAR(sum, area(ring), 1e-6);
  EXPECT_FALSE(convex_pieces(ring, 10));
}

RC_GTEST_PROP(Simplifying, KeepsEveryPointWithinItsTolerance, (unsigned seed)) {
  Generator generator(seed);
  Ring ring = circle({}, 10);
  for (Point& point : ring) {
    point = uniform(generator, 0.9, 1.1) * point;
  }
  const Ring simple = simplified(ring, 1);
  RC_ASSERT(simple.size() < ring.size());
  for (const Point point : ring) {
    double nearest = side_px;
    for (std::size_t corner = 0; corner < simple.size(); ++corner) {
      const Point along = simple[(corner + 1) % simple.size()] - simple[corner];
      const double share = std::clamp(dot(point - simple[corner], along) / dot(along, along), 0.0, 1.0);
      nearest = std::min(nearest, length(simple[corner] + share * along - point));
    }
    RC_ASSERT(nearest <= 1);
  }
}

RC_GTEST_PROP(Sorting, KeepsEqualsInTheirOrder, (const std::vector<std::uint8_t>& keys)) {
  std::vector<std::pair<int, std::size_t>> things;
  things.reserve(keys.size());
  for (const std::uint8_t key : keys) {
    things.emplace_back(key % 8, things.size());
  }
  auto expected = things;
  std::ranges::sort(expected);
  sort_rising(things, [](const auto& thing) { return thing.first; });
  RC_ASSERT(things == expected);
}

}  // namespace
