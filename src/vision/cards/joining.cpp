#include "vision/cards/joining.h"

#include "vision/geometry/normal_equations.h"
#include "vision/order.h"

namespace feltwork::vision {
namespace {

constexpr double usual_aspect = 1.47;  // between a poker card's and a bridge card's

// How far two indices of one card disagree about it, as standard deviations.
constexpr double middles_apart_heights = 0.14;
constexpr double turns_apart_radians = 0.2;
constexpr double log_sizes_apart = 0.15;
constexpr double joined_below = 4;        // half the sum of their squares, less the log odds of their faces
constexpr float least_agreement = 0.02F;  // or a doubtful card of a fan would be swallowed by its neighbour

// An index as one of a card's corners.
struct Corner {
  const Index* index = nullptr;
  bool is_right = false;

  double inward() const { return is_right ? -1 : 1; }
  double card_height() const { return index->card_height * index->place.height(); }
  Point at(Point step) const {
    return index->place.middle + index->place.axes()({inward() * step.x, step.y});
  }
  Point tip() const { return at(-1 * index->margins); }
  Point card_middle() const {
    return at(index->card_height / 2 * Point{1 / usual_aspect, 1} - index->margins);
  }
};

using Corners = std::vector<Corner>;

bool are_opposed(const Corner& one, const Corner& other) {
  return dot(one.index->place.up, other.index->place.up) < 0;
}

double misfit(const Corner& one, const Corner& other) {
  if (one.is_right == other.is_right && !are_opposed(one, other)) {
    return INFINITY;
  }
  const Point up = one.index->place.up;
  const Point other_up = other.index->place.up;
  const double height = (one.card_height() + other.card_height()) / 2;
  const double apart = length(one.card_middle() - other.card_middle()) / (middles_apart_heights * height);
  const double turn = std::atan2(cross(up, other_up), std::abs(dot(up, other_up))) / turns_apart_radians;
  const double size = std::log(length(up) / length(other_up)) / log_sizes_apart;
  return (apart * apart + turn * turn + size * size) / 2;
}

double surprise(const Corner& corner) {
  constexpr float least_chance = 0.01F;
  return -std::log(least_chance + chance_of(-corner.inward() * corner.index->right_odds));
}

struct Link {
  std::array<Corner, 2> ends;
  double cost = INFINITY;
};

Link link_between(const Index& one, const Index& other) {
  Link best;
  if (length(one.place.middle - other.place.middle) > 2 * one.card_height * one.place.height()) {
    return best;
  }
  const Chances chances = face_chances(one);
  const float agreement =
      std::inner_product(chances.begin(), chances.end(), face_chances(other).begin(), 0.F);
  for (int sides = 0; sides < 4 && agreement >= least_agreement; ++sides) {
    const std::array ends{Corner{&one, sides / 2 == 1}, Corner{&other, sides % 2 == 1}};
    const double cost =
        misfit(ends[0], ends[1]) + surprise(ends[0]) + surprise(ends[1]) - std::log(card_faces * agreement);
    best = cost < best.cost ? Link{ends, cost} : best;
  }
  return best;
}

std::vector<Link> links_among(std::span<const Index> indices) {
  std::vector<Link> links;
  for (std::size_t one = 0; one < indices.size(); ++one) {
    for (std::size_t other = one + 1; other < indices.size(); ++other) {
      if (const Link link = link_between(indices[one], indices[other]); link.cost < joined_below) {
        links.push_back(link);
      }
    }
  }
  sort_rising(links, &Link::cost);
  return links;
}

// The best links are made first. An index that is alone takes the side that its link gives it.
std::vector<Corners> group(std::span<const Index> indices) {
  std::vector<Corners> cards;
  std::vector<std::size_t> card_of(indices.size());
  for (const Index& index : indices) {
    card_of[cards.size()] = cards.size();
    cards.push_back({{&index, index.right_odds > 0}});
  }
  const auto card_with = [&](const Corner& corner) -> std::size_t& {
    return card_of[corner.index - indices.data()];
  };
  for (const Link& link : links_among(indices)) {
    const std::size_t kept = card_with(link.ends[0]);
    const std::size_t emptied = card_with(link.ends[1]);
    Corners one = cards[kept].size() == 1 ? Corners{link.ends[0]} : cards[kept];
    const Corners other = cards[emptied].size() == 1 ? Corners{link.ends[1]} : cards[emptied];
    const auto clashes = [&](const Corner& own) {
      return std::ranges::any_of(other,
                                 [&](const Corner& theirs) { return std::isinf(misfit(own, theirs)); });
    };
    if (std::ranges::none_of(one, clashes)) {
      for (const Corner& corner : other) {
        one.push_back(corner);
        card_with(corner) = kept;
      }
      cards[kept] = std::move(one);
      cards[emptied].clear();
    }
  }
  std::erase_if(cards, [](const Corners& card) { return card.empty(); });
  return cards;
}

// The parallelogram through the tips that are seen, as like the card that the indices suggest as they allow.
Quad outline(const Corners& corners) {
  constexpr double tip_weight = 1 / (0.02 * 0.02);  // each is 1 over a variance, in half heights of the card
  constexpr double size_weight = 1 / (0.15 * 0.15);
  constexpr double turn_weight = 1 / (0.05 * 0.05);
  const Stretch axes = corners[0].index->place.axes();
  std::array equations{NormalEquations(3),
                       NormalEquations(3)};  // for x and y: the middle, to the right, and down
  for (const Corner& corner : corners) {
    const double flip = are_opposed(corner, corners[0]) ? -1 : 1;
    const Point tip = inverse(axes)(corner.tip());
    const Point down = inverse(axes)(-flip * corner.index->card_height / 2 * corner.index->place.up);
    equations[0].add({1, -flip * corner.inward(), -flip}, tip.x, tip_weight);
    equations[1].add({1, -flip * corner.inward(), -flip}, tip.y, tip_weight);
    equations[0].add({0, 1, 0}, down.y / usual_aspect, size_weight);
    equations[1].add({0, 1, 0}, -down.x / usual_aspect, turn_weight);
    equations[0].add({0, 0, 1}, down.x, turn_weight);
    equations[1].add({0, 0, 1}, down.y, size_weight);
  }
  const auto x = equations[0].solve();
  const auto y = equations[1].solve();
  const Stretch half = axes * Stretch{{x[1], y[1]}, {x[2], y[2]}};
  return mapped(affine({}, axes({x[0], y[0]}), half), Box{{-1, -1}, {1, 1}}.corners());
}

// The indices of a card have the same lettering and light, and so the same faults: two count for less than
// twice one.
SeenCard card_from(Corners corners) {
  sort_rising(corners, [](const Corner& corner) { return corner.index->place.up.y; });
  const float weight = 1 / std::sqrt(static_cast<float>(corners.size()));
  SeenCard card{.corners = outline(corners)};
  Index pooled;
  float best_odds = corners[0].index->odds;
  for (const Corner& corner : corners) {
    const auto add = [&](float sum, float own) { return sum + weight * own; };
    std::ranges::transform(pooled.rank_odds, corner.index->rank_odds, pooled.rank_odds.begin(), add);
    std::ranges::transform(pooled.suit_odds, corner.index->suit_odds, pooled.suit_odds.begin(), add);
    pooled.odds = add(pooled.odds, corner.index->odds);
    best_odds = std::max(best_odds, corner.index->odds);
    card.anchors.push_back(corner.index->place.middle);
  }
  const float presence = chance_of(std::max(best_odds, pooled.odds));
  std::ranges::transform(face_chances(pooled), card.chances.begin(),
                         [&](float chance) { return presence * chance; });
  return card;
}

}  // namespace

std::vector<SeenCard> join_indices(std::span<const Index> indices) {
  std::vector<Corners> groups = group(indices);
  std::vector<SeenCard> cards;
  cards.reserve(groups.size());
  for (Corners& corners : groups) {
    cards.push_back(card_from(std::move(corners)));
  }
  sort_falling(cards, &SeenCard::confidence);
  return cards;
}

}  // namespace feltwork::vision
