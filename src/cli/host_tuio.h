// serve --tuio: a marker or multi-touch table that the host follows. It drives the table that is in front.
#pragma once

#include "devices/tuio/link.h"
#include "table/senses.h"
#include "table/tables.h"

namespace feltwork::cli {

class HostTuio {
 public:
  // Throws if it cannot listen at the address.
  HostTuio(const std::string& url, table::Tables& tables, table::Loop& loop);

 private:
  void take(const devices::TuioState& state);
  void look_for_a_table();

  table::Tables& tables_;
  std::weak_ptr<table::Table> table_;
  std::optional<table::Touch> touch_;  // nothing while no tracker speaks
  table::Millis last_heard_ = 0;
  table::Alarm alarm_;
  devices::TuioLink link_;
};

}  // namespace feltwork::cli
