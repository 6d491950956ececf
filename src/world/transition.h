// One transaction's patch for each of many clients. What looks alike to all is worked out and written once.
#pragma once

#include <string>

#include "world/tree.h"
#include "world/writer.h"

namespace feltwork::world {

// The trees must outlive it.
class Transition {
 public:
  Transition(const Tree& before, const Tree& after);

  // Writes the viewer's patch under this key, or nothing if the viewer sees no change.
  void write(Writer& out, std::string_view key, Viewer viewer) const;

  // Turns the viewer's view of the first tree into its view of the second.
  void follow(Tree& view, Viewer viewer) const;

 private:
  const Tree& before_;
  const Tree& after_;
  NodeIds touched_;
  NodeIds personal_;
  std::string common_;  // changes, without the brackets
};

}  // namespace feltwork::world
