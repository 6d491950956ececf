#include "cli/bundled.h"

#include "arena/builtins.h"
#include "cards/steps.h"
#include "pieces/functions.h"
#include "pilotta/pilotta.h"

namespace feltwork::cli {

std::filesystem::path share_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share" / "feltwork";
}

table::Catalog bundled_catalog(const std::filesystem::path& games) {
  table::Catalog catalog{rules::core_builtins()};
  cards::add_steps(catalog.builtins);
  pieces::add_builtins(catalog.builtins);
  arena::add_builtins(catalog.builtins);
  pilotta::add_steps(catalog.builtins);
  catalog.pile_rules.push_back(pilotta::pile_rule());
  catalog.add_games(games);
  return catalog;
}

std::filesystem::path game_folder(const table::Catalog& catalog, const std::string& name) {
  std::filesystem::path path = name;
  if (std::filesystem::exists(path / rules::main_file)) {
    return path;
  }
  if (const auto bundled = catalog.games.find(name); bundled != catalog.games.end()) {
    return bundled->second.folder;
  }
  if (std::filesystem::is_directory(path)) {
    return path;
  }
  if (path.filename() == rules::main_file && std::filesystem::exists(path)) {
    return path.has_parent_path() ? path.parent_path() : ".";
  }
  std::string known;
  for (const auto& [id, listing] : catalog.games) {
    known += (known.empty() ? "" : ", ") + id;
  }
  throw std::runtime_error{"'" + name + "' is neither a folder nor a bundled game (" + known + ")"};
}

}  // namespace feltwork::cli
