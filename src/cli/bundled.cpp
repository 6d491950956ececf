#include "cli/bundled.h"

#include "cards/steps.h"
#include "pilotta/pilotta.h"

namespace feltwork::cli {

std::filesystem::path share_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share" / "feltwork";
}

table::Catalog bundled_catalog(const std::filesystem::path& games) {
  table::Catalog catalog{rules::core_builtins()};
  cards::add_steps(catalog.builtins);
  pilotta::add_steps(catalog.builtins);
  catalog.add_games(games);
  return catalog;
}

}  // namespace feltwork::cli
