#include "devices/motion/spotter.h"

#include <algorithm>

namespace feltwork::devices {
namespace {

constexpr std::size_t hop_frames = 2;
constexpr std::size_t wait_frames = 9;
constexpr std::size_t hold_frames = 6;    // bridges the gaps between a gesture's openings
constexpr std::size_t shared_frames = 3;  // one gesture's last push may be the next one's first
constexpr std::size_t moving_frames = 4;
constexpr double shortest_window_frames = 5;
constexpr double window_growth = 1.2;
constexpr double pace_range = 1.6;
constexpr float restless_distance = 0.5F;  // for each end with as much going on outside it as inside
constexpr float most_restless = 1.5F;
constexpr float restless_in_a_spell = 0.5F;
constexpr float paused_worth = 0.25F;  // of an opening, if the wand has stopped since
constexpr float fair_miss = 0.1F;

// Steep near a perfect match, so that a long gesture gains nothing by swallowing a short neighbour.
float fitness(Likeness likeness) {
  return (1 - likeness.miss()) / (fair_miss + likeness.miss());
}

}  // namespace

bool Spotter::Candidate::overlaps(const Candidate& other) const {
  const std::size_t allowed = std::min({shared_frames, (end - start) / 3, (other.end - other.start) / 3});
  return std::max(start, other.start) + allowed < std::min(end, other.end);
}

Spotter::Spotter(std::shared_ptr<const Gestures> gestures, double hz)
    : gestures_{std::move(gestures)}, resampler_{hz, Frame::hz} {}

std::vector<Match> Spotter::take(std::span<const Sample> samples) {
  std::vector<Match> found;
  for (const Sample sample : resampler_.take(samples)) {
    advance(sample, found);
  }
  return found;
}

std::vector<Match> Spotter::finish() {
  std::vector<Match> found;
  const double end_s = now_ / Frame::hz;
  for (std::size_t frame = 0; now_ > 0 && frame < 2 * (wait_frames + hold_frames); ++frame) {
    advance(recent_.back(), found);
  }
  for (Match& match : found) {
    match.end_s = std::min(match.end_s, end_s);
  }
  return found;
}

void Spotter::advance(Sample sample, std::vector<Match>& found) {
  if (recent_.size() > 2 * (pace_range * gestures_->most_frames_ + wait_frames)) {
    recent_.erase(recent_.begin());
  }
  recent_.push_back(sample);
  if (++now_ % hop_frames != 0) {
    return;
  }
  frames_ = frames_of(recent_);
  const auto forgotten = [&](const Candidate& old) { return old.start + frames_.size() < now_; };
  std::erase_if(candidates_, forgotten);
  std::erase_if(doubtful_, forgotten);
  std::ranges::copy(ending_now(gestures_->wholes_, gestures_->fewest_frames_, moving_frames),
                    std::back_inserter(candidates_));
  decide(found);
}

void Spotter::decide(std::vector<Match>& found) {
  std::optional<std::vector<Candidate>> openings;
  while (const std::optional<Candidate> first = first_unbeaten()) {
    if (now_ < first->end + wait_frames) {
      return;
    }
    if (!openings) {
      openings = ending_now(gestures_->openings_, wait_frames * pace_range, wait_frames + hold_frames);
    }
    if (may_be_under_way(*first, *openings)) {
      held_until_ = now_ + hold_frames;
    }
    if (now_ < held_until_) {
      return;
    }
    if (stands_out(*first, restlessness(*first, first->end))) {
      accept(*first, found);
      openings.reset();
    } else if (stands_out(*first, restless_in_a_spell)) {
      doubtful_.push_back(*first);
    }
    std::erase_if(candidates_, [&](const Candidate& other) {
      return other.start == first->start && other.end == first->end;
    });
  }
}

void Spotter::accept(const Candidate& candidate, std::vector<Match>& found) {
  std::erase_if(doubtful_, [&](const Candidate& other) {
    return other.start > candidate.start || other.end + wait_frames < candidate.start ||
           other.overlaps(candidate);
  });
  if (!doubtful_.empty()) {
    const Candidate before = std::ranges::max(doubtful_, {}, &Candidate::worth);
    found.push_back(gestures_->match(before.likeness, before.start, before.end));
    doubtful_.clear();
  }
  found.push_back(gestures_->match(candidate.likeness, candidate.start, candidate.end));
  std::erase_if(candidates_, [&](const Candidate& other) {
    return other.start < candidate.start || other.overlaps(candidate);
  });
  taken_until_ = candidate.end;
}

std::span<const Frame> Spotter::frames_between(std::size_t start, std::size_t end) const {
  const std::size_t oldest = now_ - frames_.size();
  start = std::clamp(start, oldest, now_);
  return std::span{frames_}.subspan(start - oldest, std::clamp(end, start, now_) - start);
}

std::vector<Spotter::Candidate> Spotter::ending_now(const Patterns& patterns, double shortest_frames,
                                                    std::size_t within_frames) const {
  std::vector<Candidate> all;
  const std::span<const Frame> free =
      frames_between(taken_until_ - std::min(taken_until_, shared_frames), now_);
  const double longest = std::min<double>(pace_range * gestures_->most_frames_, free.size());
  const double shortest = std::max(shortest_frames / pace_range, shortest_window_frames);
  const Frame* tried = nullptr;
  for (auto size = static_cast<std::size_t>(longest); size >= shortest; size /= window_growth) {
    const std::span<const Frame> moving = without_rests(free.last(size));
    const std::size_t start = now_ - frames_.size() + (moving.data() - frames_.data());
    const std::size_t end = start + moving.size();
    if (moving.size() < shortest_window_frames || end + within_frames < now_ || moving.data() == tried) {
      continue;
    }
    tried = moving.data();
    if (const std::optional<Likeness> likeness = patterns.nearest(signature_of(moving))) {
      all.push_back({*likeness, start, end, effort_of(moving) * fitness(*likeness)});
    }
  }
  return all;
}

std::optional<Spotter::Candidate> Spotter::first_unbeaten() const {
  for (const Candidate& candidate : candidates_) {
    const auto beats = [&](const Candidate& other) {
      return other.worth > candidate.worth && other.overlaps(candidate);
    };
    if (std::ranges::none_of(candidates_, beats)) {
      return candidate;
    }
  }
  return {};
}

bool Spotter::may_be_under_way(const Candidate& candidate, std::span<const Candidate> openings) const {
  return std::ranges::any_of(openings, [&](const Candidate& opening) {
    const bool paused = opening.end + moving_frames < now_;
    return (paused ? paused_worth : 1) * opening.worth > candidate.worth && opening.overlaps(candidate);
  });
}

// How much goes on in a short while: 1 for as much as within the candidate.
float Spotter::restlessness(const Candidate& candidate, std::size_t from) const {
  const float usual =
      effort_of(frames_between(candidate.start, candidate.end)) / (candidate.end - candidate.start);
  const float share =
      std::min(effort_of(frames_between(from, from + wait_frames)) / (wait_frames * usual), most_restless);
  return share * share;
}

// Endless waving offers endless chances, so a gesture that rests do not set off has to be made better.
bool Spotter::stands_out(const Candidate& candidate, float restless_after) const {
  const bool set_off = candidate.start < taken_until_ + wait_frames;  // by a gesture, or the stream's start
  const float restless_before = set_off ? 0 : restlessness(candidate, candidate.start - wait_frames);
  return candidate.likeness.distance + restless_distance * (restless_before + restless_after) <
         candidate.likeness.reach;
}

}  // namespace feltwork::devices
