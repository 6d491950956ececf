// Shapes that a game might ask for, from 0 to 100 with y down.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tests/devices/motion/movements.h"

namespace feltwork::tests {

using Path = std::vector<vision::Point>;

// Clockwise, from the top unless `start` gives a share of a turn.
inline Path circle(double start = 0) {
  Path path;
  for (int at = 0; at <= 32; ++at) {
    const double angle = full_turn * (start + at / 32.0);
    path.push_back({50 + 50 * std::sin(angle), 50 - 50 * std::cos(angle)});
  }
  return path;
}

inline std::map<std::string, Path> shapes() {
  return {{"circle", circle()},
          {"zed", {{0, 0}, {100, 0}, {0, 100}, {100, 100}}},
          {"slash", {{100, 0}, {0, 100}}},
          {"vee", {{0, 0}, {50, 100}, {100, 0}}},
          {"roof", {{0, 100}, {50, 0}, {100, 100}}},
          {"triangle", {{50, 0}, {0, 100}, {100, 100}, {50, 0}}},
          {"wave", {{0, 100}, {25, 0}, {50, 100}, {75, 0}, {100, 100}}}};
}

inline std::vector<devices::Example> examples(int each, double hz = 50) {
  std::vector<devices::Example> all;
  for (const auto& [name, path] : shapes()) {
    for (int example = 0; example < each; ++example) {
      all.push_back({name, drawn(path, hz, 1000 + all.size())});
    }
  }
  return all;
}

}  // namespace feltwork::tests
