#include "vision/cards/index.h"

#include "vision/cards/patch.h"

namespace feltwork::vision {
namespace {

constexpr float least_aligned_odds = -2.5F;
constexpr float least_named_odds = -2.5F;
constexpr double well_aligned_radians = 0.5;
constexpr float sure_from = 0.97F;

const float* look(const ColourPyramid& pyramid, const Place& place, Network& network, int side_px,
                  double index_px) {
  cut_patch(pyramid, place, index_px, network.input(side_px, side_px));
  return network.run().values;
}

Index named_once(const ColourPyramid& pyramid, const Place& place, Network& namer) {
  constexpr int side_px = 40;
  constexpr double index_px = 26;
  enum Output {
    odds,
    right,
    shift_x,
    shift_y,
    radians,
    log_scale,
    side,
    top,
    height,
    ranks,
    suits = ranks + card_ranks
  };
  const float* said = look(pyramid, place, namer, side_px, index_px);
  Index index{.place = place.corrected({said[shift_x], said[shift_y]}, said[radians], said[log_scale]),
              .odds = said[odds],
              .right_odds = said[right],
              .margins = {std::exp(said[side]), std::exp(said[top])},
              .card_height = std::exp(said[height])};
  std::copy_n(said + ranks, card_ranks, index.rank_odds.begin());
  std::copy_n(said + suits, card_suits, index.suit_odds.begin());
  return index;
}

template <std::size_t Count>
std::array<float, Count> chances_of(std::array<float, Count> odds) {
  const float best = std::ranges::max(odds);
  std::ranges::transform(odds, odds.begin(), [&](float own) { return std::exp(own - best); });
  const float sum = std::accumulate(odds.begin(), odds.end(), 0.F);
  std::ranges::transform(odds, odds.begin(), [&](float own) { return own / sum; });
  return odds;
}

}  // namespace

float chance_of(float odds) {
  return 1 / (1 + std::exp(-odds));
}

Chances face_chances(const Index& index) {
  const auto ranks = chances_of(index.rank_odds);
  const auto suits = chances_of(index.suit_odds);
  Chances chances;
  for (int face = 0; face < card_faces; ++face) {
    chances[face] = suits[face / card_ranks] * ranks[face % card_ranks];
  }
  return chances;
}

// A long turn is seldom exact, so it is followed by another.
std::optional<Candidate> align_index(const ColourPyramid& pyramid, Place place, Network& aligner) {
  constexpr int side_px = 24;
  constexpr double index_px = 13;
  enum Output { odds, shift_x, shift_y, cosine, sine, log_scale };
  for (bool is_last = false;; is_last = true) {
    const float* said = look(pyramid, place, aligner, side_px, index_px);
    if (!(said[odds] >= least_aligned_odds)) {
      return std::nullopt;
    }
    const double radians = std::atan2(said[sine], said[cosine]);
    place = place.corrected({said[shift_x], said[shift_y]}, radians, said[log_scale]);
    if (is_last || std::abs(radians) < well_aligned_radians) {
      return Candidate{place, said[odds]};
    }
  }
}

// In doubt, it looks again from where the first look says that the index is, and takes both opinions.
std::optional<Index> name_index(const ColourPyramid& pyramid, const Place& place, Network& namer) {
  const Index first = named_once(pyramid, place, namer);
  if (!(first.odds >= least_named_odds)) {
    return std::nullopt;
  }
  if (chance_of(first.odds) * std::ranges::max(face_chances(first)) >= sure_from) {
    return first;
  }
  Index index = named_once(pyramid, first.place, namer);
  const auto mean = [](float one, float other) { return (one + other) / 2; };
  index.odds = mean(index.odds, first.odds);
  std::ranges::transform(index.rank_odds, first.rank_odds, index.rank_odds.begin(), mean);
  std::ranges::transform(index.suit_odds, first.suit_odds, index.suit_odds.begin(), mean);
  return index.odds >= least_named_odds ? std::optional{index} : std::nullopt;
}

}  // namespace feltwork::vision
