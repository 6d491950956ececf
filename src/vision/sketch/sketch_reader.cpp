#include "vision/sketch/sketch_reader.h"

#include "vision/cards/colour_pyramid.h"
#include "vision/order.h"
#include "vision/sampling.h"
#include "vision/sketch/marks.h"
#include "vision/sketch/parting.h"
#include "vision/sketch/ruling.h"
#include "vision/sketch/tracing.h"
#include "vision/targets/straighten.h"

namespace feltwork::vision {
namespace {

using namespace sketch;
using Verdict = Drawing::Verdict;

constexpr int most_side_px = 1300;         // a larger frame is halved
constexpr int small_cells_up_to_px = 900;  // and beyond this its cells have 8 pixels a side, not 4
constexpr double tolerance_cells = 0.13;
constexpr double least_hole_cells = 0.6;
constexpr double least_plain_share = 0.6;
constexpr double least_plain_share_of_sheet = 0.4;  // where three or four of its sides show
constexpr float least_white = 20;
constexpr double furthest_corner_px = 1e6;
constexpr double most_aspect = 16;
constexpr int soft_edge_px = 2;  // of ink, that the picture keeps beyond a shape's outline

bool could_be_page(const Quad& corners) {
  const auto is_near = [](Point corner) { return length(corner) < furthest_corner_px; };
  return std::ranges::all_of(corners, is_near) && is_convex(corners) && signed_area(corners) >= 1;
}

bool looks_like_paper(const Page& page, const Paper& paper) {
  return std::ranges::max(paper.white) >= least_white &&
         paper.plain_share >= (page.sides.size() > 2 ? least_plain_share_of_sheet : least_plain_share);
}

std::size_t points_in(const Polygon& polygon) {
  std::size_t points = polygon.outline.size();
  for (const Ring& hole : polygon.holes) {
    points += hole.size();
  }
  return points;
}

DrawnShape shape_of(const Patch& patch, Polygon polygon) {
  DrawnShape shape{.is_fixed = patch.is_black, .polygon = std::move(polygon)};
  const float grey = std::ranges::min(patch.shade);
  for (int channel = 0; channel < 3; ++channel) {
    shape.colour[channel] =
        static_cast<std::uint8_t>(UINT8_MAX * (patch.is_black ? grey : patch.shade[channel]));
  }
  return shape;
}

}  // namespace

struct SketchReader::Work {
  // Gives the level to work at, or nothing if the frame is too small.
  std::optional<int> reduce(ColourView frame) {
    pyramid.assign(frame);
    int level = 0;
    const int longest = std::max(frame.width, frame.height);
    while (longest >> level > most_side_px) {
      ++level;
    }
    const int halvings = longest >> level > small_cells_up_to_px ? 3 : 2;
    if (level + halvings >= pyramid.size()) {
      return std::nullopt;
    }
    paint_out_strokes(pyramid[level + halvings], 1 << halvings, paper.bare);
    to_frame = affine({-0.5, -0.5}, {-0.5, -0.5}, (1 << level) * Stretch{});
    return level;
  }

  void find_patches(ColourView frame, const Page& page) {
    const int cell_px = paper.bare.side_px;
    even_out(frame, paper.bare, page.rows(frame.width, frame.height, 1, Ink::margin_px), ink);
    const GreyImage floors = ink_floors(page, paper, ink.strength);
    mask_ink(floors, cell_px, ink);
    const TintJudge judge(paper.white);
    patches = part_inks(find_marks(ink, floors, cell_px, page, judge), ink, judge, cell_px);
    sort_falling(patches, [](const Patch& patch) { return patch.region.area; });
  }

  // Keeps as many patches as the limits allow.
  void trace_patches() {
    const int cell_px = paper.bare.side_px;
    scratch.resize(ink.mask.width, ink.mask.height);
    drawing.verdict = patches.empty() ? Verdict::blank : Verdict::drawing;
    std::size_t points = 0;
    for (Patch& patch : patches) {
      Polygon polygon =
          drawing.shapes.size() < Drawing::most_shapes
              ? trace(patch.region, least_hole_cells * cell_px * cell_px, tolerance_cells * cell_px, scratch)
              : Polygon{};
      if (drawing.shapes.size() == Drawing::most_shapes ||
          points + points_in(polygon) > Drawing::most_points) {
        drawing.verdict = Verdict::crowded;
        patch.region = {};
      } else if (polygon.outline.size() >= 3) {
        points += points_in(polygon);
        drawing.shapes.push_back(shape_of(patch, mapped(to_frame, std::move(polygon))));
      }
    }
  }

  // The evened frame, white but for its shapes.
  ColourImage cleaned() const {
    GreyImage kept;
    clear(kept, ink.mask.width, ink.mask.height);
    for (const Patch& patch : patches) {
      paint(kept, patch.region);
    }
    grow(kept, soft_edge_px);
    ColourImage picture = ink.evened;
    for (std::size_t pixel = 0; pixel < kept.pixels.size(); ++pixel) {
      if (kept.pixels[pixel] == 0 || ink.strength.pixels[pixel] == 0) {
        std::fill_n(&picture.pixels[pixel * colour_bytes], colour_bytes, UINT8_MAX);
      }
    }
    return picture;
  }

  ColourPyramid pyramid;
  Paper paper;
  Ink ink;
  GreyImage scratch;  // always clear
  std::vector<Patch> patches;
  Homography to_frame;
  int width = 0;
  int height = 0;
  Drawing drawing;
};

SketchReader::SketchReader() : work_(std::make_unique<Work>()) {}

SketchReader::~SketchReader() = default;

const Drawing& SketchReader::read(ColourView frame, const std::optional<Quad>& corners) {
  Work& work = *work_;
  work.width = frame.width;
  work.height = frame.height;
  work.patches.clear();
  work.drawing = {.page = pixel_box(frame.width, frame.height).corners()};
  const std::optional<int> level = !corners || could_be_page(*corners) ? work.reduce(frame) : std::nullopt;
  if (!level) {
    return work.drawing;
  }
  const ColourView reduced = work.pyramid[*level];
  const Page page = corners ? page_within(mapped(inverse(work.to_frame), *corners))
                            : find_page(work.paper.bare, reduced.width, reduced.height);
  uncover_paper(page, work.paper);
  if (corners || looks_like_paper(page, work.paper)) {
    work.drawing.page = mapped(work.to_frame, page.corners);
    work.find_patches(reduced, page);
    work.trace_patches();
  }
  return work.drawing;
}

StraightDrawing SketchReader::straighten() const {
  const Work& work = *work_;
  const Quad& page = work.drawing.page;
  const double seen_aspect =
      signed_area(page) > 0 ? aspect_from_perspective(work.width, work.height, page) : 1;
  const double aspect = std::clamp(seen_aspect, 1 / most_aspect, most_aspect);
  StraightDrawing straight{work.drawing};
  ColourImage& picture = straight.picture;
  picture.resize(std::lround(StraightDrawing::most_side_px * std::min(1.0, aspect)),
                 std::lround(StraightDrawing::most_side_px * std::min(1.0, 1 / aspect)));
  std::ranges::fill(picture.pixels, UINT8_MAX);
  straight.drawing.page = pixel_box(picture.width, picture.height).corners();
  if (work.drawing.shapes.empty()) {
    return straight;
  }
  const Homography to_picture = between(page, straight.drawing.page);
  for (DrawnShape& shape : straight.drawing.shapes) {
    shape.polygon = mapped(to_picture, std::move(shape.polygon));
  }
  std::array<GreyImage, 3> planes;
  for (GreyImage& plane : planes) {
    plane.resize(picture.width, picture.height);
  }
  warp(work.cleaned().view(), inverse(to_picture * work.to_frame), planes);
  for (std::size_t pixel = 0; pixel < planes[0].pixels.size(); ++pixel) {
    for (int channel = 0; channel < 3; ++channel) {
      picture.pixels[pixel * colour_bytes + channel] = planes[channel].pixels[pixel];
    }
  }
  return straight;
}

}  // namespace feltwork::vision
