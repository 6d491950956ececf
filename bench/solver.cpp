// Times the exact solver on whole deals of Pilotta.
#include "cards/solver.h"

#include <iomanip>
#include <iostream>

#include "bench/timing.h"
#include "tests/cards/plain_rules.h"

int main() try {
  using namespace feltwork;
  constexpr int deals = 1000;
  constexpr int last_trick_points = 10;
  constexpr double longest_median_ms = 5;
  rules::Generator generator{"bench"};
  const cards::TrickRules rules = cards::plain::fast_rules(cards::Suit::clubs);
  cards::Solver& solver = cards::Solver::of_this_thread();
  std::vector<double> times(deals);
  for (double& time : times) {
    const cards::Ending deal{cards::plain::deal(8, generator)};
    time = bench::median_ms([&] { solver.solve(rules, deal, last_trick_points); }, 1);
  }
  const double median = bench::at_rank(times, 0.5);
  std::cout << std::fixed << std::setprecision(1) << deals << " deals of Pilotta solved: median " << median
            << " ms, 95th percentile " << bench::at_rank(times, 0.95) << ", longest "
            << bench::at_rank(times, 1) << '\n'
            << (median < longest_median_ms ? "" : "A target is missed.\n");
} catch (const std::exception& problem) {
  std::cerr << problem.what() << '\n';
  return 1;
}
