#include "table/meanings.h"

#include "cards/real.h"
#include "surface/marked_cards.h"

namespace feltwork::table {

surface::Meanings marker_meanings(const State& state) {
  const world::Tree& game = state.game.tree();
  surface::Meanings meanings;
  for (world::NodeId id = 0; id < game.id_limit(); ++id) {
    if (const world::Node* node = game.find(id);
        node != nullptr && node->kind == "piece"_n && node->has("marker"_n)) {
      meanings[node->count("marker"_n)] = {.piece = id};
    }
  }
  if (cards::wants_real_cards(game)) {
    for (surface::MarkedCard& card : surface::marked_cards(game)) {
      meanings[card.marker] = {std::move(card.face), 0, true};
    }
  }
  for (const world::NodeId id : state.settings().children) {
    if (const world::Node& taught = state.table[id]; taught.kind == "marker"_n) {
      meanings[taught.count("marker"_n)] = {std::string{taught.text("card"_n)}, taught.count("piece"_n)};
    }
  }
  return meanings;
}

}  // namespace feltwork::table
