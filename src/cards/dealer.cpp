#include "cards/dealer.h"

#include <algorithm>

#include "cards/zone.h"

namespace feltwork::cards {

Dealer::Dealer(const std::array<Holding, places>& holdings) {
  for (Place place = 0; place < places; ++place) {
    sure_[place] = holdings[place].sure;
    maybe_[place] = holdings[place].maybe;
    room_[place] = holdings[place].room;
  }
  for (const Card card : maybe_[1] | maybe_[2] | maybe_[3]) {
    unseen_.push_back(card);
  }
  cells_.resize(cell(unseen_.size() + 1, 0, 0));
  cells_[cell(unseen_.size(), 0, 0)].ways = std::ssize(unseen_) == room_[1] + room_[2] + room_[3] ? 1 : 0;
  for (std::size_t card = unseen_.size(); card-- > 0;) {
    for (int first = 0; first <= room_[1]; ++first) {
      for (int second = 0; second <= room_[2]; ++second) {
        const double one = maybe_[1].has(unseen_[card]) ? ways(card + 1, first - 1, second) : 0;
        const double two = maybe_[2].has(unseen_[card]) ? ways(card + 1, first, second - 1) : 0;
        const double three = maybe_[3].has(unseen_[card]) ? ways(card + 1, first, second) : 0;
        if (const double all = one + two + three; all > 0) {
          cells_[cell(card, first, second)] = {all, one / all, (one + two) / all};
        }
      }
    }
  }
}

double Dealer::ways(std::size_t card, int first_room, int second_room) const {
  return first_room < 0 || second_room < 0 ? 0 : cells_[cell(card, first_room, second_room)].ways;
}

Hands Dealer::deal(QuickChance& chance) const {
  Hands hands = sure_;
  int first_room = room_[1];
  int second_room = room_[2];
  for (std::size_t card = 0; card < unseen_.size(); ++card) {
    const Cell& odds = cells_[cell(card, first_room, second_room)];
    const double drawn = chance.fraction();
    const bool is_firsts = drawn < odds.to_the_first;
    const bool is_eithers = drawn < odds.to_either;
    hands[1] |= when(is_firsts, unseen_[card]);
    hands[2] |= when(is_firsts != is_eithers, unseen_[card]);
    hands[3] |= when(!is_eithers, unseen_[card]);
    first_room -= static_cast<int>(is_firsts);
    second_room -= static_cast<int>(is_firsts != is_eithers);
  }
  return hands;
}

std::optional<Dealer> dealer_for(const world::Tree& view, const Course& course) {
  const Holdings known = holdings(view, course.seats[0]);
  std::array<Holding, places> by_place;
  CardSet held;
  for (Place place = 0; place < places; ++place) {
    const auto found = std::ranges::find(known.zones, hand(view, course.seats[place]), &Holding::zone);
    if (found != known.zones.end()) {
      by_place[place] = {found->zone, course.names.straight(found->sure), course.names.straight(found->maybe),
                         found->room};
    }
    const int in_hand = by_place[place].sure.size() + by_place[place].room;
    const bool has_played = after(place, places - course.now.next) >= places - course.now.trick.size;
    if (in_hand + static_cast<int>(has_played) != (course.now.left.size() + course.now.trick.size) / places ||
        in_hand + course.played()[place].size() != course.start.left.size() / places) {
      return std::nullopt;
    }
    held |= by_place[place].sure | by_place[place].maybe;
  }
  Dealer dealer{by_place};
  const bool fits = by_place[0].room == 0 && held == course.now.left && dealer.can_deal();
  return fits ? std::optional{std::move(dealer)} : std::nullopt;
}

}  // namespace feltwork::cards
