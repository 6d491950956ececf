#include "bench/gestures/trials.h"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "cli/thread_clock.h"
#include "devices/motion/spotter.h"

namespace feltwork::bench {
namespace {

using namespace devices;

constexpr double piece_s = 3;
constexpr double rest_s = 2;
constexpr double join_s = 0.2;

// Glides from the stream's last sample to the first of these, as a jump would be a movement no hand makes.
void append(Trace& stream, std::span<const Sample> samples, double hz) {
  const std::vector<Sample> more = Resampler{hz, stream.hz}.take(samples);
  if (!stream.samples.empty() && !more.empty()) {
    const Sample last = stream.samples.back();
    const int steps = std::lround(join_s * stream.hz);
    for (int step = 1; step <= steps; ++step) {
      stream.samples.push_back(between(last, more.front(), step / (steps + 1.0F)));
    }
  }
  stream.samples.insert(stream.samples.end(), more.begin(), more.end());
}

std::span<const Sample> moving_part(const Trace& trace) {
  const std::vector<Frame> frames = frames_of(Resampler{trace.hz, Frame::hz}.take(trace.samples));
  const std::span<const Frame> moving = without_rests(frames);
  const double scale = trace.hz / Frame::hz;
  return moving.empty() ? trace.samples
                        : std::span{trace.samples}.subspan((moving.data() - frames.data()) * scale,
                                                           moving.size() * scale);
}

}  // namespace

Draw draw(const Collection& collection, int examples_each, std::mt19937& chance) {
  std::vector<Example> all = collection.gestures;
  std::ranges::shuffle(all, chance);
  std::map<std::string, int> seen;
  Draw result;
  for (Example& example : all) {
    (seen[example.gesture]++ < examples_each ? result.examples : result.tests).push_back(std::move(example));
  }
  if (result.tests.empty()) {
    throw std::invalid_argument{"there are too few traces of each gesture to leave any as tests"};
  }
  return result;
}

std::vector<Trace> pieces_of(const std::vector<Trace>& traces) {
  std::vector<Trace> pieces;
  for (const Trace& trace : traces) {
    const std::ptrdiff_t size = std::lround(piece_s * trace.hz);
    for (auto at = trace.samples.begin(); trace.samples.end() - at >= size; at += size) {
      pieces.push_back({trace.hz, {at, at + size}});
    }
  }
  return pieces;
}

Stream spliced(const std::vector<Example>& tests, const std::vector<Trace>& pieces, int run) {
  Stream stream{{tests.at(0).trace.hz, {}}, {}};
  Trace& all = stream.trace;
  for (std::size_t at = 0; at < tests.size(); ++at) {
    const Trace& test = tests[at].trace;
    if (at % run == 0 && pieces.empty()) {
      append(all, std::vector(std::lround(rest_s * test.hz), test.samples.at(0)), test.hz);
    } else if (at % run == 0) {
      const Trace& piece = pieces[at / run % pieces.size()];
      append(all, piece.samples, piece.hz);
    }
    const double start_s = all.samples.size() / all.hz;
    append(all, run > 1 ? moving_part(test) : test.samples, test.hz);
    stream.truth.push_back({tests[at].gesture, 1, start_s, all.samples.size() / all.hz});
  }
  return stream;
}

Spotting spot(const std::shared_ptr<const Gestures>& gestures, const Stream& stream) {
  Spotting result;
  Spotter spotter{gestures, stream.trace.hz};
  std::vector<Match> found;
  const double start_ms = cli::thread_time_ms();
  for (std::size_t at = 0; at < stream.trace.samples.size(); ++at) {
    for (const Match& match : spotter.take({&stream.trace.samples[at], 1})) {
      found.push_back(match);
      result.delays_s.push_back((at + 1) / stream.trace.hz - match.end_s);
    }
  }
  std::ranges::copy(spotter.finish(), std::back_inserter(found));
  result.ms = cli::thread_time_ms() - start_ms;
  result.extra = found.size();
  for (const Match& truth : stream.truth) {
    const auto within = [&](const Match& match) {
      const double middle_s = (match.start_s + match.end_s) / 2;
      return middle_s >= truth.start_s && middle_s < truth.end_s;
    };
    if (const auto first = std::ranges::find_if(found, within); first != found.end()) {
      result.right += first->gesture == truth.gesture;
      --result.extra;
    }
  }
  return result;
}

}  // namespace feltwork::bench
