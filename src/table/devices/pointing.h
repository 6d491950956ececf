// Pointing, which all of a table's devices share: a reader can pick a thing up, and a wand then use it.
#pragma once

#include "table/devices/asking.h"

namespace feltwork::table {

class Pointing {
 public:
  // The move that this completes, if any. Otherwise the thing may be picked up.
  devices::Answer point(const Asked& asked, const devices::Pointee& thing, const std::string& device);

  // Tries the offers that have what is picked up, and then all.
  std::optional<Move> narrowed(const Asked& asked, const Intent& intent) const;

  // Of the seat's measured moves, a wand then makes only this one, which was picked on screen.
  void aim(world::Seat seat, std::optional<rules::Action> action);

  void drop() {
    held_.reset();
    aims_.clear();
  }

  // The `pointed` of the device that picked something up.
  std::optional<world::Attribute> shown_by(std::string_view device) const;

 private:
  struct Held {
    devices::Pointee thing;
    world::NodeId node = 0;
    world::Seat seat = 0;
    std::string device;
  };

  std::optional<Held> held_;
  std::map<world::Seat, rules::Action> aims_;
};

}  // namespace feltwork::table
