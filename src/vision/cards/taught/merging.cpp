// Joins what a taught deck and the index reader saw.
#include "vision/cards/taught/layering.h"
#include "vision/cards/taught/outlines.h"
#include "vision/cards/taught_deck.h"

namespace feltwork::vision {
namespace {

constexpr double same_place_widths = 0.35;
constexpr float well_matched_presence = 0.6F;
constexpr float plausible_chance = 0.1F;

bool lies_at(const SeenCard& taught, const SeenCard& by_index) {
  return taught::distance_between(taught.corners, by_index.corners) < same_place_widths;
}

// An index within a card that matches well is its own, or is part of its print. One on top would spoil the
// match, and one beneath would be hidden.
bool claims(const SeenCard& taught, const SeenCard& by_index) {
  return taught.presence() >= well_matched_presence && !by_index.anchors.empty() &&
         std::ranges::all_of(by_index.anchors,
                             [&](Point anchor) { return contains(taught.corners, anchor); });
}

// The index may name a card that matches badly, or choose between faces that match alike.
bool is_outdone(const SeenCard& taught, const SeenCard& by_index) {
  return !taught.is_read() && by_index.confidence() > taught.confidence() &&
         (taught.presence() < well_matched_presence || taught.chances[by_index.face()] >= plausible_chance);
}

}  // namespace

std::vector<SeenCard> merge_cards(const std::vector<SeenCard>& taught,
                                  const std::vector<SeenCard>& by_index) {
  std::vector<SeenCard> cards = taught;
  for (const SeenCard& other : by_index) {
    const auto same = std::ranges::min_element(taught, {}, [&](const SeenCard& card) {
      return taught::distance_between(card.corners, other.corners);
    });
    if (same != taught.end() && lies_at(*same, other)) {
      SeenCard& kept = cards[same - taught.begin()];
      kept = is_outdone(*same, other) && other.confidence() > kept.confidence() ? other : kept;
    } else if (std::ranges::none_of(taught, [&](const SeenCard& card) { return claims(card, other); })) {
      cards.push_back(other);
    }
  }
  taught::sort_surest_first(cards);
  return cards;
}

}  // namespace feltwork::vision
