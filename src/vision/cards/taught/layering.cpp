#include "vision/cards/taught/layering.h"

#include "vision/cards/taught/outlines.h"
#include "vision/order.h"

namespace feltwork::vision::taught {
namespace {

// Where two cards overlap, one is on top if the other's squared differences are this much larger there.
constexpr float on_top_ratio = 2;
constexpr float on_top_margin = 0.1F;

constexpr Box anchor_places{{0.15, 0.12}, {0.85, 0.88}};  // in a card's widths and heights

float difference_under(const Match& match, const Quad& other) {
  const Homography to_frame = cells_to_frame(match.corners, Detail::coarse);
  float sum = 0;
  for (int block = 0; block < std::ssize(match.differences); ++block) {
    const int row = block / width_at(Detail::coarse);
    const Point place = to_frame({1.0 * (block % width_at(Detail::coarse)), 1.0 * row});
    sum += contains(other, place) ? match.differences[block] * match.differences[block] : 0;
  }
  return sum;
}

// When neither of two cards is clearly on top, each counts as covered by the other.
bool may_cover(const Match& cover, const Match& match) {
  return touch(cover.corners, match.corners) &&
         difference_under(cover, match.corners) <
             on_top_ratio * difference_under(match, cover.corners) + on_top_margin;
}

// The places of the four indices, which are the same either way up. Hidden ones serve only if all are.
std::vector<Point> anchors_of(const Quad& card, std::span<const Quad> covers, const Box& frame) {
  const Quad places = mapped(from_unit_square(card), anchor_places.corners());
  std::vector<Point> anchors;
  std::ranges::copy_if(places, std::back_inserter(anchors),
                       [&](Point place) { return frame.holds(place) && !is_under(covers, place); });
  return anchors.empty() ? std::vector(places.begin(), places.end()) : anchors;
}

}  // namespace

std::vector<SeenCard> cards_of(const std::vector<Match>& matches, const Fitter& fitter, const Box& frame) {
  std::vector<SeenCard> cards;
  for (const Match& match : matches) {
    std::vector<Quad> covers;
    bool is_as_searched = true;
    for (const Match& other : matches) {
      const bool is_cover = &other != &match && may_cover(other, match);
      is_as_searched &= is_cover == (&other < &match && touch(other.corners, match.corners));
      if (is_cover) {
        covers.push_back(other.corners);
      }
    }
    if (const auto judged = is_as_searched ? match : fitter.refit(match, covers)) {
      const Quad corners = turned(judged->corners, judged->likenesses.front().look % 2 * 2);
      cards.push_back({judged->chances(), corners, anchors_of(corners, covers, frame)});
    }
  }
  sort_surest_first(cards);
  return cards;
}

void sort_surest_first(std::vector<SeenCard>& cards) {
  sort_falling(cards, &SeenCard::confidence);
}

}  // namespace feltwork::vision::taught
