// feltwork replay
#include <CLI/CLI.hpp>
#include <boost/algorithm/string.hpp>
#include <boost/json/serialize.hpp>
#include <fstream>
#include <iostream>

#include "cli/bundled.h"
#include "cli/commands.h"
#include "store/database.h"
#include "store/file.h"
#include "table/level_shelf.h"
#include "table/recording.h"

namespace feltwork::cli {
namespace {

struct Options {
  std::string file;
  std::string table;
  bool json = false;
};

bool is_database(const std::string& file) {
  constexpr std::string_view magic = "SQLite format 3";
  std::string start(magic.size(), '\0');
  std::ifstream{file, std::ios::binary}.read(start.data(), std::ssize(start));
  return start == magic;
}

std::vector<std::string> records_in(std::string_view text) {
  std::vector<std::string> lines;
  boost::split(lines, store::without_byte_order_mark(text), boost::is_any_of("\r\n"));
  std::erase_if(lines, [](const std::string& line) { return boost::all(line, boost::is_space()); });
  return lines;
}

void check(const Options& options, const std::string& where, const std::vector<std::string>& records,
           const table::Catalog& catalog) {
  table::State state;
  try {
    state = table::replay(records, catalog);
  } catch (const std::exception& error) {
    throw std::runtime_error{where + ": " + error.what()};
  }
  if (state.version == 0) {
    throw std::runtime_error{where + ": there are no records"};
  }
  const std::string_view code = state.settings().text("code"_n);
  const std::string hash = world::to_text(world::hash(state.game.tree()));
  if (options.json) {
    std::cout << json::serialize(json::object{{"code", code},
                                              {"game", state.game.definition().id},
                                              {"records", state.version},
                                              {"status", state.status()},
                                              {"hash", hash}});
  } else {
    std::cout << code << ": " << state.game.definition().name << ", " << state.status() << "; all "
              << state.version << " records replay as written, to hash " << hash;
  }
  std::cout << '\n';
}

void replay(const Options& options) {
  const table::Catalog catalog = bundled_catalog();
  if (!is_database(options.file)) {
    check(options, options.file, records_in(store::read_file(options.file)), catalog);
    return;
  }
  store::Database database{options.file, false};
  for (const std::string& code :
       options.table.empty() ? database.tables() : std::vector{boost::to_upper_copy(options.table)}) {
    if (table::is_a_level(code)) {
      continue;
    }
    check(options, options.file + ", table " + code, database.load(code, store::Extent::whole).records,
          catalog);
  }
}

}  // namespace

void add_replay(CLI::App& program) {
  const auto options = std::make_shared<Options>();
  CLI::App& command = *program.add_subcommand("replay", "Run a journal's inputs again, and compare");
  command.add_option("FILE", options->file, "A recording, or a data folder's feltwork.sqlite")->required();
  command.add_option("--table", options->table, "Only the table with this code, in a database");
  command.add_flag("--json", options->json, "Print one JSON object for each table");
  command.callback([options] { replay(*options); });
}

}  // namespace feltwork::cli
