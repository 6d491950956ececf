// Scanning: the real cards of a seat that plays on screen are shown to a camera, one at a time.
#pragma once

#include "surface/camera.h"
#include "surface/reader.h"
#include "surface/votes.h"
#include "table/state.h"

namespace feltwork::table {

std::optional<world::Seat> seat_being_scanned(const State& state);

class Scanner {
 public:
  // Gives `scan` as in docs/api.md, or nothing if no hand waits to be scanned.
  std::optional<json::object> look(const State& state, const surface::Frame& frame,
                                   const surface::Meanings& meanings, Millis time);

  bool has_a_face() const { return face_.has_value(); }
  std::optional<std::string> take_face() { return std::exchange(face_, std::nullopt); }

 private:
  // Frames in a row that have shown one ordinary card with the same face.
  struct Run {
    int face = -1;
    Millis since = 0;
    int frames = 0;
    surface::Votes votes;
    bool is_counted = false;
  };

  struct Card {
    std::string face;
    std::optional<int> marker;

    // A deck may have several of a face, which only markers tell apart.
    bool is_same_as(const Card& other) const {
      return marker && other.marker ? marker == other.marker : face == other.face;
    }
  };

  std::optional<Card> marked_card_in(const surface::Frame& frame, const surface::Meanings& meanings);
  std::optional<Card> ordinary_card_in(std::span<const vision::SeenCard> cards, Millis time);
  void count(const world::Tree& game, world::NodeId hand, const Card& card);

  std::int64_t prompt_ = 0;
  std::map<int, int> frames_;  // in a row, by marker
  Run run_;
  std::optional<Millis> unread_since_;
  std::map<world::NodeId, Card> scanned_;
  std::vector<Card> too_many_;
  std::optional<std::string> face_;  // waiting to be given
};

}  // namespace feltwork::table
