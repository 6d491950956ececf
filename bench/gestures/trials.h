// Draws examples and tests from labelled traces, and splices tests into other motion.
#pragma once

#include <memory>
#include <random>
#include <vector>

#include "devices/motion/gestures.h"

namespace feltwork::bench {

struct Collection {
  std::vector<devices::Example> gestures;
  std::vector<devices::Trace> other_motion;
};

struct Draw {
  std::vector<devices::Example> examples;
  std::vector<devices::Example> tests;
};

Draw draw(const Collection& collection, int examples_each, std::mt19937& chance);

// Pieces of three seconds.
std::vector<devices::Trace> pieces_of(const std::vector<devices::Trace>& traces);

struct Stream {
  devices::Trace trace;
  std::vector<devices::Match> truth;
};

// Each run of tests follows a piece of other motion, or two seconds of rest if there is none. In a run of
// more than one, they lose their own rests.
Stream spliced(const std::vector<devices::Example>& tests, const std::vector<devices::Trace>& pieces,
               int run);

struct Spotting {
  int right = 0;
  int extra = 0;                 // found in the other motion, or a second time
  std::vector<double> delays_s;  // from the end of a gesture, as found, until it was given
  double ms = 0;
};

Spotting spot(const std::shared_ptr<const devices::Gestures>& gestures, const Stream& stream);

}  // namespace feltwork::bench
