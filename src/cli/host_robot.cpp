#include "cli/host_robot.h"

#include <spdlog/spdlog.h>

#include "devices/robot/open.h"
#include "table/motion.h"

namespace feltwork::cli {

HostRobot::HostRobot(const std::string& address, table::Tables& tables, table::Loop& loop)
    : tables_{tables},
      alarm_{loop},
      robot_{devices::open_robot(address, [](const std::string& news) { spdlog::info("robot: {}", news); })} {
  look_for_a_table();
}

void HostRobot::look_for_a_table() {
  constexpr table::Millis between_looks_ms = 200;
  const std::shared_ptr<table::Table> before = table_.lock();
  const std::shared_ptr<table::Table> table = tables_.in_front(
      before, [](const table::State& state) { return arena::takes_a_robot(state.game.tree()); });
  table_ = table;
  if (table != before && before) {
    before->motion().attach(nullptr);
  }
  if (table != before && table) {
    table->motion().attach(robot_);
  }
  alarm_.set(table::now() + between_looks_ms, [this] { look_for_a_table(); });
}

}  // namespace feltwork::cli
