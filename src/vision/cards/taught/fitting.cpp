#include "vision/cards/taught/fitting.h"

#include "vision/masks.h"
#include "vision/order.h"

namespace feltwork::vision::taught {
namespace {

constexpr float min_showing_share = 0.2F;
constexpr float hidden_handicap = 0.2F;  // of a correlation: the less shows, the better anything matches
constexpr double max_drift_widths = 0.4;
constexpr double settled_widths = 0.012;

constexpr double edge_firmness = 0.2;
constexpr double firmest_edge_contrast = 0.5;
constexpr double guess_contrast = 0.05;     // enough to stop a hidden side from drifting
constexpr std::array pin_shares{0.2, 0.8};  // of the way along an edge

constexpr int coarse_steps = 2;
constexpr int max_medium_steps = 5;
constexpr std::size_t few_looks = 6;
constexpr std::size_t many_looks = 32;
constexpr std::size_t finalists = 14;

// Misfits above which the work stops.
constexpr float hopeless_coarse = 0.6F;
constexpr float hopeless_medium = 0.4F;

constexpr float intruded_from_misfit = 0.1F;
constexpr float least_gain = 0.8F;  // a lower one would pass off something dark as ink
constexpr float rescued_from_misfit = 0.4F;
constexpr double rescued_from_support = 0.55;
constexpr float intrusion_ink = 0.22F;
constexpr int min_intrusion_blocks = 3;

// The odds of two faces are the ratio of their misfits, each with the floor added, to this power. Two
// photos of one print differ too, so a ratio tells nothing until it passes `telling_ratio`.
constexpr float telling_ratio = 1.15F;
constexpr float odds_power = 16;
constexpr float misfit_floor = 0.015F;

// A measure counts for nothing at `bad` and fully at `good`.
struct Ramp {
  float bad;
  float good;

  float operator()(float value) const { return std::clamp((value - bad) / (good - bad), 0.F, 1.F); }
};

constexpr Ramp by_misfit{0.4F, 0.18F};
constexpr Ramp by_worst_difference{0.75F, 0.35F};
constexpr Ramp by_showing_share{0.15F, 0.35F};
constexpr Ramp by_intruded_share{0.65F, 0.02F};
constexpr Ramp by_energy{0.0005F, 0.003F};

// Two taught pictures are told apart by a part if their misfit there is large, or is much as it is elsewhere.
constexpr Ramp by_misfit_apart{0.03F, 0.07F};
constexpr Ramp by_share_of_whole_misfit{0.3F, 0.7F};
constexpr float wholly_showing_share = 0.97F;

constexpr float min_presence = 0.1F;

}  // namespace

Chances Match::chances() const {
  Chances odds{};
  for (const Likeness& likeness : likenesses) {
    const float ratio = (likenesses.front().misfit + misfit_floor) / (likeness.misfit + misfit_floor);
    float& best = odds[face_of_look(likeness.look)];
    best = std::max(best, std::pow(std::min(1.F, telling_ratio * ratio), odds_power * likeness.distinctness));
  }
  const float scale = presence / std::accumulate(odds.begin(), odds.end(), 0.F);
  std::ranges::transform(odds, odds.begin(), [&](float odd) { return scale * odd; });
  return odds;
}

Showing Fitter::showing(const Match& match, Detail detail, std::span<const Quad> covers) const {
  Showing cells = showing_of(match.corners, detail, planes_.box(), covers);
  hide(cells, detail, match.intrusions);
  return cells;
}

float Fitter::promise(const Quad& outline, std::span<const Quad> covers) const {
  const Showing cells = showing_of(outline, Detail::coarse, planes_.box(), covers);
  const float share = share_of(cells);
  if (share < min_showing_share) {
    return 0;
  }
  const auto scores = gallery_.glance(ink_of(cut_out(planes_, outline, Detail::coarse), Light::even), cells);
  return std::ranges::max(scores) - hidden_handicap * (1 - share);
}

// Coarse ink is made as the taught one was, so that the table does not bleed into it.
Ink Fitter::ink_at(const Quad& corners, Detail detail) const {
  return ink_of(detail == Detail::coarse ? halved(cut_out(planes_, corners, Detail::medium))
                                         : cut_out(planes_, corners, detail));
}

// The card's edges hold it in place about as firmly as lines of ink would. The fine detail is surer than
// they.
std::vector<Pin> Fitter::pins(const Match& match, Detail detail) const {
  std::vector<Pin> found;
  if (detail == Detail::fine) {
    return found;
  }
  const Homography to_cells = inverse(cells_to_frame(match.corners, detail));
  const std::array<Segment, 4> edges = outliner_.edges_of(match.corners);
  const auto pin = [&](int side, Point from, Point to, double contrast) {
    const double weight = edge_firmness * contrast * contrast * length(to_cells(to) - to_cells(from));
    for (const double share : pin_shares) {
      found.push_back({to_cells(from + share * (to - from)), side, weight});
    }
  };
  for (int side = 0; side < 4; ++side) {
    const Segment& edge = edges[side];
    pin(side, edge.from, edge.to(), std::min(edge.contrast / edge.paper, firmest_edge_contrast));
    pin(side, match.guess[side], match.guess[(side + 1) % 4], guess_contrast);
  }
  return found;
}

void Fitter::shortlist(Match& match, std::span<const Quad> covers, std::size_t count) const {
  const auto scores =
      gallery_.glance(ink_at(match.corners, Detail::coarse), showing(match, Detail::coarse, covers));
  std::vector<int> looks = gallery_.looks();
  sort_falling(looks, [&](int look) { return scores[look]; });
  match.likenesses.resize(std::min(count, looks.size()));
  for (std::size_t place = 0; place < match.likenesses.size(); ++place) {
    match.likenesses[place].look = looks[place];
  }
}

// Ranks the shortlist, keeps its best, and moves the corners one step. False if they are no card's any more.
bool Fitter::align(Match& match, std::span<const Quad> covers, Detail detail, std::size_t kept) const {
  const Comparison comparison(ink_at(match.corners, detail), showing(match, detail, covers),
                              pins(match, detail));
  for (Likeness& likeness : match.likenesses) {
    const int look = likeness.look;
    likeness = comparison.with(gallery_.ink(look, detail));
    likeness.look = look;
  }
  sort_rising(match.likenesses, &Likeness::misfit);
  match.likenesses.resize(std::min(kept, match.likenesses.size()));
  const Likeness& best = match.likenesses.front();
  match.differences =
      comparison.differences(gallery_.ink(best.look, detail), std::max(best.gain, least_gain));
  match.corners = card_of_cells(match.corners, detail, best.step);
  return could_be_card(match.corners) && share_of(comparison.showing()) >= min_showing_share;
}

// A finger or an unknown card comes in over the edge. A pip too many does not.
bool Fitter::find_intrusions(Match& match, std::span<const Quad> covers) const {
  const Showing cells = showing_of(match.corners, Detail::coarse, planes_.box(), covers);
  GreyImage& blocks = match.intrusions;
  blocks.resize(width_at(Detail::coarse), height_at(Detail::coarse));
  for (std::size_t block = 0; block < cells.size(); ++block) {
    blocks.pixels[block] = cells[block] * match.differences[block] > intrusion_ink ? masked : 0;
  }
  bool has_any = false;
  for (const CellRegion& region : regions_of(blocks)) {
    const bool intrudes = region.touches_edge && region.area >= min_intrusion_blocks;
    paint(blocks, region, intrudes ? masked : 0);
    has_any |= intrudes;
  }
  grow(blocks, 1);
  return has_any;
}

// Where two faces have the same print, the one that was photographed better would win for no good reason.
void Fitter::find_hidden_twins(Match& match, std::span<const Quad> covers) const {
  const Showing cells = showing(match, Detail::fine, covers);
  if (share_of(cells) > wholly_showing_share) {
    return;
  }
  const Ink& best = gallery_.ink(match.likenesses.front().look, Detail::fine);
  const Comparison part(best, cells);
  const Comparison whole(best, Showing(cells.size(), 1));
  for (Likeness& rival : std::span(match.likenesses).subspan(1)) {
    const Ink& ink = gallery_.ink(rival.look, Detail::fine);
    const float misfit = part.with(ink).misfit;
    rival.distinctness = by_misfit_apart(misfit);
    if (rival.distinctness < 1) {
      const float share = misfit / (whole.with(ink).misfit + misfit_floor);
      rival.distinctness = std::max(rival.distinctness, by_share_of_whole_misfit(share));
    }
  }
}

float Fitter::presence_of(const Match& match, std::span<const Quad> covers) const {
  const Showing cells = showing(match, Detail::coarse, covers);
  const float uncovered = share_of(showing_of(match.corners, Detail::coarse, planes_.box(), covers));
  float worst = 0;
  for (std::size_t block = 0; block < cells.size(); ++block) {
    worst = std::max(worst, cells[block] * match.differences[block]);
  }
  const Likeness& best = match.likenesses.front();
  return by_misfit(best.misfit / std::sqrt(std::max(share_of(cells), min_showing_share))) *
         by_worst_difference(worst) * by_showing_share(share_of(cells)) *
         by_intruded_share(1 - share_of(cells) / std::max(uncovered, min_showing_share)) *
         by_energy(best.energy);
}

bool Fitter::align_coarsely(Match& match, std::span<const Quad> covers) const {
  for (int step = 0; step < coarse_steps; ++step) {
    shortlist(match, covers, few_looks);
    if (!align(match, covers, Detail::coarse, few_looks)) {
      return false;
    }
  }
  return true;
}

// A clear outline whose print matches badly gets a second try, without what may be intruding.
std::optional<Match> Fitter::fit(const Outline& outline, std::span<const Quad> covers) const {
  Match match{outline.corners, outline.corners};
  bool is_aligned = align_coarsely(match, covers);
  if (is_aligned && outline.support > rescued_from_support &&
      match.likenesses.front().misfit > rescued_from_misfit && find_intrusions(match, covers)) {
    match.corners = outline.corners;
    is_aligned = align_coarsely(match, covers);
  }
  if (!is_aligned || match.likenesses.front().misfit > hopeless_coarse) {
    return std::nullopt;
  }
  shortlist(match, covers, finalists);
  for (int step = 0; step < max_medium_steps; ++step) {
    const Quad before = match.corners;
    if (!align(match, covers, Detail::medium, few_looks) ||
        distance_between(outline.corners, match.corners) > max_drift_widths) {
      return std::nullopt;
    }
    if (distance_between(before, match.corners) < settled_widths) {
      break;
    }
  }
  return refit(std::move(match), covers);
}

std::optional<Match> Fitter::refit(Match match, std::span<const Quad> covers) const {
  const auto rank = [&] {
    shortlist(match, covers, many_looks);
    return align(match, covers, Detail::medium, finalists);
  };
  if (!rank()) {
    return std::nullopt;
  }
  const bool was_intruded = !match.intrusions.pixels.empty();
  const bool is_intruded = (was_intruded || match.likenesses.front().misfit > intruded_from_misfit) &&
                           find_intrusions(match, covers);
  if (((is_intruded || was_intruded) && !rank()) || match.likenesses.front().misfit > hopeless_medium ||
      !align(match, covers, Detail::fine, finalists)) {
    return std::nullopt;
  }
  match.presence = presence_of(match, covers);
  if (match.presence < min_presence) {
    return std::nullopt;
  }
  find_hidden_twins(match, covers);
  return match;
}

}  // namespace feltwork::vision::taught
