// How virtual things push back on a forklift: a load slows its motors, and what cannot give way stops them.
#pragma once

#include "arena/figure.h"

namespace feltwork::arena {

class Pushback {
 public:
  // What is left of the motors that the driver asks for. Call it once a tick.
  Motors allow(Physics& physics, const Figure& forklift, const Motors& asked);

 private:
  double clear_share(Physics& physics, const Figure& forklift, const Motors& motors);

  double load_g_ = 0;
  std::optional<Stance> last_clear_;  // of everything fixed
};

}  // namespace feltwork::arena
