// The usual method: resample to 32 points, normalise, and take the nearest example by dynamic time warping.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "devices/motion/trace.h"

namespace feltwork::bench {

class PlainWarping {
 public:
  using Points = std::array<devices::Sample, 32>;

  explicit PlainWarping(std::span<const devices::Example> examples);

  // It rejects nothing.
  const std::string& recognise(const devices::Trace& trace) const;

 private:
  std::vector<std::pair<std::string, Points>> examples_;
};

}  // namespace feltwork::bench
