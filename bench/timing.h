// Times a job by its thread's use of the processor, so that other programs disturb it little.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "cli/thread_clock.h"

namespace feltwork::bench {

inline double at_rank(std::vector<double> values, double rank) {
  std::ranges::sort(values);
  return values.at(static_cast<std::size_t>(rank * static_cast<double>(values.size() - 1)));
}

inline double median_ms(const std::function<void()>& job, int rounds = 15) {
  std::vector<double> times(rounds);
  for (double& time : times) {
    const double start = cli::thread_time_ms();
    job();
    time = cli::thread_time_ms() - start;
  }
  return at_rank(times, 0.5);
}

}  // namespace feltwork::bench
