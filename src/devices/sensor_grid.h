// A tangible board that knows only which squares are taken. Its pieces are those that have a seat.
#pragma once

#include "surface/real_pieces.h"

namespace feltwork::devices {

class SensorGrid {
 public:
  SensorGrid(int columns, int rows) : columns_{columns}, rows_{rows} {}

  // A 1 or a 0 for each square. Anything else is passed over.
  void feel(std::string_view taken, surface::Millis time);

  // To be called after each change to the game, and as time passes. True if a reading has just settled.
  bool follow(const world::Tree& game, surface::Millis time);

  // Whether the game has a board of this size.
  bool fits() const { return !squares_.empty(); }

  surface::Placings placings(surface::Millis time) const;

  // The move that the pieces have made since they last stood right.
  std::optional<rules::Action> answer(const rules::Actions& offers) const;

  void excuse();

  // The placings, as a `guide` port has them.
  std::string guide(surface::Millis time) const;

 private:
  using Places = std::vector<std::size_t>;

  // The squares that are taken and should not be, or the other way round.
  Places wrongly(char state) const;
  bool has_game_moved() const { return standing_ != wanted_; }

  int columns_;
  int rows_;
  std::string felt_;  // and, once it has lasted a moment:
  std::string taken_;
  surface::Millis felt_since_ = 0;
  std::optional<std::size_t> last_filled_;

  // By square.
  std::vector<world::NodeId> squares_;
  std::vector<world::NodeId> wanted_;    // the game's pieces
  std::vector<world::NodeId> standing_;  // the same, when the board was last right
  std::vector<bool> excused_;
};

}  // namespace feltwork::devices
