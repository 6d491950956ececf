// The finders and trackers that are compared, behind one interface.
#pragma once

#include <functional>
#include <string>

#include "bench/targets/jobs.h"

namespace feltwork::bench {

struct Answer {
  double ms = 0;  // processor time
  std::optional<vision::Homography> to_frame;
};

struct Run {
  double preparing_ms = 0;
  std::vector<Answer> answers;  // one a frame
};

struct Contender {
  std::string finder_name;
  std::string follower_name;
  std::function<Run(const Job&)> run;
  bool gives_homographies = true;
};

Contender native_tracker();

// Runs the module under Node. It gives poses, so it is only timed.
Contender webassembly_tracker(const std::string& module);

// Loads a library with the interface of peer.h.
Contender peer_tracker(const std::string& library);

}  // namespace feltwork::bench
