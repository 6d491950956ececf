// Aligns a guessed outline with the taught picture that suits it best, and judges the match.
#pragma once

#include "vision/cards/taught/comparison.h"
#include "vision/cards/taught/gallery.h"
#include "vision/cards/taught/outlines.h"

namespace feltwork::vision::taught {

struct Match {
  Quad corners{};
  Quad guess{};                      // the outline that it started from
  std::vector<Likeness> likenesses;  // the best first
  Differences differences{};         // from the best
  GreyImage intrusions;              // coarse cells that something unknown covers; empty for none
  float presence = 0;

  // Shares the presence among the faces.
  Chances chances() const;
};

class Fitter {
 public:
  // Borrows all three. The gallery must not be empty.
  Fitter(const Planes& planes, std::span<const Segment> segments, const Gallery& gallery)
      : planes_(planes), outliner_(planes, segments, gallery.aspect()), gallery_(gallery) {}

  // How well the outline matches as it is, up to 1, from a look that takes a few microseconds.
  float promise(const Quad& outline, std::span<const Quad> covers) const;

  // Nothing if no taught card lies there. `covers` are cards that may lie on top.
  std::optional<Match> fit(const Outline& outline, std::span<const Quad> covers) const;

  // Judges a match afresh under other covers.
  std::optional<Match> refit(Match match, std::span<const Quad> covers) const;

 private:
  Showing showing(const Match& match, Detail detail, std::span<const Quad> covers) const;
  Ink ink_at(const Quad& corners, Detail detail) const;
  std::vector<Pin> pins(const Match& match, Detail detail) const;
  void shortlist(Match& match, std::span<const Quad> covers, std::size_t count) const;
  bool align(Match& match, std::span<const Quad> covers, Detail detail, std::size_t kept) const;
  bool align_coarsely(Match& match, std::span<const Quad> covers) const;
  bool find_intrusions(Match& match, std::span<const Quad> covers) const;
  void find_hidden_twins(Match& match, std::span<const Quad> covers) const;
  float presence_of(const Match& match, std::span<const Quad> covers) const;

  const Planes& planes_;
  Outliner outliner_;
  const Gallery& gallery_;
};

}  // namespace feltwork::vision::taught
