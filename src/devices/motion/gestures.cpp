#include "devices/motion/gestures.h"

#include <algorithm>
#include <stdexcept>

#include "devices/motion/resampler.h"

namespace feltwork::devices {
namespace {

constexpr std::size_t shortest_frames = 5;
constexpr float faintest_g = 0.03F;
constexpr float clipped_share = 0.2F;  // people begin and end a gesture less surely than they make it
constexpr float clipped_handicap = 0.1F;
constexpr double least_quality = 0.3;
constexpr std::array opening_shares{0.4F, 0.55F, 0.7F, 0.85F};

std::vector<Frame> frames_in(const Trace& trace) {
  return frames_of(Resampler{trace.hz, Frame::hz}.take(trace.samples));
}

std::vector<Frame> movement_in(const Example& example) {
  if (example.gesture.empty()) {
    throw std::invalid_argument{"an example needs the name of its gesture"};
  }
  const auto refusal = [&](const std::string& why) {
    return std::invalid_argument{"the example of \"" + example.gesture + "\" " + why};
  };
  const std::vector<Frame> frames = frames_in(example.trace);
  if (frames.size() < shortest_frames) {
    throw refusal("is too short: a gesture takes a fifth of a second or more");
  }
  const std::span<const Frame> moving = without_rests(frames);
  if (moving.size() < shortest_frames || signature_of(moving).vigour_g < faintest_g) {
    throw refusal("has no movement in it");
  }
  if (moving.size() > Gestures::longest_s * Frame::hz) {
    throw refusal("moves for more than " + std::to_string(Gestures::longest_s) + " seconds");
  }
  return {moving.begin(), moving.end()};
}

}  // namespace

Gestures::Gestures(std::span<const Example> examples) {
  if (examples.size() > most_examples) {
    throw std::invalid_argument{"there are more than " + std::to_string(most_examples) + " examples"};
  }
  std::vector<Pattern> wholes;
  std::vector<Pattern> openings;
  for (const Example& example : examples) {
    const std::vector<Frame> frames = movement_in(example);
    const std::size_t gesture = std::ranges::find(names_, example.gesture) - names_.begin();
    if (gesture == names_.size()) {
      names_.push_back(example.gesture);
    }
    fewest_frames_ = wholes.empty() ? frames.size() : std::min(fewest_frames_, frames.size());
    most_frames_ = std::max(most_frames_, frames.size());
    const int count = std::ranges::count(examples, example.gesture, &Example::gesture);
    wholes.push_back({gesture, count, signature_of(frames)});
    wholes.push_back({gesture, count, signature_of(frames, clipped_share, 1), clipped_handicap});
    wholes.push_back({gesture, count, signature_of(frames, 0, 1 - clipped_share), clipped_handicap});
    for (const float share : opening_shares) {
      openings.push_back({gesture, count, signature_of(frames, 0, share)});
    }
  }
  wholes_ = Patterns{wholes};
  openings_ = Patterns{openings};
}

void Gestures::check(const Example& example) {
  movement_in(example);
}

std::optional<Match> Gestures::recognise(const Trace& trace) const {
  const std::vector<Frame> frames = frames_in(trace);
  const std::span<const Frame> moving = without_rests(frames);
  if (moving.size() < shortest_frames) {
    return {};
  }
  const std::optional<Likeness> likeness = wholes_.nearest(signature_of(moving));
  if (!likeness) {
    return {};
  }
  const std::size_t start = moving.data() - frames.data();
  return match(*likeness, start, start + moving.size());
}

Match Gestures::match(Likeness likeness, std::size_t start_frame, std::size_t end_frame) const {
  return {names_[likeness.gesture], 1 - (1 - least_quality) * likeness.miss(), start_frame / Frame::hz,
          end_frame / Frame::hz};
}

}  // namespace feltwork::devices
