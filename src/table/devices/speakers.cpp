#include "table/devices/speakers.h"

namespace feltwork::table {
namespace {

constexpr Millis offered_for_ms = 25'000;
constexpr std::size_t most_speakers = 64;

bool is_remote(const State& state, world::Viewer seat) {
  return seat && state.seat(*seat).has("remote"_n);
}

}  // namespace

void Speakers::offer(const std::string& id, int rank, const std::string& actor, Millis time) {
  speakers_.erase(id);
  std::erase_if(speakers_, [&](const auto& entry) { return entry.second.until <= time; });
  if (rank > 0 && speakers_.size() < most_speakers) {
    speakers_[id] = {rank, actor, time + offered_for_ms};
  }
}

std::string Speakers::best(const State& state, world::Viewer shaker, Millis time) const {
  std::string chosen;
  std::pair highest{0, false};
  for (const auto& [id, speaker] : speakers_) {
    const world::Viewer seat = state.seat_of(speaker.actor);
    const std::pair merit{speaker.rank, seat && seat == shaker};
    const bool is_heard = merit.second || !(is_remote(state, seat) || is_remote(state, shaker));
    if (is_heard && speaker.until > time && merit > highest) {
      chosen = id;
      highest = merit;
    }
  }
  return chosen;
}

}  // namespace feltwork::table
