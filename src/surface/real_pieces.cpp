#include "surface/real_pieces.h"

#include <set>

#include "pieces/board.h"
#include "surface/places.h"

namespace feltwork::surface {

using world::NodeId;
using world::root;

namespace {

constexpr double stays_within_mm = 3;  // of its square, so that one on a line does not flit between two

bool is_piece(const world::Tree& game, NodeId id) {
  return game.find(id) != nullptr && game[id].kind == "piece"_n;
}

NodeId square_in_game(const world::Tree& game, NodeId piece) {
  return is_piece(game, piece) ? pieces::square_of(game, piece).value_or(root) : root;
}

NodeId square_under(const world::Tree& game, vision::Point place, NodeId before) {
  const bool was_on_one = game.find(before) != nullptr && game[before].kind == "square"_n;
  if (was_on_one && vision::contains(outline(game, before, stays_within_mm), place)) {
    return before;
  }
  for (const NodeId board : game[root].children) {
    if (game[board].kind == "board"_n && vision::contains(outline(game, board), place)) {
      const auto square = std::ranges::find_if(
          game[board].children, [&](NodeId id) { return vision::contains(outline(game, id), place); });
      return square != game[board].children.end() ? *square : root;
    }
  }
  return root;
}

}  // namespace

std::optional<rules::Action> move_to(const rules::Actions& offers, NodeId piece, NodeId square) {
  const auto found = std::ranges::find_if(offers, [&](const rules::Action& offer) {
    return square != root && offer.fields.count("piece"_n) == piece &&
           offer.fields.count("square"_n) == square;
  });
  return found != offers.end() ? std::optional{*found} : std::nullopt;
}

void RealPieces::follow(const world::Tree& game, const Surface& surface, const Meanings& meanings,
                        Millis time) {
  std::set<NodeId> in_sight;
  for (const Thing& thing : surface.things()) {
    const auto meant = meanings.find(thing.marker);
    const NodeId id = meant != meanings.end() ? meant->second.piece : root;
    in_sight.insert(id);
    if ((is_piece(game, id) || pieces_.contains(id)) && surface.has_settled_in_sight(thing, time)) {
      Piece& piece = pieces_[id];
      piece.on = square_under(game, thing.place, piece.on);
    }
  }
  for (auto& [id, piece] : pieces_) {
    const NodeId square = square_in_game(game, id);
    if (square == root && !in_sight.contains(id)) {
      piece.on = root;
    }
    if (piece.on == square) {
      piece = {square, square};
    }
  }
}

Placings RealPieces::placings(const world::Tree& game) const {
  Placings found;
  for (const auto& [id, piece] : pieces_) {
    if (const NodeId square = square_in_game(game, id); square != piece.on && !piece.is_excused) {
      found.push_back({is_piece(game, id) ? id : root, square, piece.on});
    }
  }
  return found;
}

std::optional<Placing> RealPieces::moved_by_hand(const world::Tree& game) const {
  const Placings all = placings(game);
  const bool is_one =
      all.size() == 1 && all[0].piece != root && pieces_.at(all[0].piece).agreed == all[0].square;
  return is_one ? std::optional{all[0]} : std::nullopt;
}

void RealPieces::excuse(const world::Tree& game) {
  for (auto& [id, piece] : pieces_) {
    piece.is_excused = piece.on != square_in_game(game, id);
  }
}

}  // namespace feltwork::surface
