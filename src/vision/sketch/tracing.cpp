#include "vision/sketch/tracing.h"

namespace feltwork::vision::sketch {
namespace {

constexpr std::uint8_t passed = 1;  // a pixel whose left side has been traced
constexpr double share_of_thickness = 1.0 / 3;

// The middles of the pixels' sides along one edge, from the left side of this pixel, with the ink on the
// right.
Ring edge_from(GreyImage& mask, int x, int y) {
  const int width = mask.width;
  std::uint8_t* const first = mask.row(y) + x;
  std::uint8_t* pixel = first;
  int out_x = -1;
  int out_y = 0;
  Ring edge;
  do {
    edge.push_back({x + 0.5 * out_x, y + 0.5 * out_y});
    *pixel = out_x < 0 ? passed : *pixel;
    const int on_x = -out_y;
    const int on_y = out_x;
    if (std::uint8_t* corner = pixel + (on_y + out_y) * width + on_x + out_x; *corner != 0) {
      pixel = corner;
      x += on_x + out_x;
      y += on_y + out_y;
      out_x = -on_x;
      out_y = -on_y;
    } else if (std::uint8_t* next = pixel + on_y * width + on_x; *next != 0) {
      pixel = next;
      x += on_x;
      y += on_y;
    } else {
      out_x = on_x;
      out_y = on_y;
    }
  } while (pixel != first || out_x >= 0);
  return edge;
}

// Takes out the pixels' steps, so that what was drawn round rolls.
void smooth(Ring& ring) {
  const Point first = ring.front();
  Point before = ring.back();
  for (std::size_t index = 0; index < ring.size(); ++index) {
    const Point after = index + 1 < ring.size() ? ring[index + 1] : first;
    const Point here = ring[index];
    ring[index] = 0.25 * (before + after) + 0.5 * here;
    before = here;
  }
}

}  // namespace

Polygon trace(const CellRegion& region, double least_hole_px, double tolerance_px, GreyImage& scratch) {
  paint(scratch, region);
  std::vector<Ring> edges;
  std::size_t sides = 0;
  for (const CellRun& run : region.runs) {
    if (scratch.row(run.y)[run.begin] == masked) {
      Ring edge = edge_from(scratch, run.begin, run.y);
      if (edges.empty() || -signed_area(edge) >= least_hole_px) {
        sides += edge.size();
        edges.push_back(std::move(edge));
      }
    }
  }
  paint(scratch, region, 0);
  const double thickness = 2.0 * region.area / static_cast<double>(sides);
  for (Ring& edge : edges) {
    smooth(edge);
    edge = simplified(edge, std::min(tolerance_px, share_of_thickness * thickness));
  }
  Polygon polygon{std::move(edges.front())};
  for (Ring& hole : std::span(edges).subspan(1)) {
    if (hole.size() >= 3) {
      polygon.holes.push_back(std::move(hole));
    }
  }
  return polygon;
}

}  // namespace feltwork::vision::sketch
