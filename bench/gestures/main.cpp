// Gestures beside plain dynamic time warping, one at a time and spliced into a stream. The arguments are
// gesture files, in which "negative" labels other motion; with none, it makes its own traces.
#include <algorithm>
#include <cstdio>
#include <iostream>

#include "bench/gestures/plain_warping.h"
#include "bench/gestures/trials.h"
#include "cli/thread_clock.h"
#include "cli/traces.h"
#include "tests/devices/motion/shapes.h"

namespace feltwork::bench {
namespace {

using namespace devices;

constexpr int single_draws = 100;
constexpr int stream_draws = 20;
constexpr int chained = 3;

Collection made_up() {
  Collection collection{tests::examples(12), {}};
  for (unsigned seed = 1; seed <= 8; ++seed) {
    collection.other_motion.push_back(tests::waved(30, 50, seed, 0.1 * seed));
  }
  return collection;
}

Collection read(const std::string& file) {
  Collection collection;
  for (Example& example : cli::read_traces(file)) {
    if (example.gesture == "negative") {
      collection.other_motion.push_back(std::move(example.trace));
    } else {
      Gestures::check(example);
      collection.gestures.push_back(std::move(example));
    }
  }
  return collection;
}

struct Tally {
  double tests = 0;
  double right = 0;
  double ms = 0;

  template <typename Name>
  void add(const std::vector<Example>& all, Name name) {
    const double start_ms = cli::thread_time_ms();
    right +=
        std::ranges::count_if(all, [&](const Example& test) { return name(test.trace) == test.gesture; });
    ms += cli::thread_time_ms() - start_ms;
    tests += all.size();
  }
};

void one_at_a_time(const Collection& collection, int examples) {
  std::mt19937 chance(examples);
  const std::vector<Trace> pieces = pieces_of(collection.other_motion);
  Tally ours;
  Tally plain;
  double alarms = 0;
  for (int round = 0; round < single_draws; ++round) {
    const Draw drawn = draw(collection, examples, chance);
    const Gestures gestures{drawn.examples};
    const PlainWarping peer{drawn.examples};
    ours.add(drawn.tests,
             [&](const Trace& trace) { return gestures.recognise(trace).value_or(Match{}).gesture; });
    plain.add(drawn.tests, [&](const Trace& trace) { return peer.recognise(trace); });
    alarms += std::ranges::count_if(
        pieces, [&](const Trace& piece) { return gestures.recognise(piece).has_value(); });
  }
  std::printf("    Feltwork         %5.1f%% right, %6.1f µs a gesture", 100 * ours.right / ours.tests,
              1000 * ours.ms / ours.tests);
  if (!pieces.empty()) {
    std::printf("; %.2f%% of other motion taken for one", 100 * alarms / single_draws / pieces.size());
  }
  std::printf("\n    plain warping    %5.1f%% right, %6.1f µs a gesture\n", 100 * plain.right / plain.tests,
              1000 * plain.ms / plain.tests);
}

void in_a_stream(const Collection& collection, int examples, int run) {
  std::mt19937 chance(examples);
  std::vector<Trace> pieces = pieces_of(collection.other_motion);
  Spotting all;
  double tests = 0;
  double gaps = 0;
  for (int round = 0; round < stream_draws; ++round) {
    const Draw drawn = draw(collection, examples, chance);
    std::ranges::shuffle(pieces, chance);
    const Spotting one =
        spot(std::make_shared<const Gestures>(drawn.examples), spliced(drawn.tests, pieces, run));
    all.right += one.right;
    all.extra += one.extra;
    all.ms += one.ms;
    std::ranges::copy(one.delays_s, std::back_inserter(all.delays_s));
    tests += drawn.tests.size();
    gaps += std::ceil(static_cast<double>(drawn.tests.size()) / run);
  }
  std::ranges::sort(all.delays_s);
  const auto delay_s = [&](double share) {
    return all.delays_s.empty() ? 0 : all.delays_s[static_cast<std::size_t>(share * all.delays_s.size())];
  };
  std::printf(
      "    stream, %d a run  %5.1f%% right, %6.1f µs a gesture; %.2f extra in 100 gaps; delay %.2f s, 95%% "
      "within %.2f s\n",
      run, 100 * all.right / tests, 1000 * all.ms / tests, 100 * all.extra / gaps, delay_s(0.5),
      delay_s(0.95));
}

void report(const std::string& name, const Collection& collection) {
  std::printf("%s\n", name.c_str());
  for (const int examples : {1, 3}) {
    std::printf("  from %d of each\n", examples);
    one_at_a_time(collection, examples);
    in_a_stream(collection, examples, 1);
    in_a_stream(collection, examples, chained);
  }
}

}  // namespace
}  // namespace feltwork::bench

int main(int argc, char** argv) {
  using namespace feltwork::bench;
  try {
    if (argc == 1) {
      report("synthetic shapes", made_up());
    }
    for (const char* file : std::span{argv, static_cast<std::size_t>(argc)}.subspan(1)) {
      report(file, read(file));
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
