// What several frames together say of one card's face.
#pragma once

#include "vision/cards/seen_card.h"

namespace feltwork::surface {

// Frames of one card are nearly the same picture and err alike. So votes even out the noise between frames,
// but any number of them is worth little more than one: thirty at 0.8 give about 0.85.
class Votes {
 public:
  Votes() = default;
  explicit Votes(const vision::Chances& frame) { add(frame); }

  void add(const vision::Chances& frame);
  void add(const Votes& others);

  // Leaves what has been added so far this share of its weight.
  void fade(float share);

  // No face is ruled out: those that look like the likeliest keep the most. All 0 before the first frame.
  vision::Chances pooled() const;

  // From 0, if the frame gives no chance to the faces that these votes favour, to 1 if it is just like them.
  float likeness(const vision::Chances& frame) const;

 private:
  using Outcomes = std::array<float, vision::card_faces + 1>;  // the last is no face at all

  Outcomes sums_{};
  Outcomes sums_of_logs_{};
  float weight_ = 0;
};

}  // namespace feltwork::surface
