#include "table/catalog.h"

#include <algorithm>

namespace feltwork::table {

namespace fs = std::filesystem;

Editions::Editions(const Editions& other) {
  const std::scoped_lock lock{other.mutex_};
  compiled_ = other.compiled_;
}

rules::SharedDefinition Editions::find(const std::string& edition) const {
  const std::scoped_lock lock{mutex_};
  const auto found = compiled_.find(edition);
  return found != compiled_.end() ? found->second.lock() : nullptr;
}

void Editions::keep(const rules::SharedDefinition& definition) const {
  const std::scoped_lock lock{mutex_};
  std::erase_if(compiled_, [](const auto& entry) { return entry.second.expired(); });
  compiled_[definition->edition] = definition;
}

Listing Catalog::read_game(const fs::path& folder) const {
  const rules::Verdict verdict = check_draft(read_draft(folder), builtins);
  if (!verdict.definition) {
    std::string lines;
    for (const rules::Problem& problem : verdict.problems) {
      lines +=
          problem.is_warning ? "" : (lines.empty() ? "" : "\n") + (folder / "").string() + to_text(problem);
    }
    throw std::runtime_error{lines};
  }
  editions.keep(verdict.definition);
  return {verdict.definition, folder};
}

const Listing& Catalog::add_game(const fs::path& folder) {
  const Listing listing = read_game(folder);
  return games[listing.definition->id] = listing;
}

void Catalog::add_games(const fs::path& folder) {
  for (const fs::path& inner : game_folders_in(folder)) {
    add_game(inner);
  }
}

rules::SharedDefinition Catalog::definition_from(const json::value& held) const {
  rules::Files files;
  for (const auto& [path, text] :
       held.is_string() ? json::object{{rules::main_file, held}} : held.as_object()) {
    files.emplace(path, text.as_string());
  }
  rules::SharedDefinition definition = editions.find(rules::edition_of(files));
  if (!definition) {
    definition = rules::read_definition(files, builtins);
    editions.keep(definition);
  }
  return definition;
}

std::vector<fs::path> game_folders_in(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> folders{fs::directory_iterator{folder, error}, {}};
  if (error) {
    throw std::runtime_error{folder.string() + ": " + error.message()};
  }
  folders.push_back(folder);
  std::erase_if(folders, [&](const fs::path& inner) { return !fs::exists(inner / rules::main_file, error); });
  std::ranges::sort(folders);
  return folders;
}

json::value to_json(const rules::Definition& definition) {
  json::object files;
  for (const auto& [path, text] : definition.files) {
    files[path] = text;
  }
  return files.size() == 1 ? files.at(rules::main_file) : files;
}

json::object describe(const rules::Definition& game) {
  json::array options;
  for (const rules::Option& option : game.options) {
    options.emplace_back(
        json::object{{"name", option.name.text()},
                     {"default", option.standard},
                     {"choices", json::array(option.choices.begin(), option.choices.end())}});
  }
  json::object described{{"id", game.id},
                         {"name", game.name},
                         {"seats", json::object{{"min", game.min_seats}, {"max", game.max_seats}}},
                         {"teams", game.teams},
                         {"options", std::move(options)}};
  if (game.has_object("arena")) {
    described["arena"] = true;
  }
  if (game.has_object("page")) {
    described["page"] = true;
  }
  return described;
}

}  // namespace feltwork::table
