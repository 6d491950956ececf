// Dynamic time warping of one signature against many at once, each in a lane of the processor's vectors.
#pragma once

#include <array>
#include <vector>

#include "devices/motion/signature.h"

namespace feltwork::devices {

class Warper {
 public:
  static constexpr int lanes = 16;

  struct alignas(64) Block {
    using Lanes = std::array<float, lanes>;
    using Vectors = std::array<Lanes, 3>;

    struct Point {
      Vectors push;
      Vectors heading;
      Lanes half_square;
    };

    std::array<Point, Signature::size> points;
    Vectors up;
  };

  void add(const Signature& signature);

  // To each signature, in the order added: the mean squared difference between paired points, once the
  // movement has been turned so that its gravity agrees with that signature's.
  std::vector<float> distances(const Signature& movement) const;

 private:
  std::vector<Block> blocks_;
  std::size_t count_ = 0;
};

}  // namespace feltwork::devices
