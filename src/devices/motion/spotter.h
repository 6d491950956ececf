// Finds gestures in an endless stream.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "devices/motion/gestures.h"
#include "devices/motion/resampler.h"

namespace feltwork::devices {

class Spotter {
 public:
  Spotter(std::shared_ptr<const Gestures> gestures, double hz);

  // Takes a batch of any size, and gives each gesture once, some 0.4 s after it ends. It waits longer only
  // while it could be part of a longer gesture, or for a simple one that runs straight on into another.
  std::vector<Match> take(std::span<const Sample> samples);

  // For a stream that has ended: what it would find if the wand now came to rest.
  std::vector<Match> finish();

 private:
  // Frames are counted from the start of the stream.
  struct Candidate {
    Likeness likeness;
    std::size_t start = 0;
    std::size_t end = 0;
    float worth = 0;  // how much movement it accounts for, and how well

    bool overlaps(const Candidate& other) const;
  };

  void advance(Sample sample, std::vector<Match>& found);
  void decide(std::vector<Match>& found);
  void accept(const Candidate& candidate, std::vector<Match>& found);
  std::vector<Candidate> ending_now(const Patterns& patterns, double shortest_frames,
                                    std::size_t within_frames) const;
  std::optional<Candidate> first_unbeaten() const;
  bool may_be_under_way(const Candidate& candidate, std::span<const Candidate> openings) const;
  float restlessness(const Candidate& candidate, std::size_t from) const;
  bool stands_out(const Candidate& candidate, float restless_after) const;
  std::span<const Frame> frames_between(std::size_t start, std::size_t end) const;

  std::shared_ptr<const Gestures> gestures_;
  Resampler resampler_;
  std::vector<Sample> recent_;
  std::vector<Frame> frames_;  // the same, smoothed
  std::size_t now_ = 0;
  std::size_t taken_until_ = 0;  // the end of the last gesture found
  std::size_t held_until_ = 0;
  std::vector<Candidate> candidates_;
  std::vector<Candidate> doubtful_;  // these count only if a gesture turns out to follow
};

}  // namespace feltwork::devices
