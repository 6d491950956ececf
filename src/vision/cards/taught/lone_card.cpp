// Finds the card that a player shows to be taught.
#include "vision/cards/taught/ink.h"
#include "vision/cards/taught/outlines.h"
#include "vision/cards/taught_deck.h"
#include "vision/targets/straighten.h"

namespace feltwork::vision {

using namespace taught;

namespace {

constexpr double usual_aspect = 0.65;
constexpr std::size_t max_outlines = 60;
constexpr double min_support = 0.7;
constexpr double min_edge_widths = 0.4;
constexpr double min_edge_contrast = 0.1;  // of the paper's whiteness
constexpr double min_width_px = 56;
constexpr double overhang_widths = 0.04;  // a rounded corner fits where its tip would not
constexpr double rival_area_share = 0.3;
constexpr double rim_widths = 0.03;
constexpr double gap_share = 0.75;  // of the paper's whiteness
constexpr float faintest_ink = 0.4F;

// Outlines that edges all but close, and that have a card's shape once the slant is undone.
std::vector<Outline> whole_cards(const Planes& planes, ColourView frame) {
  SegmentMemory memory;
  const std::vector<Segment> segments = find_segments(planes, memory);
  const Outliner outliner(planes, segments, usual_aspect);
  std::vector<Outline> outlines = outliner.of_four_sides();
  outlines.resize(std::min(outlines.size(), max_outlines));
  for (Outline& outline : outlines) {
    outline = outliner.snapped(outliner.snapped(outline.corners).corners);
  }
  std::erase_if(outlines, [&](const Outline& outline) {
    const double aspect = aspect_from_perspective(frame.width, frame.height, outline.corners);
    const Box allowed = planes.box().grown(overhang_widths * mean_side(outline.corners, 0) * Point{1, 1});
    const auto is_clear = [&](const Segment& edge) {
      return edge.length > min_edge_widths * mean_side(outline.corners, 0) &&
             edge.contrast > min_edge_contrast * edge.paper;
    };
    const bool is_card = aspect >= CardPicture::min_aspect && aspect <= CardPicture::max_aspect;
    return !is_card || outline.support < min_support ||
           !std::ranges::all_of(outliner.edges_of(outline.corners), is_clear) ||
           !std::ranges::all_of(outline.corners, [&](Point corner) { return allowed.holds(corner); });
  });
  return outlines;
}

// The card's own edge beats a frame that is printed within it.
double merit_of(const Outline& outline) {
  return signed_area(outline.corners) * outline.support;
}

// Two cards side by side have the outline of one, but for the table that shows between them.
bool has_company(const Quad& card, const std::vector<Outline>& outlines, const Planes& planes) {
  const Homography to_frame = from_unit_square(card);
  const auto is_dark = [&](double across) {
    return planes.paper_near(to_frame({across, 0.5})) <
           gap_share * planes.paper_near(to_frame({across, rim_widths}));
  };
  const bool is_parted = is_dark(rim_widths) && is_dark(1 - rim_widths);
  return std::ranges::any_of(outlines, [&](const Outline& other) {
    const double share = signed_area(other.corners) / signed_area(card);
    return share > rival_area_share && (!contains(card, centre(other.corners)) || (is_parted && share < 0.5));
  });
}

}  // namespace

std::variant<LoneCard, NotLone> lone_card(ColourView frame) {
  Planes planes;
  if (!planes.assign(frame)) {
    return NotLone::no_card;
  }
  const std::vector<Outline> outlines = whole_cards(planes, frame);
  if (outlines.empty()) {
    return NotLone::no_card;
  }
  const Quad best = std::ranges::max(outlines, {}, merit_of).corners;
  const Quad corners = turned(best, side_of(best, 1).y < 0 ? 2 : 0);
  if (has_company(corners, outlines, planes)) {
    return NotLone::several_cards;
  }
  if (mean_side(corners, 0) < min_width_px) {
    return NotLone::too_small;
  }
  const Ink ink = ink_of(cut_out(planes, corners, Detail::fine));
  if (std::ranges::max(ink.plane(Ink::planes)) < faintest_ink * faintest_ink) {
    return NotLone::blank;
  }
  return LoneCard{{colours_of(ink), aspect_from_perspective(frame.width, frame.height, corners)}, corners};
}

}  // namespace feltwork::vision
