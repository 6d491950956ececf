#include "print/miniatures.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "print/artwork.h"
#include "print/sheet.h"

namespace feltwork::print {
namespace {

constexpr double white_mm = token_marker_mm * 10 / 8 + 1;  // a cell all round, and a little to spare
constexpr double least_token_mm = 31;
constexpr double largest_token_mm = 49;
constexpr double play_mm = 1;  // between a token and its square
constexpr double margin_mm = 7.5;
constexpr double rule_mm = 0.2;
constexpr double least_picture_mm = 44;  // the size at which a picture is read, before it is scaled
constexpr double largest_picture_mm = 180;

// Those of one page. Cairo keeps only as much of a picture as the first page that has it shows, so a board's
// pages cannot share theirs.
class Pictures {
 public:
  explicit Pictures(const Miniatures& set) : set_{set} {}

  // Around the origin.
  void draw(cairo_t* canvas, const std::string& art, Size size) {
    if (art.empty()) {
      return;
    }
    const double longest_mm = std::max(size.width_mm, size.height_mm);
    const double scale = std::clamp(longest_mm, least_picture_mm, largest_picture_mm) / longest_mm;
    const Size drawn{scale * size.width_mm, scale * size.height_mm};
    read_.try_emplace(art, art, set_.pictures.at(art), drawn).first->second.draw(canvas, size);
  }

 private:
  const Miniatures& set_;
  std::map<std::string, Artwork> read_;
};

double token_side(const Miniatures& set) {
  double side = largest_token_mm;
  for (const auto& [size, columns, rows, art, squares] : set.boards) {
    side = std::min({side, size.width_mm / columns - play_mm, size.height_mm / rows - play_mm});
  }
  return std::max(side, least_token_mm);
}

// The marker is in the middle. The band round it has the name at the foot and the head, and the picture at
// the sides.
void draw_token(cairo_t* canvas, const Token& token, double side, Pictures& pictures) {
  const double band = (side - play_mm - white_mm) / 2;
  const double band_middle = (white_mm + band) / 2;
  const TextStyle style{Typeface::serif, 0.62 * band, ink, side - 2 * play_mm - band};
  rounded_rectangle(canvas, side - play_mm, side - play_mm, band / 2);
  fill(canvas, rgb(token.colour));
  rounded_rectangle(canvas, white_mm, white_mm, play_mm / 2);
  fill(canvas, white);
  placed(canvas, -token_marker_mm / 2, -token_marker_mm / 2, 0,
         [&] { draw_marker(canvas, vision::tag36h11(), token.marker, token_marker_mm); });
  both_ways_up(canvas, [&] {
    centred_text(canvas, token.title, band_middle + style.size_mm / 4, style);
    placed(canvas, band_middle, 0, 0, [&] { pictures.draw(canvas, token.art, {band, band}); });
  });
}

// With the board's top left at the origin.
void draw_board(cairo_t* canvas, const PrintedBoard& board, const Miniatures& set) {
  Pictures pictures{set};
  const Size square{board.size.width_mm / board.columns, board.size.height_mm / board.rows};
  placed(canvas, board.size.width_mm / 2, board.size.height_mm / 2, 0,
         [&] { pictures.draw(canvas, board.art, board.size); });
  for (int place = 0; place < std::ssize(board.squares); ++place) {
    const int row = place / board.columns;
    placed(canvas, (place % board.columns + 0.5) * square.width_mm, (row + 0.5) * square.height_mm, 0, [&] {
      pictures.draw(canvas, board.squares[place], square);
      rounded_rectangle(canvas, square.width_mm, square.height_mm, rule_mm);
      stroke(canvas, soft_ink, rule_mm);
    });
  }
}

// As many whole squares as fit a page, or the page's whole room if not one does.
double part_length(double board_mm, int squares, double page_mm) {
  const double square_mm = board_mm / squares;
  const double room_mm = page_mm - 2 * margin_mm;
  return std::min(board_mm, square_mm > room_mm ? room_mm : square_mm * std::floor(room_mm / square_mm));
}

void draw_board_pages(cairo_t* canvas, const std::string& title, const PrintedBoard& board, Size page,
                      const Miniatures& set) {
  constexpr double slack_mm = 0.01;
  constexpr double caption_mm = 2.2;
  const Size part{part_length(board.size.width_mm, board.columns, page.width_mm),
                  part_length(board.size.height_mm, board.rows, page.height_mm)};
  for (int row = 0; row * part.height_mm < board.size.height_mm - slack_mm; ++row) {
    for (int column = 0; column * part.width_mm < board.size.width_mm - slack_mm; ++column) {
      placed(canvas, -part.width_mm / 2, -part.height_mm / 2, 0, [&] {
        cairo_rectangle(canvas, 0, 0, part.width_mm, part.height_mm);
        cairo_clip(canvas);
        cairo_translate(canvas, -column * part.width_mm, -row * part.height_mm);
        draw_board(canvas, board, set);
      });
      const std::string caption =
          title + " · row " + std::to_string(row + 1) + ", page " + std::to_string(column + 1);
      placed(canvas, -part.width_mm / 2 - caption_mm, 0, -std::numbers::pi / 2,
             [&] { centred_text(canvas, caption, 0, {Typeface::sans, caption_mm, soft_ink}); });
      cairo_show_page(canvas);
    }
  }
}

}  // namespace

std::string miniatures_pdf(const std::string& title, const Miniatures& set, Paper paper) {
  Pictures pictures{set};
  const double side = token_side(set);
  const auto draw_boards = [&](cairo_t* canvas) {
    for (std::size_t index = 0; index < set.boards.size(); ++index) {
      draw_board_pages(canvas, title + ": board " + std::to_string(index + 1), set.boards[index],
                       upright_size(paper), set);
    }
  };
  return sheets_pdf(
      {.title = title + ": pieces",
       .advice = "Print at 100% on matt paper. Stick each on card, or on a miniature's flat top.",
       .paper = paper,
       .tile = {side, side},
       .count = static_cast<int>(set.tokens.size()),
       .front = [&](cairo_t* canvas, int index) { draw_token(canvas, set.tokens[index], side, pictures); },
       .first_pages = draw_boards});
}

}  // namespace feltwork::print
