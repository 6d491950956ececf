#include "cards/guessing.h"

#include <numeric>

namespace feltwork::cards {
namespace {

using namespace std::chrono_literals;

constexpr auto work_of_dealing_a_card = 12ns;
constexpr auto work_of_a_draft = 150ns;
constexpr auto work_of_reading_a_play = 130ns;
constexpr auto work_of_reading_words = 320ns;
constexpr std::size_t most_drafts = 50'000;            // at once
constexpr std::size_t most_hands_remembered = 20'000;  // for each place
constexpr int drafts_between_looks = 32;               // at the effort

constexpr ByStyle shares_of_players{0.5F, 0.42F, 0.08F};

double sum(const ByStyle& odds) {
  return std::accumulate(odds.begin(), odds.end(), 0.0);
}

Style draw(const ByStyle& odds, QuickChance& chance) {
  const double drawn = chance.fraction() * sum(odds);
  return static_cast<Style>(static_cast<int>(drawn >= odds[0]) +
                            static_cast<int>(drawn >= odds[0] + odds[1]));
}

}  // namespace

struct Guesser::Draft {
  Hands hands;
  std::array<ByStyle, places> odds{};
  double weight = 1;
};

Guesser::Guesser(const Course& course, Dealer dealer, const Manner& manner, Likelihood by_words)
    : course_{course},
      dealer_{std::move(dealer)},
      manner_{manner},
      by_words_{std::move(by_words)},
      played_{course.played()} {
  Position position = course.start;
  for (const Play play : course.plays) {
    position.next = play.seat;
    turns_[play.seat].push_back({position, play.card});
    position.play(course.rules(), play.card);
  }
}

ByStyle Guesser::odds_of(Place place, CardSet dealt, rules::Effort& effort) {
  auto& known = known_odds_[place];
  if (const auto found = known.find(dealt.bits()); found != known.end()) {
    return found->second;
  }
  ByStyle odds = likelihoods(manner_, turns_[place], dealt);
  const double by_words = by_words_ ? by_words_(place, course_.names.plain(dealt)) : 1;
  for (int style = 0; style < style_count; ++style) {
    odds[style] *= shares_of_players[style] * static_cast<float>(by_words);
  }
  effort.spend(work_of_reading_a_play * (1 + std::ssize(turns_[place])) +
               (by_words_ ? work_of_reading_words : 0ns));
  if (known.size() < most_hands_remembered) {
    known.emplace(dealt.bits(), odds);
  }
  return odds;
}

Guesser::Draft Guesser::draft(rules::Effort& effort, QuickChance& chance) {
  Draft made{dealer_.deal(chance)};
  effort.spend(work_of_a_draft + work_of_dealing_a_card * course_.now.left.size());
  made.hands[0] |= played_[0];
  for (Place place = 1; place < places; ++place) {
    made.odds[place] = odds_of(place, made.hands[place] |= played_[place], effort);
    made.weight *= sum(made.odds[place]);
  }
  return made;
}

// Drafts are made until they are worth `count` of equal weight. They are then picked at even steps through
// their weights.
std::vector<WeighedGuess> Guesser::guess(int count, rules::Effort& effort, QuickChance& chance) {
  const auto kept = effort.left() / 3;
  std::vector<Draft> drafts;
  double total = 0;
  double squares = 0;
  do {
    for (int made = 0; made < drafts_between_looks; ++made) {
      const double weight = drafts.emplace_back(draft(effort, chance)).weight;
      total += weight;
      squares += weight * weight;
    }
  } while (total * total < squares * count && effort.left() > kept && drafts.size() < most_drafts &&
           !effort.is_spent());

  std::vector<WeighedGuess> guesses;
  double steps = chance.fraction();
  for (const Draft& one : drafts) {
    steps += one.weight / total * count;
    if (const int passed = static_cast<int>(steps); passed > 0) {
      steps -= passed;
      Guess& guess = guesses.emplace_back(WeighedGuess{{one.hands}, static_cast<double>(passed)}).guess;
      for (Place place = 1; place < places; ++place) {
        guess.styles[place] = draw(one.odds[place], chance);
      }
    }
  }
  return guesses;
}

}  // namespace feltwork::cards
