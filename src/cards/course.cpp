#include "cards/course.h"

#include <algorithm>

#include "cards/deck.h"
#include "cards/team.h"
#include "cards/tricks.h"
#include "cards/zone.h"

namespace feltwork::cards {

Straightening::Straightening(const TrickRules& rules) : straight_rules_{rules.straightened()} {
  for (const Suit suit : suits) {
    for (const Card card : CardSet{suit}) {
      straight_[card.bit()] = rules.straightened(card);
      plain_[straight(card).bit()] = card;
    }
  }
}

CardSet Straightening::renamed(CardSet cards, const Names& names) {
  CardSet all;
  for (const Card card : cards) {
    all |= names[card.bit()];
  }
  return all;
}

Hands Straightening::renamed(Hands hands, const Names& names) {
  for (CardSet& hand : hands) {
    hand = renamed(hand, names);
  }
  return hands;
}

Place Course::place_of(world::Seat seat) const {
  return static_cast<Place>(std::ranges::find(seats, seat) - seats.begin());
}

Hands Course::played() const {
  Hands hands;
  for (const Play play : plays) {
    hands[play.seat] |= play.card;
  }
  return hands;
}

Course course_of(const world::Tree& view, world::Seat first) {
  Course course{Straightening{trick_rules(view)}};
  for (Place place = 0; place < places; ++place) {
    course.seats[place] = rules::seat_after(view, first, place);
    course.shown[place] = course.names.straight(known_to_hold(view[hand(view, course.seats[place])]));
  }
  for (const Play play : plays_so_far(view)) {
    course.plays.push_back({course.place_of(play.seat), course.names.straight(play.card)});
  }
  Position& start = course.start;
  start.left = course.names.straight(deck(view));
  start.next = course.plays.empty() ? course.place_of(turn(view)) : course.plays.front().seat;
  for (Place place = 0; place < places; ++place) {
    start.lacks[place] =
        course.shown[after(place)] | course.shown[after(place, 2)] | course.shown[after(place, 3)];
  }
  course.now = start;
  for (std::size_t laid = 0; laid < course.plays.size(); ++laid) {
    Position& now = course.now;
    now.lay(course.rules(), course.plays[laid].card);
    now.next = laid + 1 < course.plays.size() ? course.plays[laid + 1].seat : course.place_of(turn(view));
    if (now.trick.size == places) {
      // It went to whoever leads next, even if the trumps have been corrected since.
      now.trick.best.seat = now.next;
      now.gather();
    }
  }
  return course;
}

}  // namespace feltwork::cards
