// Reads the arena's frames as docs/arena.md describes them, with none of the host's code.
#pragma once

#include <map>
#include <stdexcept>
#include <string_view>

#include "arena/space.h"

namespace feltwork::tests {

class FrameReader {
 public:
  // Gives how many poses it had.
  int read(std::string_view frame) {
    bytes_ = frame;
    number = static_cast<int>(take(2));
    tick = take(4);
    const int count = static_cast<int>(take(2));
    const std::size_t rest = 7 * take(1);
    const std::size_t bumps = take(1);
    for (int each = 0; each < count; ++each) {
      const int body = static_cast<int>(take(2));
      read_pose(poses[{body, static_cast<int>(take(1) % 128)}]);
    }
    if (bytes_.size() != rest + 8 * bumps) {
      throw std::runtime_error{"the frame is not as long as its head says"};
    }
    return count;
  }

  int number = 0;
  arena::Tick tick = 0;
  std::map<std::pair<int, int>, arena::Pose> poses;  // by body and part

 private:
  std::uint32_t take(int size) {
    std::uint32_t value = 0;
    for (int byte = size - 1; byte >= 0; --byte) {
      value = value << 8 | static_cast<unsigned char>(bytes_.at(byte));
    }
    bytes_.remove_prefix(size);
    return value;
  }

  void read_pose(arena::Pose& pose) {
    for (float& mm : pose.place) {
      mm = static_cast<float>(static_cast<std::int16_t>(take(2))) / 8;
    }
    const std::uint32_t bits = take(4);
    float squares = 0;
    for (std::uint32_t part = 0, shift = 30; part < 4; ++part) {
      if (part != bits >> 30) {
        shift -= 10;
        pose.turn[part] =
            (static_cast<float>(bits >> shift & 1023) - 511) / 511 / std::numbers::sqrt2_v<float>;
        squares += pose.turn[part] * pose.turn[part];
      }
    }
    pose.turn[bits >> 30] = std::sqrt(1 - squares);
  }

  std::string_view bytes_;
};

}  // namespace feltwork::tests
