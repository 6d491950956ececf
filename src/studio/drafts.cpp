#include "studio/drafts.h"

#include <algorithm>

#include "table/advance.h"
#include "table/fields.h"

namespace feltwork::studio {

using rules::Refusal;

namespace {

std::string game_path(std::string_view path) {
  if (!table::is_game_file(path)) {
    throw Refusal{
        "malformed",
        "A game cannot have a file called " + rules::in_quotes(path) +
            ". Use letters, digits, '-', '_' and '.': NAME.xml, or a name in texts/, art/ or sounds/."};
  }
  return std::string{path};
}

}  // namespace

BadGame::BadGame(rules::Problems problems)
    : Refusal{"bad_game", to_text(*std::ranges::find(problems, false, &rules::Problem::is_warning))},
      problems_{std::move(problems)} {}

json::object to_json(const rules::Problem& problem) {
  json::object written{{"file", problem.place.file.text()},
                       {"line", problem.place.line},
                       {"column", problem.place.column},
                       {"severity", problem.is_warning ? "warning" : "error"},
                       {"message", problem.message}};
  if (!problem.fix.empty()) {
    written["fix"] = problem.fix;
  }
  return written;
}

json::array to_json(const rules::Problems& problems) {
  json::array written;
  for (const rules::Problem& problem : problems) {
    written.emplace_back(to_json(problem));
  }
  return written;
}

json::object to_json(const rules::Definition& game, const rules::FlowNode& node) {
  return {{"flow", game.flows[node.flow].name}, {"node", node.id.text()}};
}

table::Draft draft_in(const json::object& request) {
  table::Draft draft;
  const json::object& files = table::object_field(request, "files");
  for (const auto& [path, text] : files) {
    if (table::is_asset(path)) {
      draft.assets.insert(game_path(path));
    } else {
      draft.files[game_path(path)] = table::text_field(files, path);
    }
  }
  if (table::has_field(request, "media")) {
    for (const auto& [path, bytes] : table::object_field(request, "media")) {
      draft.assets.insert(game_path(path));
    }
  }
  for (const json::value& path :
       table::has_field(request, "assets") ? table::list_field(request, "assets") : json::array{}) {
    draft.assets.insert(game_path(world::value_from(path).text()));
  }
  if (draft.files.size() + draft.assets.size() > table::most_game_files) {
    throw Refusal{"too_large", "A game can have 500 files."};
  }
  return draft;
}

rules::SharedDefinition compiled(const table::Draft& draft, const table::Catalog& catalog) {
  rules::Verdict verdict = table::check_draft(draft, catalog.builtins);
  if (!verdict.definition) {
    throw BadGame{std::move(verdict.problems)};
  }
  catalog.editions.keep(verdict.definition);
  return verdict.definition;
}

table::State table_for(const json::object& request, const table::Catalog& catalog) {
  const rules::SharedDefinition game = compiled(draft_in(request), catalog);
  const json::object wishes = table::only_fields(request, "seats options level");
  return table::advance({}, table::creation(*game, wishes, "STUDIO", ""), catalog).state;
}

json::object lint(const json::object& request, const table::Catalog& catalog) {
  const rules::Verdict verdict = table::check_draft(draft_in(request), catalog.builtins);
  json::object answer{{"problems", to_json(verdict.problems)}};
  if (verdict.definition) {
    answer["game"] = table::describe(*verdict.definition);
  }
  return answer;
}

}  // namespace feltwork::studio
