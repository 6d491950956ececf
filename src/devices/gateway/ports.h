// What a gadget declares: its inputs and outputs. docs/gateways.md lists the types.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace feltwork::devices {

struct Port {
  enum class Type {
    button,
    dial,
    tag,
    motion,
    shaking,
    toss,
    pips,
    hold,
    grid,
    lamp,
    servo,
    text,
    dice,
    guide
  };

  std::string name;
  Type type = Type::button;
  int first = 0;   // the least value, the rate, the sides or the columns
  int second = 0;  // the greatest value or the rows

  bool is_output() const { return type >= Type::lamp; }
  bool is_event() const;
  bool has_range() const { return type == Type::dial || type == Type::lamp || type == Type::servo; }
};

std::string_view to_text(Port::Type type);

// The kind of device that has such a port, as a study names it.
std::string_view device_kind(Port::Type type);

// From words such as "pass:button bid:dial:0:1023 lamp". Throws a std::invalid_argument that names the fault.
std::vector<Port> ports_from(std::string_view declaration);

// Whether it can be the name of a gadget, a branch or a port.
bool is_name(std::string_view text);

}  // namespace feltwork::devices
