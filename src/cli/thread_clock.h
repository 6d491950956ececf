// Times work by the processor time of the calling thread, which other programs' load barely moves.
#pragma once

#include <ctime>

namespace feltwork::cli {

inline double thread_time_ms() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

}  // namespace feltwork::cli
