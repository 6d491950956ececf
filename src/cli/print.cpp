// feltwork print: the things that a table needs on paper.
#include <CLI/CLI.hpp>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "cli/bundled.h"
#include "cli/commands.h"
#include "print/game_deck.h"
#include "print/game_props.h"
#include "print/mat.h"
#include "print/stickers.h"

namespace feltwork::cli {
namespace {

struct Options {
  std::string output;
  std::string paper = "a4";
  std::string design = "markers";
  std::string game;
  std::string language = "en";
  bool backs = false;
  bool stickers = false;
  print::Props props;
};

using Draw = std::string (*)(const Options& options, print::Paper paper);

std::string extension_of(const Options& options) {
  return rules::lower_case(std::filesystem::path(options.output).extension().string());
}

std::string draw_mat(const Options& options, print::Paper paper) {
  const print::MatDesign design = print::mat_designs().at(options.design);
  const std::string extension = extension_of(options);
  return extension == ".svg"   ? print::mat_svg(design)
         : extension == ".png" ? print::mat_png(design)
                               : print::mat_pdf(paper, design);
}

table::Listing game_of(const Options& options) {
  const table::Catalog catalog = bundled_catalog();
  return catalog.read_game(game_folder(catalog, options.game));
}

print::Deck deck_of(const Options& options) {
  if (options.game.empty()) {
    return print::standard_deck();
  }
  const table::Listing game = game_of(options);
  return print::game_deck(*game.definition, game.folder, options.language);
}

std::string draw_deck(const Options& options, print::Paper paper) {
  const print::Deck deck = deck_of(options);
  return options.stickers
             ? print::stickers_pdf(deck, paper)
             : print::deck_pdf(deck, paper,
                               options.backs ? print::Sides::faces_and_backs : print::Sides::faces);
}

std::string draw_props(const Options& options, print::Paper paper) {
  if (options.game.empty()) {
    return print::props_pdf(options.props, paper);
  }
  const table::Listing game = game_of(options);
  return print::prop_kit_pdf(print::game_props(*game.definition, game.folder, options.language), paper);
}

// Straight into the file, and not by renaming another over it, because it may be a pipe or /dev/stdout.
void write_output(const std::string& output, const std::string& bytes) {
  std::ofstream file(output, std::ios::binary);
  if (!(file << bytes << std::flush)) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + output);
  }
}

CLI::App& add_printable(CLI::App& command, const std::shared_ptr<Options>& options, Draw draw,
                        bool takes_pictures = false) {
  const std::string kinds = takes_pictures ? "a .pdf, an .svg or a .png" : "a .pdf";
  command.add_option("-o,--output", options->output, "The file to write: " + kinds)
      ->type_name("FILE")
      ->required();
  command.add_option("--paper", options->paper, "The size of the page")
      ->transform(CLI::IsMember(print::papers(), CLI::ignore_case))
      ->capture_default_str();
  command.callback([=] {
    const std::string extension = extension_of(*options);
    if (!extension.empty() && extension != ".pdf" &&
        !(takes_pictures && (extension == ".svg" || extension == ".png"))) {
      throw CLI::ValidationError("--output", "it must be " + kinds + ", not " + extension);
    }
    write_output(options->output, draw(*options, print::papers().at(options->paper)));
  });
  return command;
}

}  // namespace

void add_print(CLI::App& program) {
  CLI::App* print = program.add_subcommand("print", "Make things to print")->require_subcommand(1);
  const auto options = std::make_shared<Options>();
  add_printable(*print->add_subcommand("mat", "The mat that AR stands the game on"), options, draw_mat, true)
      .add_option("--design", options->design, "A ring of markers, or a picture")
      ->transform(CLI::IsMember(print::mat_designs(), CLI::ignore_case))
      ->capture_default_str();

  CLI::App& deck =
      add_printable(*print->add_subcommand("deck", "Cards that a camera can read"), options, draw_deck);
  deck.add_option("GAME", options->game, "A bundled game's id, or a folder; left out, the standard 52");
  deck.add_option("--language", options->language, "The language of a game's own cards")
      ->capture_default_str();
  CLI::Option* backs = deck.add_flag("--backs", options->backs, "Add the backs, for printing on both sides");
  deck.add_flag("--stickers", options->stickers, "Make stickers for a deck that you own instead")
      ->excludes(backs);

  CLI::App& props = add_printable(
      *print->add_subcommand("props", "Markers for pieces, or a game's props, tokens and boards"), options,
      draw_props);
  CLI::Option* game = props.add_option("GAME,--game", options->game,
                                       "A bundled game's id, or a folder; left out, numbered markers");
  props.add_option("--language", options->language, "The language of a game's titles")->capture_default_str();
  props.add_option("--count", options->props.count, "How many")
      ->check(CLI::Range(1, print::most_numbered_props))
      ->excludes(game)
      ->capture_default_str();
  props.add_option("--size", options->props.side_mm, "The side of the black square, in millimetres")
      ->check(CLI::Range(print::smallest_prop_mm, print::largest_prop_mm))
      ->excludes(game)
      ->capture_default_str();
}

}  // namespace feltwork::cli
