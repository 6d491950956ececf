// A forklift's motors, real or simulated.
#pragma once

namespace feltwork::arena {

// Each from -1 to 1, as a share of full power: forwards, and for the forks upwards.
struct Motors {
  double left = 0;
  double right = 0;
  double forks = 0;

  bool operator==(const Motors&) const = default;
};

class Robot {
 public:
  virtual ~Robot() = default;

  // It is called at each tick for as long as a motor runs, and once more to stop them. It never blocks.
  virtual void drive(const Motors& motors) = 0;
};

}  // namespace feltwork::arena
