#include "print/deck.h"

#include "print/card_art.h"
#include "print/french_face.h"
#include "print/sheet.h"

namespace feltwork::print {

std::string deck_pdf(const Deck& deck, Paper paper, Sides sides) {
  std::map<std::string, Artwork> drawn;
  const auto artwork = [&](const std::string& path) -> const Artwork& {
    return drawn.try_emplace(path, path, deck.pictures.at(path)).first->second;
  };
  const DrawTile face = [&](cairo_t* canvas, int index) {
    const DeckCard& card = deck.cards[index];
    if (!card.art.empty()) {
      draw_illustrated_face(canvas, card.name, artwork(card.art));
    } else if (card.french) {
      draw_french_face(canvas, *card.french);
    } else {
      draw_lettered_face(canvas, card.name, card.help);
    }
    draw_card_markers(canvas, card.marker);
  };
  const DrawTile back = [&](cairo_t* canvas, int index) {
    if (const std::string& path = deck.cards[index].back; path.empty()) {
      draw_house_back(canvas);
    } else {
      artwork(path).draw(canvas);
    }
  };
  return sheets_pdf({deck.title, "Print at 100% on matt card. A card is 63 × 88 mm.", paper, card_size,
                     static_cast<int>(deck.cards.size()), face,
                     sides == Sides::faces_and_backs ? back : DrawTile{}});
}

}  // namespace feltwork::print
