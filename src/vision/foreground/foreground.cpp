#include "vision/foreground/foreground.h"

#include "vision/foreground/lighting.h"

namespace feltwork::vision {
namespace {

constexpr int most_cells_a_side = 320;
constexpr int fewest_cells_a_side = 16;
constexpr double longest_step_s = 0.5;  // a pause in the video proves nothing still

constexpr double learning_s = 0.5;
constexpr float unsteady_levels = 20;
constexpr float tremor = 0.3F;  // the share of an edge that a shaking camera may add
constexpr double unsteady_share = 0.005;

constexpr double darkest_gain = 0.12;  // in less light, all stays as it was last seen
constexpr double review_s = 0.09;      // how often things and the background are brought up to date

// How long the background takes to follow a slight change, and a shadow that stays.
constexpr double drift_s = 3;
constexpr double shadow_s = 15;

bool is_steady(const Levels& now, const Levels& mean) {
  int changed = 0;
  const int width = now.width;
  for (int cell = width; cell < std::ssize(now.cells) - width; ++cell) {
    const float* known = &mean.cells[cell];
    const float edge = std::abs(known[1] - known[-1]) + std::abs(known[width] - known[-width]);
    changed += std::abs(now.cells[cell] - *known) > unsteady_levels + tremor * edge ? 1 : 0;
  }
  return changed <= unsteady_share * now.cells.size();
}

}  // namespace

void Foreground::watch(GreyView frame, double time_s) {
  if (frame.width != width_px_ || frame.height != height_px_ || things_.is_another_view()) {
    reset();
    width_px_ = frame.width;
    height_px_ = frame.height;
    cell_px_ = (std::max({frame.width, frame.height, 1}) + most_cells_a_side - 1) / most_cells_a_side;
    mask_.resize(frame.width / cell_px_, frame.height / cell_px_);
    disturbed_.resize(mask_.width, mask_.height);
    background_.resize(mask_.width, mask_.height);
  }
  if (std::min(mask_.width, mask_.height) < fewest_cells_a_side || !std::isfinite(time_s)) {
    return;
  }
  const double elapsed_s = std::clamp(time_s - last_time_s_.value_or(time_s), 0.0, longest_step_s);
  last_time_s_ = time_s;
  reduce(frame, cell_px_, now_);
  if (steady_s_ < learning_s) {
    learn(elapsed_s);
  } else {
    compare(elapsed_s);
  }
}

void Foreground::learn(double elapsed_s) {
  const bool goes_on = steady_frames_ > 0 && is_steady(now_, background_);
  steady_frames_ = goes_on ? steady_frames_ + 1 : 1;
  steady_s_ = goes_on ? steady_s_ + elapsed_s : 0;
  const float weight = 1.0F / static_cast<float>(steady_frames_);
  for (std::size_t cell = 0; cell < now_.cells.size(); ++cell) {
    background_.cells[cell] += weight * (now_.cells[cell] - background_.cells[cell]);
  }
}

void Foreground::compare(double elapsed_s) {
  const Lighting lighting = lighting_of(now_, background_, mask_);
  if (lighting.gain < darkest_gain) {
    return;
  }
  undo_lighting(lighting, background_, now_);
  find_changes(now_, background_, lighting.noise, changes_);
  mask_disturbed(changes_, disturbed_);
  mask_enclosed(changes_, mask_);
  clean(mask_);

  unreviewed_s_ += elapsed_s;
  if (unreviewed_s_ >= review_s) {
    things_.watch({now_, mask_, disturbed_, lighting.noise, cell_px_, unreviewed_s_}, background_);
    outlines_ = things_.outlines();
    follow_light();
    unreviewed_s_ = 0;
  }
}

void Foreground::follow_light() {
  const auto quickly = static_cast<float>(unreviewed_s_ / drift_s);
  const auto slowly = static_cast<float>(unreviewed_s_ / shadow_s);
  const std::uint8_t* near_arms = things_.near_arms().pixels;
  const std::uint8_t* mask = mask_.pixels.data();
  const std::uint8_t* disturbed = disturbed_.pixels.data();
  for (std::size_t cell = 0; cell < now_.cells.size(); ++cell) {
    const float rate = disturbed[cell] == 0 ? quickly : slowly;
    const float step = rate * (now_.cells[cell] - background_.cells[cell]);
    background_.cells[cell] += (mask[cell] | near_arms[cell]) == 0 ? step : 0;
  }
}

}  // namespace feltwork::vision
