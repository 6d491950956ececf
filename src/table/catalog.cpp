#include "table/catalog.h"

#include "store/file.h"

namespace feltwork::table {
namespace {

constexpr const char* definition_name = "game.xml";

}  // namespace

const Listing& Catalog::add_game(const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / definition_name;
  const rules::SharedDefinition definition = rules::read_definition(store::read_file(file), builtins, file);
  return games[definition->id] = {definition, folder};
}

void Catalog::add_games(const std::filesystem::path& folder) {
  std::error_code error;
  for (const std::filesystem::path& inner : std::filesystem::directory_iterator{folder, error}) {
    if (std::filesystem::exists(inner / definition_name)) {
      add_game(inner);
    }
  }
  if (error) {
    throw std::runtime_error{folder.string() + ": " + error.message()};
  }
}

rules::SharedDefinition Catalog::definition_from(std::string_view source) const {
  for (const auto& [id, listing] : games) {
    if (listing.definition->source == source) {
      return listing.definition;
    }
  }
  return rules::read_definition(std::string{source}, builtins, "the journal's game.xml");
}

}  // namespace feltwork::table
