#include "cards/guessing.h"

#include <numeric>

namespace feltwork::cards {
namespace {

using namespace std::chrono_literals;

constexpr auto work_of_a_deal = 250ns;
constexpr auto work_of_reading_a_play = 12ns;
constexpr auto work_of_reading_words = 400ns;
constexpr int drafts_between_looks = 32;  // at the effort

// A kind of player: how common it is, and how often it plays any legal card in place of the usual one.
struct Habit {
  double share;
  double straying;
};

// By the book, with ideas of their own, and careless.
constexpr std::array habits{Habit{0.45, 0.03}, Habit{0.45, 0.4}, Habit{0.1, 1}};

}  // namespace

struct Guesser::Draft {
  Hands hands;
  std::array<float, places> carelessness{};
  double weight = 1;
};

Guesser::Guesser(const Course& course, Dealer dealer, Drawing drawing, Likelihood by_words)
    : course_{course},
      dealer_{std::move(dealer)},
      drawing_{drawing},
      by_words_{std::move(by_words)},
      played_{course.played()} {
  Position position = course.start;
  for (const Play play : course.plays) {
    position.next = play.seat;
    turns_[play.seat].push_back({position, play.card});
    position.play(course.rules(), play.card);
  }
}

Guesser::Draft Guesser::draft(QuickChance& chance) const {
  const TrickRules& rules = course_.rules();
  Draft made{dealer_.deal(chance)};
  made.hands[0] |= played_[0];
  for (Place place = 1; place < places; ++place) {
    const CardSet dealt = made.hands[place] |= played_[place];
    std::array each{habits[0].share, habits[1].share, habits[2].share};
    for (const auto& [position, card] : turns_[place]) {
      const CardSet hand = dealt & position.left;
      const CardSet legal = rules.legal(hand, position.trick) | card;
      const double by_thumb = Thumb{rules, position, hand, drawing_}.choose(legal) == card ? 1 : 0;
      const double by_chance = 1.0 / legal.size();
      for (std::size_t habit = 0; habit < habits.size(); ++habit) {
        each[habit] *= by_thumb + habits[habit].straying * (by_chance - by_thumb);
      }
    }
    const double by_play = std::accumulate(each.begin(), each.end(), 0.0);
    made.carelessness[place] = static_cast<float>(each.back() / by_play);
    made.weight *= by_play * (by_words_ ? by_words_(place, course_.names.plain(dealt)) : 1);
  }
  return made;
}

// Drafts are made until they are worth `count` of equal weight. They are then picked at even steps through
// their weights.
std::vector<WeighedGuess> Guesser::guess(int count, rules::Effort& effort, QuickChance& chance) const {
  const auto most = effort.left() / 2;
  const auto work = work_of_a_deal + work_of_reading_a_play * std::ssize(course_.plays) +
                    (by_words_ ? work_of_reading_words : 0ns);
  std::vector<Draft> drafts;
  double total = 0;
  double squares = 0;
  do {
    for (int made = 0; made < drafts_between_looks; ++made) {
      const double weight = drafts.emplace_back(draft(chance)).weight;
      total += weight;
      squares += weight * weight;
    }
    effort.spend(work * drafts_between_looks);
  } while (total * total < squares * count && work * std::ssize(drafts) < most && !effort.is_spent());

  std::vector<WeighedGuess> guesses;
  double steps = chance.fraction();
  for (const Draft& one : drafts) {
    steps += one.weight / total * count;
    if (const int passed = static_cast<int>(steps); passed > 0) {
      steps -= passed;
      Guess& guess = guesses.emplace_back(WeighedGuess{{one.hands}, static_cast<double>(passed)}).guess;
      for (Place place = 1; place < places; ++place) {
        guess.careless |= chance.fraction() < one.carelessness[place] ? world::only(place) : 0;
      }
    }
  }
  return guesses;
}

}  // namespace feltwork::cards
