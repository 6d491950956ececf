// A tangible board that knows which piece stands where: the marked pieces that have been seen, against the
// game.
#pragma once

#include "surface/reader.h"

namespace feltwork::surface {

// A real piece that is not where the game has it. Each field may be the root, for none.
struct Placing {
  world::NodeId piece = 0;
  world::NodeId square = 0;  // where it must go; none for off the board
  world::NodeId from = 0;    // where it stands

  bool operator==(const Placing&) const = default;
};

using Placings = std::vector<Placing>;

// The offer that takes this piece to that square, or with no piece, that lays a new one there.
std::optional<rules::Action> move_to(const rules::Actions& offers, world::NodeId piece, world::NodeId square);

class RealPieces {
 public:
  // To be called after each change to the surface or the game.
  void follow(const world::Tree& game, const Surface& surface, const Meanings& meanings, Millis time);

  Placings placings(const world::Tree& game) const;

  // The one piece that a hand has moved, while all others are right. One that the game has moved is never
  // taken for a move back.
  std::optional<Placing> moved_by_hand(const world::Tree& game) const;

  // Those that are out of place are let be until they are next right.
  void excuse(const world::Tree& game);

  void forget() { pieces_.clear(); }

 private:
  struct Piece {
    world::NodeId on = 0;
    std::optional<world::NodeId> agreed;  // where it and the game last had it alike
    bool is_excused = false;
  };

  std::map<world::NodeId, Piece> pieces_;
};

}  // namespace feltwork::surface
