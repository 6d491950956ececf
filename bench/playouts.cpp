// Times the bots' playouts of whole deals, on one thread.
#include <iomanip>
#include <iostream>

#include "bench/timing.h"
#include "cards/course.h"
#include "cards/playout.h"
#include "tests/cards/plain_rules.h"

namespace feltwork::cards {
namespace {

constexpr int deals = 10'000;  // too many for the processor to learn their branches
constexpr double million = 1e6;

struct Rate {
  double a_second = 0;
  double points = 0;  // of the side that leads, on average
};

Rate time_playouts(const TrickRules& rules, CardSet pack, Style style) {
  rules::Generator generator{"bench"};
  const Straightening names{rules};
  std::vector<Guess> guesses(deals);
  for (Guess& guess : guesses) {
    guess = {names.straight(plain::deal(pack.size() / places, generator, pack)),
             {style, style, style, style}};
  }
  const Manner manner{names.rules(), usual_knack, {}};
  QuickChance chance{generator};
  const Position start{.left = names.straight(pack)};
  double points = 0;
  const double ms = bench::median_ms(
      [&] {
        points = 0;
        for (const Guess& guess : guesses) {
          points += play_out(manner, start, guess, chance).points;
        }
      },
      101);
  return {deals / ms * 1000, points / deals};
}

// Gives the rate of random play.
double report(std::string_view game, const TrickRules& rules, CardSet pack) {
  const Rate at_random = time_playouts(rules, pack, Style::careless);
  const Rate by_thumb = time_playouts(rules, pack, Style::by_thumb);
  const Rate practised = time_playouts(rules, pack, Style::practised);
  std::cout << std::fixed << std::setprecision(2) << game << ": " << at_random.a_second / million
            << " million random deals a second (the leaders take " << at_random.points << " of "
            << rules.points(pack) << " points), " << by_thumb.a_second / million << " million by thumb, "
            << practised.a_second / million << " million by knack\n";
  return at_random.a_second;
}

}  // namespace
}  // namespace feltwork::cards

int main() try {
  using namespace feltwork::cards;
  constexpr double fewest_a_second = 5e6;
  const double pilotta = report("Pilotta", plain::fast_rules(Suit::clubs), plain::pack());
  report("Sueca", plain::suecas_rules(Suit::clubs), plain::suecas_pack());
  std::cout << (pilotta >= fewest_a_second ? "" : "A target is missed.\n");
} catch (const std::exception& problem) {
  std::cerr << problem.what() << '\n';
  return 1;
}
