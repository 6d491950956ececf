// Signatures of known gestures, each with how near a movement must come to count as it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "devices/motion/signature.h"
#include "devices/motion/warping.h"

namespace feltwork::devices {

struct Pattern {
  std::size_t gesture = 0;
  int examples = 1;  // of that gesture
  Signature signature;
  float handicap = 0;  // added to every distance, for a variation on an example
};

struct Likeness {
  std::size_t gesture = 0;
  float distance = 0;
  float reach = 1;  // the distance from which a movement no longer counts

  float miss() const { return distance / reach; }
};

class Patterns {
 public:
  Patterns() = default;
  explicit Patterns(std::span<const Pattern> patterns);

  // Nothing, unless the movement is within the reach of one.
  std::optional<Likeness> nearest(const Signature& movement) const;

 private:
  struct Entry {
    std::size_t gesture;
    float handicap;
    float log_vigour;
    float log_seconds;
    float reach = 1;
    float crowding = 1;

    float surcharge(float movement_log_vigour, float movement_log_seconds) const;
  };

  void measure_reach(std::span<const Pattern> patterns);
  void measure_crowding(std::span<const Pattern> patterns);

  std::vector<Entry> entries_;
  Warper warper_;
};

}  // namespace feltwork::devices
