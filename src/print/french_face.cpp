#include "print/french_face.h"

#include <vector>

#include "print/card_art.h"
#include "print/courts.h"
#include "print/pips.h"

namespace feltwork::print {
namespace {

using cards::Rank;
using vision::Point;

// The suit is under the rank, so that both show in a fan.
constexpr double index_x_mm = -22.2;
constexpr double rank_baseline_mm = -29;
constexpr double rank_mm = 15;
constexpr double rank_room_mm = 12;
constexpr Point index_pip_at{index_x_mm, -21.5};
constexpr double index_pip_mm = 10;

constexpr double court_pip_mm = 7;
constexpr double ace_pip_mm = 17;

struct Layout {
  double pip_mm;
  std::vector<Point> pairs;   // each has a twin, half a turn round
  std::vector<Point> others;  // upright
};

// The usual patterns, laid on their side to fit between the markers. From the two up.
const Layout& layout_of(Rank rank) {
  static const std::array<Layout, 9> layouts{
      Layout{13, {}, {{-11, 0}, {11, 0}}},
      Layout{12, {}, {{-16, 0}, {0, 0}, {16, 0}}},
      Layout{9.5, {{-11, -5.8}, {11, -5.8}}},
      Layout{9.5, {{-14, -5.8}, {14, -5.8}}, {{0, 0}}},
      Layout{9.5, {{-16, -5.8}, {0, -5.8}, {16, -5.8}}},
      Layout{8.5, {{-18, -6.2}, {0, -6.2}, {18, -6.2}}, {{-9, 0}}},
      Layout{8.5, {{-18, -6.2}, {0, -6.2}, {18, -6.2}, {-9, 0}}},
      Layout{7.8, {{-20.4, -6.6}, {-6.8, -6.6}, {6.8, -6.6}, {20.4, -6.6}}, {{0, 0}}},
      Layout{7.8, {{-20.4, -6.6}, {-6.8, -6.6}, {6.8, -6.6}, {20.4, -6.6}, {-13.6, 0}}}};
  return layouts.at(index(rank));
}

void draw_index(cairo_t* canvas, cards::Card card) {
  placed(canvas, index_x_mm, rank_baseline_mm, 0, [&] {
    centred_text(canvas, std::string{to_text(card.rank())}, 0,
                 {Typeface::sans_bold, rank_mm, colour_of(card.suit()), rank_room_mm});
  });
  draw_pip(canvas, card.suit(), index_pip_at, index_pip_mm);
}

void draw_pips(cairo_t* canvas, cards::Card card) {
  const Layout& layout = layout_of(card.rank());
  draw_panel(canvas);
  for (const Point at : layout.pairs) {
    both_ways_up(canvas, [&] { draw_pip(canvas, card.suit(), at, layout.pip_mm); });
  }
  for (const Point at : layout.others) {
    draw_pip(canvas, card.suit(), at, layout.pip_mm);
  }
}

void draw_ace(cairo_t* canvas, cards::Suit suit) {
  guilloche(canvas, {22, 12}, 2, 18);
  stroke(canvas, brass, 0.15);
  draw_pip(canvas, suit, {}, ace_pip_mm);
}

}  // namespace

void draw_french_face(cairo_t* canvas, cards::Card card) {
  if (card.rank() == Rank::ace) {
    draw_ace(canvas, card.suit());
  } else if (card.rank() >= Rank::jack) {
    court_figure(card).draw(canvas);
    draw_pip(canvas, card.suit(), {}, court_pip_mm);
  } else {
    draw_pips(canvas, card);
  }
  both_ways_up(canvas, [&] { draw_index(canvas, card); });
}

}  // namespace feltwork::print
