// What a browser sends to be a device, or to work a gadget's twin. docs/api.md describes each field.
#pragma once

#include "devices/motion/trace.h"
#include "rules/action.h"
#include "vision/geometry/point.h"
#include "world/json.h"

namespace feltwork::table {

struct Readings {
  struct Speaker {
    std::string id;
    int rank = 0;
  };

  std::string actor;
  std::string device;  // a gadget; empty for the browser itself
  std::optional<devices::Trace> motion;
  std::optional<std::vector<vision::Point>> stroke;
  std::optional<std::string> tag;
  std::optional<int> marker;
  std::optional<std::string> learn;
  std::optional<std::string> port;
  std::optional<int> value;
  std::optional<Speaker> speaker;
  std::optional<std::optional<rules::Action>> aim;  // the inner nothing ends it
  std::optional<bool> practises;
  bool carries_on = false;

  bool has_own_senses() const { return motion || stroke || tag || marker; }
};

// Refuses a body that is not of that shape.
Readings readings_in(const json::object& body, std::string actor);

}  // namespace feltwork::table
