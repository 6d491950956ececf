// The first input of a table holds all that it starts from, the game's definition included.
#include "rules/amend.h"
#include "table/advance.h"
#include "table/fields.h"

namespace feltwork::table {
namespace {

constexpr std::size_t most_earlier_tables = 20;
constexpr std::array equipment_kinds{"device", "example", "marker", "mat", "station", "tag"};

Input first_input(const rules::Definition& definition, json::object request, json::array people,
                  std::string_view code, std::string_view seed) {
  return {"create",
          {{"code", code},
           {"seed", seed},
           {"definition", to_json(definition)},
           {"request", std::move(request)},
           {"people", std::move(people)}}};
}

}  // namespace

Input creation(const Catalog& catalog, const json::object& request, std::string_view code,
               std::string_view seed) {
  const auto listed = catalog.games.find(text_field(request, "game"));
  if (listed == catalog.games.end()) {
    throw rules::Refusal{"no_such_game", "This host has no such game. GET /api/games lists them."};
  }
  return creation(*listed->second.definition, request, code, seed);
}

Input creation(const rules::Definition& game, const json::object& request, std::string_view code,
               std::string_view seed) {
  return first_input(game, only_fields(request, "seats options pace timer level hints names teams"), {}, code,
                     seed);
}

Input rematch_creation(const State& over, std::string_view code, std::string_view seed) {
  // Rules that could not take effect in mid-match do now, unless they are for other players.
  const auto amended = rules::amend(over.game, over.coming ? over.coming : over.game.shared_definition());
  const rules::Game& next =
      std::holds_alternative<rules::Game>(amended) ? std::get<rules::Game>(amended) : over.game;
  const world::Tree& game = next.tree();
  json::object request{{"seats", over.seat_count()},
                       {"options", as_object(game[game.child(world::root, "options"_n)])},
                       {"pace", over.settings().text("pace"_n)},
                       {"level", over.settings().text("level"_n)},
                       {"hints", over.settings().has("hints"_n)},
                       {"timer", over.settings().integer("timer"_n)}};
  json::array teams;
  json::array people;
  json::array equipment;
  for (const world::NodeId id : over.settings().children) {
    const world::Node& node = over.table[id];
    if (node.kind == "team"_n) {
      teams.emplace_back(node.text("nickname"_n));
    } else if (node.has("token"_n) || node.has("guest"_n)) {
      people.emplace_back(as_object(node));
    } else if (std::ranges::count(equipment_kinds, node.kind.text()) > 0) {
      equipment.emplace_back(json::array{node.kind.text(), as_object(node)});
    }
  }
  teams.resize(next.definition().teams, "");
  request["teams"] = std::move(teams);
  Input input = first_input(next.definition(), std::move(request), std::move(people), code, seed);
  if (!equipment.empty()) {
    input.body["equipment"] = std::move(equipment);
  }
  // So that a device that missed the rematch can tell which of its tokens hold here.
  const std::string earlier =
      std::string{over.settings().text("code"_n)} + " " + std::string{over.settings().text("earlier"_n)};
  input.body["earlier"] = one_line(earlier.substr(0, most_earlier_tables * (code.size() + 1)));
  input.actor = over.settings().text("owner"_n);
  return input;
}

}  // namespace feltwork::table
