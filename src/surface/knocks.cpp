#include "surface/knocks.h"

#include <algorithm>
#include <cmath>

namespace feltwork::surface {
namespace {

using vision::thumbnail_height;
using vision::thumbnail_width;

constexpr Millis settling_ms = 1000;  // for a screen to put its markers away, and a hand to leave the camera
constexpr Millis shifted_for_ms = 1000;
constexpr Millis unlike_for_ms = 4000;
constexpr int widest_shift = 3;  // cells
constexpr float clearly_better = 0.15F;
constexpr float unlike = 0.15F;
constexpr float alike = 0.7F;
constexpr float strongest_edge = 12;  // grey levels, so that a few white cards do not outweigh the room
constexpr float plain_below = 2;

// Each cell against its four neighbours, which leaves out the slow changes that light makes.
auto edges_of(const vision::Thumbnail& grey, const KnockDetector::Cells& ignored) {
  std::array<float, std::tuple_size_v<vision::Thumbnail>> edges{};
  for (int y = 1; y < thumbnail_height - 1; ++y) {
    for (int x = 1; x < thumbnail_width - 1; ++x) {
      const int at = y * thumbnail_width + x;
      const int around =
          grey[at - 1] + grey[at + 1] + grey[at - thumbnail_width] + grey[at + thumbnail_width];
      edges[at] = ignored[at] ? 0 : std::clamp(grey[at] - 0.25F * around, -strongest_edge, strongest_edge);
    }
  }
  return edges;
}

// From -1 to 1. Two plain pictures are alike.
float likeness(const auto& one, const auto& other, int right, int down) {
  float product = 0;
  float ones = 0;
  float others = 0;
  int count = 0;
  for (int y = widest_shift; y < thumbnail_height - widest_shift; ++y) {
    for (int x = widest_shift; x < thumbnail_width - widest_shift; ++x, ++count) {
      const float a = one[y * thumbnail_width + x];
      const float b = other[(y + down) * thumbnail_width + x + right];
      product += a * b;
      ones += a * a;
      others += b * b;
    }
  }
  return std::min(ones, others) < plain_below * count ? 1 : product / std::sqrt(ones * others);
}

}  // namespace

void KnockDetector::see(const vision::Thumbnail& thumbnail, const Cells& ignored, Millis time) {
  first_seen_ = first_seen_.value_or(time);
  const Edges edges = edges_of(thumbnail, ignored);
  reference_ = reference_.value_or(edges);
  const bool is_settling = time < *first_seen_ + settling_ms;
  for (std::size_t cell = 0; cell < edges.size(); ++cell) {
    // Only what stays for all that time is the room's: an arm that passes is not.
    float& kept = (*reference_)[cell];
    kept = ignored[cell] || (is_settling && std::abs(edges[cell]) < std::abs(kept)) ? edges[cell] : kept;
  }
  if (is_settling) {
    last_in_place_ = last_alike_ = time;
    return;
  }
  const float in_place = likeness(*reference_, edges, 0, 0);
  float shifted = -1;
  for (int down = -widest_shift; in_place < alike && down <= widest_shift; ++down) {
    for (int right = -widest_shift; right <= widest_shift; ++right) {
      shifted = std::max(shifted, likeness(*reference_, edges, right, down));
    }
  }
  last_in_place_ = shifted > std::max(in_place, 2 * unlike) + clearly_better ? last_in_place_ : time;
  last_alike_ = in_place < unlike ? last_alike_ : time;
  knocked_ = time > last_in_place_ + shifted_for_ms || time > last_alike_ + unlike_for_ms;
  if (in_place >= alike) {
    constexpr float share_of_the_new = 0.02F;
    std::ranges::transform(*reference_, edges, reference_->begin(),
                           [](float old, float fresh) { return std::lerp(old, fresh, share_of_the_new); });
  }
}

}  // namespace feltwork::surface
