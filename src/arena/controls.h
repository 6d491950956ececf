// What a driver asks of a vehicle. Each is from -1 to 1.
#pragma once

namespace feltwork::arena {

struct Controls {
  double throttle = 0;
  double steer = 0;  // to the right
  double lift = 0;
  double fire = 0;

  bool operator==(const Controls&) const = default;
};

}  // namespace feltwork::arena
