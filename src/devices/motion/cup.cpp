#include "devices/motion/cup.h"

#include <algorithm>

#include "devices/motion/vectors.h"

namespace feltwork::devices {
namespace {

constexpr std::size_t recent_frames = 20;
constexpr int lapse_frames = 250;
constexpr int rattle_frames = 75;
constexpr int turn_frames = 8;
constexpr int reveal_frames = 75;
constexpr float gravity_gain = 0.1F;  // a frame
constexpr float lying_spread_g = 0.025F;
constexpr float handled_spread_g = 0.05F;
constexpr float over_cosine = -0.5F;
constexpr float flat_cosine = 0.8F;
constexpr float on_edge_cosine = 0.15F;
constexpr float back_cosine = 0.5F;
constexpr float lift_m_s = 0.1F;
constexpr float speed_kept = 0.97F;  // a frame, so that the sensor's bias does not add up
constexpr float g_m_s2 = 9.81F;

}  // namespace

Cup::Cup(double hz) : resampler_{hz, Shake::frame_hz} {}

bool Cup::take(std::span<const Sample> samples) {
  bool thrown = false;
  for (const Sample frame : resampler_.take(samples)) {
    if (recent_.empty()) {
      recent_.assign(recent_frames, frame);
      gravity_ = frame;
    }
    std::shift_left(recent_.begin(), recent_.end(), 1);
    recent_.back() = frame;
    gravity_ = between(gravity_, frame, gravity_gain);
    if (phase_ != Phase::turned) {
      follow_upright(frame);
    } else if (is_revealed(frame)) {
      phase_ = Phase::revealed;
      shown_frames_ = reveal_frames;
      thrown = true;
    }
  }
  return thrown;
}

bool Cup::lies_still() const {
  return spread(recent_) < lying_spread_g;
}

// From on edge, neither face is known to be the screen, so lying on either counts.
bool Cup::is_over() const {
  const Sample up = direction(gravity_);
  return dot(up, held_) < over_cosine || (std::abs(up.z) > flat_cosine && up.z * held_.z < on_edge_cosine);
}

void Cup::follow_upright(Sample frame) {
  if (armed_frames_ == 0 && !shake_.stirring()) {
    held_ = direction(gravity_);
  }
  const bool beat = shake_.take(frame - gravity_, direction(gravity_));
  armed_frames_ = beat ? lapse_frames : std::max(armed_frames_ - 1, 0);
  shown_frames_ = std::max(shown_frames_ - 1, 0);
  over_frames_ = armed_frames_ > 0 && !beat && is_over() ? over_frames_ + 1 : 0;
  if (over_frames_ == turn_frames) {
    phase_ = Phase::turned;
    turned_ = direction(gravity_);
    armed_frames_ = 0;
    shake_ = {};
    lying_g_.reset();
  } else if (armed_frames_ > lapse_frames - rattle_frames) {
    phase_ = Phase::shaking;
  } else if (shown_frames_ > 0) {
    phase_ = Phase::revealed;
  } else if (lies_still()) {
    phase_ = Phase::resting;
  } else if (phase_ != Phase::resting || spread(recent_) > handled_spread_g) {
    phase_ = Phase::lifted;
  }
}

bool Cup::is_revealed(Sample frame) {
  const Sample up = direction(gravity_);
  if (dot(up, held_) < dot(turned_, held_)) {
    turned_ = up;
  }
  if (dot(up, turned_) < back_cosine && !is_over()) {
    return true;
  }
  if (!lying_g_ && lies_still()) {
    lying_g_ = length(mean(recent_));
    rising_m_s_ = 0;
  }
  if (!lying_g_) {
    return false;
  }
  rising_m_s_ = speed_kept * rising_m_s_ + (length(frame) - *lying_g_) * g_m_s2 / Shake::frame_hz;
  if (rising_m_s_ < -lift_m_s / 2) {
    lying_g_.reset();  // it was only held still, and is now being put down
  }
  return rising_m_s_ > lift_m_s;
}

}  // namespace feltwork::devices
