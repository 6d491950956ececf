#include "devices/motion/swing.h"

#include <algorithm>

#include "devices/motion/vectors.h"

namespace feltwork::devices {
namespace {

constexpr double frame_hz = 50;
constexpr std::size_t held_frames = 3;  // a knock on the table is over sooner
constexpr std::size_t lead_frames = 8;
constexpr std::size_t longest_frames = 150;
constexpr int ending_frames = 20;
constexpr float swinging_g = 1.5F;
constexpr float calm_g = 1.3F;
constexpr float full_marks_g = 3.4F;
constexpr float narrowest_range_g = 1.9F;
constexpr float pinned_g = 0.001F;
constexpr float bluntness = 0.75F;  // of a swing's peak, against a parabola

// Where an axis stuck at the end of the sensor's range, puts back the peak that its slopes imply.
void restore_peaks(std::span<Sample> frames, float Sample::* axis) {
  const auto at = [&](std::size_t frame) -> float& { return frames[frame].*axis; };
  for (std::size_t start = 2, end = 0; start < frames.size(); start = end) {
    end = start + 1;
    while (end < frames.size() && std::abs(at(end) - at(start)) < pinned_g) {
      ++end;
    }
    if (std::abs(at(start)) < narrowest_range_g || end - start < 2 || end + 2 > frames.size()) {
      continue;
    }
    const float slope = (at(start - 1) - at(start - 2) + at(end) - at(end + 1)) / 2;
    const float width = end - start;
    for (std::size_t frame = start; frame < end && slope * at(start) > 0; ++frame) {
      const float along = frame - start + 0.5F;
      at(frame) += bluntness * slope * along * (width - along) / width;
    }
  }
}

double strength(std::span<Sample> frames) {
  for (const auto axis : {&Sample::x, &Sample::y, &Sample::z}) {
    restore_peaks(frames, axis);
  }
  float peak_g = 0;
  for (std::size_t start = 0; start + held_frames <= frames.size(); ++start) {
    peak_g = std::max(peak_g, length(mean(frames.subspan(start, held_frames))));
  }
  return std::clamp((peak_g - 1) / (full_marks_g - 1), 0.0F, 1.0F);
}

}  // namespace

SwingMeter::SwingMeter(double hz) : resampler_{hz, frame_hz}, frames_(lead_frames) {}

std::optional<double> SwingMeter::take(std::span<const Sample> samples) {
  std::optional<double> first;
  for (const Sample frame : resampler_.take(samples)) {
    const std::optional<double> ended = step(frame);
    if (!first) {
      first = ended;
    }
  }
  return first;
}

std::optional<double> SwingMeter::step(Sample frame) {
  if (frames_.size() < longest_frames) {
    frames_.push_back(frame);
  }
  calm_frames_ = length(frame) < calm_g ? std::min(calm_frames_ + 1, ending_frames) : 0;
  if (!swinging_) {
    frames_.erase(frames_.begin());
    swinging_ = std::ranges::all_of(std::span{frames_}.last(held_frames),
                                    [](Sample held) { return length(held) > swinging_g; });
    return {};
  }
  if (calm_frames_ < ending_frames) {
    return {};
  }
  const double result = strength(frames_);
  frames_.assign(lead_frames, frame);
  swinging_ = false;
  return result;
}

}  // namespace feltwork::devices
