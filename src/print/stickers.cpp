#include "print/stickers.h"

#include "arena/props.h"
#include "print/artwork.h"
#include "print/pips.h"
#include "print/sheet.h"
#include "surface/marked_cards.h"

namespace feltwork::print {
namespace {

using surface::card_marker_mm;
using surface::marker_to_middle_mm;

static_assert(surface::first_prop_marker + most_numbered_props == arena::first_folded_marker);

// As on a card, from the marker to the nearest edges.
constexpr double side_margin_mm = card_size.width_mm / 2 + marker_to_middle_mm.x - card_marker_mm / 2;
constexpr double top_margin_mm = card_size.height_mm / 2 - marker_to_middle_mm.y - card_marker_mm / 2;
constexpr double foot_mm = 8.5;
constexpr Size sticker{card_marker_mm + 2 * side_margin_mm, top_margin_mm + card_marker_mm + foot_mm};

constexpr double label_baseline_mm = sticker.height_mm / 2 - 2;
constexpr double label_mm = 4;
constexpr double label_pip_mm = 3.5;

void draw_sticker_marker(cairo_t* canvas, int id) {
  placed(canvas, -card_marker_mm / 2, top_margin_mm - sticker.height_mm / 2, 0,
         [&] { draw_marker(canvas, vision::tag36h11(), id, card_marker_mm); });
}

void draw_label(cairo_t* canvas, const std::string& text, Colour colour) {
  centred_text(canvas, text, label_baseline_mm, {Typeface::sans_bold, label_mm, colour, card_marker_mm});
}

void draw_card_label(cairo_t* canvas, const DeckCard& card) {
  if (!card.french) {
    draw_label(canvas, card.name, ink);
    return;
  }
  const cards::Suit suit = card.french->suit();
  placed(canvas, -0.6 * label_mm, 0, 0,
         [&] { draw_label(canvas, std::string{to_text(card.french->rank())}, colour_of(suit)); });
  draw_pip(canvas, suit, {0.6 * label_mm, label_baseline_mm - 0.36 * label_mm}, label_pip_mm);
}

}  // namespace

std::string stickers_pdf(const Deck& deck, Paper paper) {
  constexpr int copies = 2;
  return sheets_pdf(
      {deck.title + ": stickers",
       "Print at 100%. Stick one flush with a card's top right corner, turn the card half round, and "
       "stick its twin likewise.",
       paper, sticker, copies * static_cast<int>(deck.cards.size()), [&](cairo_t* canvas, int index) {
         const DeckCard& card = deck.cards[index / copies];
         draw_sticker_marker(canvas, card.marker);
         draw_card_label(canvas, card);
       }});
}

std::string props_pdf(const Props& props, Paper paper) {
  const double scale = props.side_mm / card_marker_mm;
  const Size tile{scale * sticker.width_mm, scale * sticker.height_mm};
  return sheets_pdf({"Feltwork props", "Print at 100% on matt paper. Keep the white round each marker.",
                     paper, tile, props.count, [&](cairo_t* canvas, int index) {
                       const int id = surface::first_prop_marker + index;
                       cairo_scale(canvas, scale, scale);
                       draw_sticker_marker(canvas, id);
                       draw_label(canvas, std::to_string(id), felt);
                     }});
}

}  // namespace feltwork::print
