#include "devices/motion/patterns.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace feltwork::devices {
namespace {

constexpr int wavings = 256;
constexpr int luckiest_wavings = 8;
constexpr int shortest_waving_frames = 10;
constexpr int longest_waving_frames = 50;
constexpr float waving_kept = 0.8F;  // of the push, from one frame to the next
constexpr float waving_g = 0.3F;
constexpr float widest_reach = 1.2F;
constexpr float narrowing =
    0.1F;  // each further example gives chance another try, and the player a nearer one
constexpr float free_log_ratio = 0.5F;  // in vigour and in pace

// Random movements, from a single push to a scribble, along a line, in a plane and in space.
std::vector<Signature> aimless_wavings() {
  std::minstd_rand engine;  // every run must judge alike
  const auto chance = [&] { return static_cast<float>(2.0 * engine() / std::minstd_rand::max() - 1); };
  const auto anywhere = [&] { return Sample{chance(), chance(), chance()}; };
  std::vector<Signature> all;
  for (int waving = 0; waving < wavings; ++waving) {
    const std::array axes{anywhere(), anywhere(), anywhere()};
    std::vector<Sample> samples(shortest_waving_frames +
                                (longest_waving_frames - shortest_waving_frames) * waving / wavings);
    Sample push;
    for (Sample& sample : samples) {
      push = waving_kept * push + anywhere();
      sample = Sample{0, 0, 1} + waving_g * (push.x * axes[0] + push.y * axes[1] + push.z * axes[2]);
    }
    all.push_back(signature_of(frames_of(samples)));
  }
  return all;
}

float excess(float log_ratio) {
  const float over = std::max(std::abs(log_ratio) - free_log_ratio, 0.0F);
  return over * over;
}

}  // namespace

Patterns::Patterns(std::span<const Pattern> patterns) {
  for (const auto& [gesture, examples, signature, handicap] : patterns) {
    entries_.push_back({gesture, handicap, std::log(signature.vigour_g), std::log(signature.seconds)});
    warper_.add(signature);
  }
  measure_reach(patterns);
  measure_crowding(patterns);
}

// Chance comes nearer to a simple gesture than to an elaborate one, so a simple one has to be made better.
void Patterns::measure_reach(std::span<const Pattern> patterns) {
  static const std::vector<Signature> aimless = aimless_wavings();
  std::vector<std::array<float, wavings>> distances(entries_.size());
  for (int waving = 0; waving < wavings; ++waving) {
    const std::vector<float> row = warper_.distances(aimless[waving]);
    for (std::size_t entry = 0; entry < row.size(); ++entry) {
      distances[entry][waving] = row[entry];
    }
  }
  for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
    const std::span luckiest = std::span{distances[entry]}.first(luckiest_wavings);
    std::ranges::nth_element(distances[entry], distances[entry].begin() + luckiest_wavings);
    const float by_luck = std::accumulate(luckiest.begin(), luckiest.end(), 0.0F) / luckiest_wavings;
    entries_[entry].reach = std::min(by_luck, widest_reach) / std::pow(patterns[entry].examples, narrowing);
  }
}

// A pattern that is somewhat like every other gesture would otherwise win whatever is badly made.
void Patterns::measure_crowding(std::span<const Pattern> patterns) {
  std::vector<float> sums(entries_.size(), 1);
  std::vector<int> counts(entries_.size(), 1);
  for (const Pattern& pattern : patterns) {
    const std::vector<float> row = warper_.distances(pattern.signature);
    for (std::size_t entry = 0; entry < row.size(); ++entry) {
      if (entries_[entry].gesture != pattern.gesture) {
        sums[entry] += row[entry];
        ++counts[entry];
      }
    }
  }
  for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
    entries_[entry].crowding = std::sqrt(counts[entry] / sums[entry]);
  }
}

float Patterns::Entry::surcharge(float movement_log_vigour, float movement_log_seconds) const {
  return handicap + excess(movement_log_vigour - log_vigour) + excess(movement_log_seconds - log_seconds);
}

std::optional<Likeness> Patterns::nearest(const Signature& movement) const {
  const float log_vigour = std::log(movement.vigour_g);
  const float log_seconds = std::log(movement.seconds);
  const auto hopeless = [&](const Entry& entry) {
    return entry.surcharge(log_vigour, log_seconds) >= entry.reach;
  };
  if (std::ranges::all_of(entries_, hopeless)) {
    return {};
  }
  const std::vector<float> distances = warper_.distances(movement);
  std::optional<Likeness> best;
  float best_rank = 0;
  for (std::size_t at = 0; at < entries_.size(); ++at) {
    const Entry& entry = entries_[at];
    if (distances[at] >= entry.reach) {
      continue;
    }
    const float distance = distances[at] + entry.surcharge(log_vigour, log_seconds);
    if (distance < entry.reach && (!best || distance * entry.crowding < best_rank)) {
      best = Likeness{entry.gesture, distance, entry.reach};
      best_rank = distance * entry.crowding;
    }
  }
  return best;
}

}  // namespace feltwork::devices
