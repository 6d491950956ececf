// feltwork reference
#include "studio/reference.h"

#include <CLI/CLI.hpp>
#include <iostream>

#include "cli/bundled.h"
#include "cli/commands.h"

namespace feltwork::cli {

void add_reference(CLI::App& program) {
  program.add_subcommand("reference", "Print every built-in and element that a game can use, as Markdown")
      ->callback([] { std::cout << studio::reference_markdown(bundled_catalog().builtins); });
}

}  // namespace feltwork::cli
