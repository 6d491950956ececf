// feltwork print: the things that a table needs on paper.
#include <strings.h>

#include <CLI/CLI.hpp>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "cli/commands.h"
#include "print/mat.h"

namespace feltwork::cli {
namespace {

struct MatOptions {
  std::string output;
  std::string paper = "a4";
};

void write_mat(const MatOptions& options) {
  const std::string extension = std::filesystem::path(options.output).extension();
  const bool as_svg = strcasecmp(extension.c_str(), ".svg") == 0;
  if (!as_svg && !extension.empty() && strcasecmp(extension.c_str(), ".pdf") != 0) {
    throw CLI::ValidationError("--output", "the mat is a .pdf or an .svg, not " + extension);
  }
  const std::string bytes = as_svg ? print::mat_svg() : print::mat_pdf(print::papers().at(options.paper));
  std::ofstream file(options.output, std::ios::binary);
  if (!(file << bytes << std::flush)) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + options.output);
  }
}

}  // namespace

void add_print(CLI::App& program) {
  CLI::App* print = program.add_subcommand("print", "Make things to print")->require_subcommand(1);
  CLI::App* mat = print->add_subcommand("mat", "The mat that AR stands the game on");
  const auto options = std::make_shared<MatOptions>();
  mat->add_option("-o,--output", options->output,
                  "The PDF to write; a name ending in .svg gives the mat alone")
      ->type_name("FILE")
      ->required();
  mat->add_option("--paper", options->paper, "The size of the page")
      ->transform(CLI::IsMember(print::papers(), CLI::ignore_case))
      ->capture_default_str();
  mat->callback([options] { write_mat(*options); });
}

}  // namespace feltwork::cli
