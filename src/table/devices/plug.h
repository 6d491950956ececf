// A gadget's connection. A table holds it weakly, so the gadget has left once it is let go.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace feltwork::table {

struct Plug {
  struct Value {
    std::string_view port;
    std::string_view text;
    bool is_retold = false;  // after lines were lost
  };

  std::string id;
  std::string label;
  std::string link;
  std::string ports;
  std::function<void(const std::string& port, const std::string& value)> show;
};

}  // namespace feltwork::table
