// The detectors that the benchmark compares.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "bench/markers/pictures.h"

namespace feltwork::bench {

struct Answer {
  double ms = 0;  // processor time
  std::vector<vision::Marker> markers;
};

// One for each picture; empty where the detector lacks the picture's family.
using Answers = std::vector<std::optional<Answer>>;

struct Contender {
  std::string name;
  std::function<Answers(std::span<const Picture>)> run;  // once through the pictures
};

Contender native_detector();

// Runs the module under Node.
Contender webassembly_detector(const std::string& module);

// A shared library with the interface of peer.h.
Contender peer_detector(const std::string& library);

}  // namespace feltwork::bench
