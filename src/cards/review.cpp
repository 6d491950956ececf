#include "cards/review.h"

#include <algorithm>

#include "cards/course.h"
#include "cards/deck.h"
#include "cards/solver.h"
#include "cards/tricks.h"
#include "cards/zone.h"

namespace feltwork::cards {
namespace {

constexpr int entry_bits = 18;

// Each earlier trick takes several times as long as all those after it.
constexpr std::int64_t most_tries_before_another_trick = 15'000'000;

// A deal played again with its hands open.
struct Replay {
  explicit Replay(const world::Tree& view) : course{course_of(view, 0)}, positions{course.start} {
    for (Place place = 0; place < places; ++place) {
      dealt[place] = course.names.straight(played_by(view, course.seats[place]));
    }
    kept_the_rules = (dealt[0] | dealt[1] | dealt[2] | dealt[3]) == course.start.left;
    for (const Play play : course.plays) {
      Position position = positions.back();
      kept_the_rules = kept_the_rules && play.seat == position.next && legal(position).has(play.card);
      position.play(course.rules(), play.card);
      positions.push_back(position);
    }
  }

  CardSet legal(const Position& position) const {
    return course.rules().legal(dealt[position.next] & position.left, position.trick);
  }

  Course course;
  Hands dealt;
  std::vector<Position> positions;  // before each play, and after the last
  bool kept_the_rules = true;
};

class Review {
 public:
  Review(const world::Tree& view, int last_trick_points)
      : replay_{view}, course_{replay_.course}, last_trick_points_{last_trick_points} {}

  // From the last card back.
  std::vector<rules::Slip> slips() {
    std::vector<rules::Slip> found;
    world::Seats slipped = 0;
    int later = outcome(replay_.positions.back(), 0);
    for (std::size_t turn = course_.plays.size(); turn-- > 0;) {
      const Position& position = replay_.positions[turn];
      const int best = replay_.legal(position).has_several() ? outcome(position, later) : later;
      if (best != later) {
        found.push_back(slip(turn, better_card(turn, best), std::abs(best - later)));
        slipped |= side_of(position.next);
      }
      later = best;
      if (position.trick.size == 0 && solver_.tries() > most_tries_before_another_trick &&
          slipped == world::first_seats(places)) {
        break;
      }
    }
    std::ranges::sort(found, {},
                      [](const rules::Slip& one) { return std::tuple{-one.points, one.trick, one.seat}; });
    return found;
  }

 private:
  // The points of places 0 and 2 in the end, with the best play from here.
  int outcome(const Position& position, int likely) {
    const Takings& taken = position.taken;
    const int for_the_last = position.left.empty() && taken.took_the_last ? last_trick_points_ : 0;
    return taken.points + for_the_last +
           solver_.solve_on(course_.rules(), ending_of(position, replay_.dealt), last_trick_points_,
                            likely - taken.points);
  }

  Card better_card(std::size_t turn, int best) {
    CardSet others = replay_.legal(replay_.positions[turn]) - course_.plays[turn].card;
    for (; others.has_several(); others -= others.first()) {
      Position position = replay_.positions[turn];
      position.play(course_.rules(), others.first());
      if (outcome(position, best) == best) {
        break;
      }
    }
    return others.first();
  }

  rules::Slip slip(std::size_t turn, Card better, int points) const {
    const auto named = [&](Card card) { return to_text(course_.names.plain(card)); };
    rules::Slip found{.seat = course_.seats[course_.plays[turn].seat],
                      .trick = static_cast<int>(turn) / places + 1,
                      .played = named(course_.plays[turn].card),
                      .better = named(better),
                      .points = points};
    for (std::size_t earlier = turn - turn % places; earlier < turn; ++earlier) {
      found.before.push_back(named(course_.plays[earlier].card));
    }
    return found;
  }

  Replay replay_;
  const Course& course_;
  int last_trick_points_;
  Solver solver_{entry_bits};
};

}  // namespace

bool is_played_out(const world::Tree& view) {
  constexpr int most_cards_to_solve = 10;  // in a hand
  const auto has_cards = [&](world::NodeId zone) { return !view[zone].children.empty(); };
  if (has_cards(stock(view)) || has_cards(hand(view, 0)) ||
      has_cards(view.child(world::root, {"zone"_n, "trick"_n}))) {
    return false;
  }
  const int each = deck(view).size() / places;
  for (world::Seat seat = 0; seat < places; ++seat) {
    if (played_by(view, seat).size() != each) {
      return false;
    }
  }
  return each <= most_cards_to_solve && Replay{view}.kept_the_rules;
}

std::vector<rules::Slip> slips_in(const world::Tree& view, int last_trick_points) {
  return Review{view, last_trick_points}.slips();
}

}  // namespace feltwork::cards
