// The option by which a command chooses its markers.
#pragma once

#include <CLI/CLI.hpp>

#include "vision/markers/family.h"

namespace feltwork::cli {

inline void add_family_option(CLI::App& command, std::string& name) {
  std::vector<std::string> names;
  for (const vision::Family& family : vision::families()) {
    names.emplace_back(family.name);
  }
  name = vision::tag36h11().name;
  command.add_option("--family", name, "The family of markers to look for")
      ->transform(CLI::IsMember(names, CLI::ignore_case))
      ->capture_default_str();
}

}  // namespace feltwork::cli
