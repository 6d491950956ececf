#include "vision/cards/card_reader.h"

#include "vision/cards/index_finder.h"
#include "vision/cards/joining.h"
#include "vision/cards/patch.h"

namespace feltwork::vision {
namespace {

constexpr double aligned_same_within_heights = 0.15;
constexpr double named_same_within_heights =
    0.33;  // the indices of a fan are further apart than they are wide
constexpr float least_presence = 0.1F;

bool fits(const std::optional<Network>& network, int inputs, int outputs) {
  return network && network->layers().front().inputs == inputs && network->layers().back().outputs == outputs;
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
    if (const auto candidate = align_index(pyramid_, found.place, aligner_)) {
      aligned.push_back(*candidate);
    }
  }
  keep_best(aligned, aligned_same_within_heights);
  std::vector<Index> indices;
  for (const Candidate& candidate : aligned) {
    if (const auto index = name_index(pyramid_, candidate.place, namer_)) {
      indices.push_back(*index);
    }
  }
  keep_best(indices, named_same_within_heights);
  std::vector<SeenCard> cards = join_indices(indices);
  std::erase_if(cards, [](const SeenCard& card) { return card.presence() < least_presence; });
  return cards;
}

}  // namespace feltwork::vision
