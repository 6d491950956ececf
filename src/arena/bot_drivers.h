// The bots at the controls of an arena's vehicles.
#pragma once

#include "arena/car_driver.h"
#include "arena/forklift_driver.h"
#include "arena/marksman.h"
#include "arena/meetings.h"
#include "rules/generator.h"

namespace feltwork::arena {

class BotDrivers {
 public:
  explicit BotDrivers(std::string_view seed) : whim_{seed} {}

  // Once a tick for each vehicle that a bot drives. With nowhere to go, it stands.
  Controls drive(const Physics& physics, const Figures& figures, const Figure& vehicle);

  // Likewise for each sight.
  Controls aim(const Physics& physics, const Figures& figures, const Figure& sight, const Pane& pane);

  void forget(NodeId vehicle);

 private:
  double pace();

  rules::Generator whim_;
  std::map<NodeId, CarDriver> cars_;
  std::map<NodeId, ForkliftDriver> forklifts_;
  std::map<NodeId, Marksman> marksmen_;
};

}  // namespace feltwork::arena
