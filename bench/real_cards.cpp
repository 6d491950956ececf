// bench_real_cards [FIRST_SEED [DEALS]]
//
// Has a table watch whole deals of Sueca on rendered video, and prints how many plays it read, and how soon.
#include <algorithm>
#include <iostream>

#include "tests/real/watching.h"

int main(int count, char** words) try {
  using namespace feltwork::tests;
  constexpr double least_read = 0.999;
  constexpr double longest_glow_ms = 150;
  const int first = count > 1 ? std::stoi(words[1]) : 1000;
  const int deals = count > 2 ? std::stoi(words[2]) : 26;
  std::size_t plays = 0;
  std::size_t missed = 0;
  std::size_t wrong = 0;
  int untouched = 0;
  std::vector<double> glows;
  for (int seed = first; seed < first + deals; ++seed) {
    const Reading reading = read_from_film(real_deal(seed), seed);
    plays += reading.played.size();
    missed += reading.missed.size();
    wrong += reading.wrong.size();
    untouched += reading.missed.empty() && reading.wrong.empty() ? 1 : 0;
    glows.insert(glows.end(), reading.glow_ms.begin(), reading.glow_ms.end());
    for (const std::string& play : reading.wrong) {
      std::cout << "seed " << seed << ": another card was read for " << play << '\n' << std::flush;
    }
    for (const std::string& play : reading.missed) {
      std::cout << "seed " << seed << ": " << play << " had to be tapped" << '\n' << std::flush;
    }
  }
  const std::size_t read = plays - missed - wrong;
  std::ranges::sort(glows);
  const auto in_time = std::ranges::lower_bound(glows, longest_glow_ms) - glows.begin();
  std::cout << read << " of " << plays << " plays were read, and " << wrong << " wrongly; " << untouched
            << " of " << deals << " deals needed no tap.\n"
            << "From rest to glow: median " << std::lround(glows.at(glows.size() / 2))
            << " ms, 95th percentile " << std::lround(glows[glows.size() * 95 / 100]) << " ms; " << in_time
            << " under " << longest_glow_ms << " ms, and " << plays - glows.size() << " never glowed.\n";
  return wrong == 0 && static_cast<double>(read) >= least_read * static_cast<double>(plays) ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
