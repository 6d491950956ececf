#include "print/game_props.h"

#include "arena/props.h"
#include "print/game_miniatures.h"
#include "print/game_texts.h"
#include "rules/setup.h"

namespace feltwork::print {
namespace {

void add_markers(const world::Node& node, const std::string& title, std::vector<TitledMarker>& markers) {
  if (!node.has("marker"_n)) {
    return;
  }
  const std::int64_t first = node.integer("marker"_n);
  for (std::int64_t index = 0; index < node.integer("markers"_n, 1); ++index) {
    if (first < arena::first_model_marker || first + index > arena::last_model_marker) {
      throw std::invalid_argument{"The markers of " + title + " must be from " +
                                  std::to_string(arena::first_model_marker) + " to " +
                                  std::to_string(arena::last_model_marker)};
    }
    markers.push_back({static_cast<int>(first + index), title});
  }
}

std::string title_of(const world::Node& node, const json::object& texts) {
  const std::string name{node.name.text()};
  return text_or(texts, "value.model." + name, readable(name));
}

}  // namespace

std::vector<TitledMarker> model_markers(const world::Tree& game, const json::object& texts) {
  std::vector<TitledMarker> markers;
  for (const world::NodeId id : game[world::root].children) {
    const world::Node& model = game[id];
    if (model.kind != "model"_n) {
      continue;
    }
    add_markers(model, title_of(model, texts), markers);
    for (const world::NodeId child : model.children) {
      if (const world::Node& part = game[child]; part.kind == "part"_n) {
        add_markers(part, title_of(part.name.empty() ? model : part, texts), markers);
      }
    }
  }
  return markers;
}

PropKit game_props(const rules::Definition& game, const std::filesystem::path& folder,
                   const std::string& language) {
  const json::object texts = texts_of(folder, language);
  return {text_or(texts, "name", game.name), model_markers(rules::set_up(game, game.min_seats), texts),
          game_miniatures(game, folder, texts)};
}

}  // namespace feltwork::print
