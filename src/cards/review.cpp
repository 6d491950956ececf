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

class Review {
 public:
  Review(const world::Tree& view, int last_trick_points)
      : course_{course_of(view, 0)}, last_trick_points_{last_trick_points} {
    for (Place place = 0; place < places; ++place) {
      dealt_[place] = course_.names.straight(played_by(view, course_.seats[place]));
    }
  }

  bool kept_the_rules() const {
    Position position = course_.start;
    for (const Play play : course_.plays) {
      if (play.seat != position.next || !legal(position).has(play.card)) {
        return false;
      }
      position.play(course_.rules(), play.card);
    }
    return true;
  }

  std::vector<rules::Slip> slips() {
    solver_.emplace(entry_bits);
    std::vector<rules::Slip> found;
    Position position = course_.start;
    int before = solver_->solve(course_.rules(), ending_of(position, dealt_), last_trick_points_);
    for (std::size_t turn = 0; turn < course_.plays.size(); ++turn) {
      const Play play = course_.plays[turn];
      const int now = legal(position).has_several() ? outcome_of(position, play.card, before) : before;
      if (now != before) {
        found.push_back(slip(turn, better_card(position, play.card, before), std::abs(now - before)));
      }
      position.play(course_.rules(), play.card);
      before = now;
    }
    std::ranges::sort(found, {},
                      [](const rules::Slip& one) { return std::tuple{-one.points, one.trick, one.seat}; });
    return found;
  }

 private:
  CardSet legal(const Position& position) const {
    return course_.rules().legal(dealt_[position.next] & position.left, position.trick);
  }

  // The points of places 0 and 2 in the end, with the best play after this card.
  int outcome_of(Position position, Card card, int likely) {
    position.play(course_.rules(), card);
    const int taken = position.taken.points;
    return taken + solver_->solve_on(course_.rules(), ending_of(position, dealt_), last_trick_points_,
                                     likely - taken);
  }

  Card better_card(const Position& position, Card played, int best) {
    CardSet others = legal(position) - played;
    while (others.has_several() && outcome_of(position, others.first(), best) != best) {
      others -= others.first();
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

  Course course_;
  Hands dealt_;
  int last_trick_points_;
  std::optional<Solver> solver_;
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
  return each <= most_cards_to_solve && Review{view, 0}.kept_the_rules();
}

std::vector<rules::Slip> slips_in(const world::Tree& view, int last_trick_points) {
  return Review{view, last_trick_points}.slips();
}

}  // namespace feltwork::cards
