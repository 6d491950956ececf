// Parses the command line and turns the outcome into an exit status.
#include <CLI/CLI.hpp>
#include <exception>
#include <iostream>

#include "cli/commands.h"

namespace {

constexpr int status_bad_input = 1;
constexpr int status_wrong_call = 2;

int run(int argc, char** argv) {
  CLI::App program{"Feltwork turns an ordinary table into a mixed-reality game table.", "feltwork"};
  program.set_version_flag("--version", "feltwork " FELTWORK_VERSION);
  program.require_subcommand(1);
  feltwork::cli::add_serve(program);
  feltwork::cli::add_see(program);
  feltwork::cli::add_teach(program);
  feltwork::cli::add_print(program);
  feltwork::cli::add_simulate(program);
  feltwork::cli::add_lint(program);
  feltwork::cli::add_reference(program);
  feltwork::cli::add_replay(program);
  feltwork::cli::add_gesture(program);
  feltwork::cli::add_tuio(program);
  feltwork::cli::add_link(program);
  try {
    program.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? 0 : status_wrong_call;
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "feltwork: " << error.what() << '\n';
    return status_bad_input;
  }
}
