// serve --robot: a real forklift, lent to the table in front.
#pragma once

#include "arena/robot.h"
#include "table/tables.h"

namespace feltwork::cli {

class HostRobot {
 public:
  HostRobot(const std::string& address, table::Tables& tables, table::Loop& loop);

 private:
  void look_for_a_table();

  table::Tables& tables_;
  table::Alarm alarm_;
  std::shared_ptr<arena::Robot> robot_;
  std::weak_ptr<table::Table> table_;
};

}  // namespace feltwork::cli
