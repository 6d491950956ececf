#include "vision/cards/card_reader.h"

#include "vision/cards/index_finder.h"
#include "vision/cards/joining.h"
#include "vision/cards/patch.h"
#include "vision/order.h"

namespace feltwork::vision {
namespace {

constexpr double same_within_heights = 0.15;
constexpr double least_height_px = 10;
constexpr double alike_within = 1.5;  // of the sizes of two cards in one picture
constexpr float sure_odds = 5;
constexpr float least_presence = 0.1F;

bool fits(const std::optional<Network>& network, int inputs, int outputs) {
  return network && network->inputs() == inputs && network->outputs() == outputs;
}

bool are_alike(double size, double other) {
  return std::max(size, other) < alike_within * std::min(size, other);
}

bool overlaps_any(const Place& place, std::span<const Index> indices, float least_odds) {
  return std::ranges::any_of(
      indices, [&](const Index& index) { return index.odds >= least_odds && overlap(place, index.place); });
}

std::vector<Index> without_overlaps(std::vector<Index> indices) {
  sort_falling(indices, &Index::odds);
  std::vector<Index> kept;
  for (const Index& index : indices) {
    if (!overlaps_any(index.place, kept, index.odds)) {
      kept.push_back(index);
    }
  }
  return kept;
}

// The cards in a picture are about one size, so an index that is like few of the sure ones needs more to be
// believed.
void doubt_odd_sizes(std::vector<Index>& indices) {
  constexpr double usual_from = 0.25;
  constexpr float odds_against = 3;
  std::vector<double> sure_heights;
  for (const Index& index : indices) {
    if (index.odds >= sure_odds) {
      sure_heights.push_back(index.place.height());
    }
  }
  for (Index& index : indices) {
    const double height = index.place.height();
    const auto is_alike = [&](double other) { return are_alike(height, other); };
    if (std::ranges::count_if(sure_heights, is_alike) < usual_from * std::ssize(sure_heights)) {
      index.odds -= odds_against;
    }
  }
}

// A doubtful card that lies on a whole one, and is of another size, is a piece of that card's picture.
bool is_part_of_a_picture(const SeenCard& card, std::span<const SeenCard> all) {
  const auto size_of = [](const SeenCard& own) { return length(own.corners[2] - own.corners[0]); };
  return !card.is_read() && std::ranges::any_of(all, [&](const SeenCard& whole) {
    return whole.anchors.size() > 1 && whole.is_read() && contains(whole.corners, card.anchors.front()) &&
           !are_alike(size_of(card), size_of(whole));
  });
}

}  // namespace

CardReader::CardReader(Network finder, Network aligner, Network namer)
    : finder_(std::move(finder)), aligner_(std::move(aligner)), namer_(std::move(namer)) {}

std::optional<CardReader> CardReader::from(std::span<const std::uint8_t> weights) {
  std::optional<Network> finder = Network::take(weights);
  std::optional<Network> aligner = Network::take(weights);
  std::optional<Network> namer = Network::take(weights);
  if (!fits(finder, 1, finder_outputs) || !fits(aligner, patch_channels, aligner_outputs) ||
      !fits(namer, patch_channels, namer_outputs) || !weights.empty()) {
    return std::nullopt;
  }
  return CardReader(std::move(*finder), std::move(*aligner), std::move(*namer));
}

std::vector<SeenCard> CardReader::read(ColourView frame) {
  if (std::min(frame.width, frame.height) < ColourPyramid::min_side_px) {
    return {};
  }
  pyramid_.assign(frame);
  std::vector<Candidate> aligned;
  for (const Candidate& found : find_indices(pyramid_, finder_)) {
    if (const auto candidate = align_index(pyramid_, found.place, aligner_);
        candidate && candidate->place.height() >= least_height_px) {
      aligned.push_back(*candidate);
    }
  }
  keep_best(aligned, same_within_heights);
  std::vector<Index> indices;
  for (const Candidate& candidate : aligned) {
    if (overlaps_any(candidate.place, indices, sure_odds)) {
      continue;
    }
    if (const auto index = name_index(pyramid_, candidate.place, namer_)) {
      indices.push_back(*index);
    }
  }
  indices = without_overlaps(std::move(indices));
  doubt_odd_sizes(indices);
  const std::vector<SeenCard> joined = join_indices(indices);
  std::vector<SeenCard> cards;
  std::ranges::copy_if(joined, std::back_inserter(cards), [&](const SeenCard& card) {
    return card.presence() >= least_presence && !is_part_of_a_picture(card, joined);
  });
  return cards;
}

}  // namespace feltwork::vision
