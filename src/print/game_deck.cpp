#include "print/game_deck.h"

#include "print/game_texts.h"
#include "rules/setup.h"
#include "store/file.h"
#include "surface/marked_cards.h"

namespace feltwork::print {
namespace {

namespace fs = std::filesystem;

// Reads the picture that a node names, if it names one, into the deck. Gives its key.
std::string take_picture(Deck& deck, const fs::path& folder, const world::Node& node, world::Name attribute) {
  if (!node.has(attribute)) {
    return {};
  }
  std::string path = "art/" + node.written(attribute);
  if (!deck.pictures.contains(path)) {
    deck.pictures[path] = store::read_file(folder / path);
  }
  return path;
}

}  // namespace

Deck standard_deck() {
  Deck deck{"Feltwork playing cards"};
  for (const surface::MarkedCard& card : surface::standard_pack()) {
    deck.cards.push_back({card.marker, cards::card_from(card.face), card.face});
  }
  return deck;
}

Deck game_deck(const rules::Definition& game, const fs::path& folder, const std::string& language) {
  const json::object texts = texts_of(folder, language);
  const world::Tree tree = rules::set_up(game, game.min_seats);
  Deck deck{text_or(texts, "name", game.name)};
  for (const auto& [marker, face, deck_id] : surface::marked_cards(tree)) {
    DeckCard card{marker, cards::card_from(face), text_or(texts, "value.card." + face, readable(face)),
                  text_or(texts, "help.card." + face, "")};
    card.back = take_picture(deck, folder, tree[deck_id], "back"_n);
    for (const world::NodeId declared : tree[deck_id].children) {
      if (tree[declared].name.text() == face) {
        card.art = take_picture(deck, folder, tree[declared], "art"_n);
      }
    }
    deck.cards.push_back(std::move(card));
  }
  if (deck.cards.empty()) {
    throw std::invalid_argument{deck.title + " has no cards to print"};
  }
  return deck;
}

}  // namespace feltwork::print
