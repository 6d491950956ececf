#include "vision/foreground/lighting.h"

namespace feltwork::vision {
namespace {

constexpr int sample_step_cells = 8;
constexpr int fewest_samples = 12;
constexpr float darkest_level = 16;  // a darker cell says little of the light
constexpr float clipped_level = 250;
constexpr float least_gain = 0.05F;
constexpr double least_noise_levels = 0.7;
constexpr double deviations_per_median = 1.48;  // of Gaussian noise

// How far a sample may be from each fit, as a share of its gain, and still count in the next.
constexpr std::array tolerances{0.2, 0.12, 0.06};

struct Sample {
  Point place;  // from the middle, in widths and heights of the frame
  double gain;
  double level;  // of the background
};

double gain_at(const Lighting& lighting, Point place) {
  return std::max<double>(least_gain, lighting.gain + dot(lighting.slope, place));
}

std::vector<Sample> samples_of(const Levels& now, const Levels& background, const GreyImage& hidden) {
  std::vector<Sample> samples;
  samples.reserve(now.cells.size() / sample_step_cells / sample_step_cells);
  for (int y = sample_step_cells / 2; y < now.height; y += sample_step_cells) {
    for (int x = sample_step_cells / 2; x < now.width; x += sample_step_cells) {
      const float level = background.row(y)[x];
      const float seen = now.row(y)[x];
      if (hidden.view().row(y)[x] == 0 && level > darkest_level && std::max(level, seen) < clipped_level) {
        samples.push_back({{1.0 * x / now.width - 0.5, 1.0 * y / now.height - 0.5}, seen / level, level});
      }
    }
  }
  return samples;
}

template <class Measure>
double median_of(const std::vector<Sample>& samples, Measure measure) {
  std::vector<double> values(samples.size());
  std::ranges::transform(samples, values.begin(), measure);
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

// The least-squares plane through the samples that lie near the last one.
Lighting refitted(const Lighting& last, const std::vector<Sample>& samples, double tolerance) {
  constexpr double stiffness = 0.1;  // holds the slope down when the samples lie in a line
  double count = 0;
  double gain = 0;
  double across = 0;
  Point place;
  Point squares;
  Point rise;
  for (const Sample& sample : samples) {
    const double expected = gain_at(last, sample.place);
    if (std::abs(sample.gain - expected) < tolerance * expected) {
      count += 1;
      gain += sample.gain;
      across += sample.place.x * sample.place.y;
      place = place + sample.place;
      squares = squares + Point{sample.place.x * sample.place.x, sample.place.y * sample.place.y};
      rise = rise + sample.gain * sample.place;
    }
  }
  if (count < fewest_samples) {
    return last;
  }
  const Point middle = (1 / count) * place;
  const double xx = squares.x - middle.x * place.x + stiffness;
  const double yy = squares.y - middle.y * place.y + stiffness;
  const double xy = across - middle.x * place.y;
  rise = rise - gain * middle;
  const Point slope = (1 / (xx * yy - xy * xy)) * Point{yy * rise.x - xy * rise.y, xx * rise.y - xy * rise.x};
  return {.gain = gain / count - dot(slope, middle), .slope = slope};
}

}  // namespace

Lighting lighting_of(const Levels& now, const Levels& background, const GreyImage& hidden) {
  const std::vector<Sample> samples = samples_of(now, background, hidden);
  if (samples.size() < fewest_samples) {
    return {};
  }
  Lighting lighting{.gain = median_of(samples, [](const Sample& sample) { return sample.gain; })};
  for (const double tolerance : tolerances) {
    lighting = refitted(lighting, samples, tolerance);
  }
  const double error_levels = median_of(samples, [&](const Sample& sample) {
    return sample.level * std::abs(sample.gain / gain_at(lighting, sample.place) - 1);
  });
  lighting.noise = static_cast<float>(std::max(least_noise_levels, deviations_per_median * error_levels));
  return lighting;
}

void undo_lighting(const Lighting& lighting, const Levels& background, Levels& now) {
  const int width = now.width;
  const auto step = static_cast<float>(lighting.slope.x / width);
  for (int y = 0; y < now.height; ++y) {
    const auto first =
        static_cast<float>(lighting.gain + dot(lighting.slope, {-0.5, 1.0 * y / now.height - 0.5}));
    const float* known = background.row(y);
    float* row = now.row(y);
    for (int x = 0; x < width; ++x) {
      const float gain = first + step * static_cast<float>(x);
      const float level = row[x] / (gain > least_gain ? gain : least_gain);
      // A cell that the sensor has clipped may be as light as its background.
      const float brightest = known[x] > level ? known[x] : level;
      row[x] = row[x] < clipped_level ? level : brightest;
    }
  }
}

}  // namespace feltwork::vision
