// A table's eye: its cameras and marker tables, what they see, and the moves that follow from that.
// It is given the time and changes no state, so it runs the same on a recording. Nothing here is journaled.
#pragma once

#include "arena/glance.h"
#include "surface/camera.h"
#include "surface/real_pieces.h"
#include "table/ordinary_deck.h"
#include "table/picture_relay.h"
#include "table/scanner.h"
#include "world/allowance.h"

namespace feltwork::table {

// One frame from a camera.
struct Report {
  std::string source;  // "station", "camera" or "phone"
  std::string name;    // which no other source has
  surface::Frame frame;
  bool is_scanning = false;                            // it is shown a seat's cards, and not the table
  std::optional<std::optional<vision::Quad>> corners;  // to calibrate by; the inner nothing forgets them
  bool may_be_stale = false;                           // those corners give way to the mat
  std::optional<surface::Viewpoint> viewpoint;  // of a phone in the hand, which tracks the mat for itself
  bool is_teaching = false;                     // cards are being laid down for a lesson, and not played
};

// All that a marker table feels, with places from 0 to 1 across it.
struct Touch {
  std::vector<surface::Sighting> objects;
  std::map<std::int64_t, vision::Point> cursors;
};

class Eye {
 public:
  // Gives what the camera's operator is told, as in docs/api.md.
  json::object look(const State& state, const Report& report, Millis time);

  // A marker table says nothing while nothing moves, so its last word stands until its next.
  // With nothing, it has gone to another table.
  void feel(const State& state, std::optional<Touch> touch, Millis time);

  // The move that what has been seen makes, if any. Each is given once.
  std::optional<Input> answer(const State& state, Millis time);

  // The real pieces that are not where the game has them.
  surface::Placings placings(const State& state, Millis time);
  void excuse_pieces(const State& state) { pieces_.excuse(state.game.tree()); }

  // In a game with an arena: what the last look saw there, and what has no marker.
  std::optional<arena::Glance> take_glance() { return std::exchange(glance_, std::nullopt); }
  std::vector<arena::Outline> obstacles(Millis time) const;

  // The camera's picture, on its way from a station to a screen.
  PictureRelay& pictures(const State& state, Millis time);

  // Brings /live up to date. False once there is nothing more to show.
  bool draw(const State& state, world::Tree& live, Millis time);

 private:
  struct Source {
    std::string kind;
    surface::Camera camera;
    Millis last_heard = 0;
    world::Allowance frames{250, 120};
    std::optional<surface::Viewpoint> viewpoint;  // of a fixed one over an arena
    std::vector<arena::Outline> obstacles;
  };

  Source& source_of(const State& state, const Report& report, Millis time);
  json::object look_at_table(const State& state, const Report& report, Millis time);
  void look_at_arena(const State& state, const Report& report, Source& source);
  std::optional<Input> move_of_a_piece(const State& state, Millis time);
  std::optional<Input> move_of_a_thing(const State& state, Millis time);
  void learn_meanings(const State& state, Millis time);
  std::vector<surface::Sighting> meant(std::vector<surface::Sighting> markers) const;
  void sight(const State& state, const std::string& source, std::span<const surface::Sighting> sightings,
             Millis time);
  const Source* filming_source(const State& state, Millis time) const;

  std::map<std::string, Source> sources_;
  std::optional<Touch> touch_;
  surface::Surface surface_;
  surface::Reader reader_;
  surface::RealPieces pieces_;
  std::pair<Version, surface::Placing> last_tried_;
  surface::Meanings meanings_;
  Version meanings_from_ = 0;
  OrdinaryDeck deck_;
  Scanner scanner_;
  PictureRelay pictures_;
  std::optional<arena::Glance> glance_;
};

}  // namespace feltwork::table
