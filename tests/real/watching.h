// A practice table with an eye, on a clock of its own.
#pragma once

#include "table/eye.h"
#include "tests/real/film.h"
#include "tests/support/practice_table.h"

namespace feltwork::tests {

class WatchedTable : public PracticeTable {
 public:
  // Guests sit in these seats, and bots in the others.
  explicit WatchedTable(const json::object& request = {{"game", "sueca"},
                                                       {"options", {{"real_cards", 1}}},
                                                       {"pace", "normal"}},
                        world::Seats guests = 0b1111);

  // Each moves the clock on by one frame, and does all that follows.
  json::object show(surface::Frame frame, bool is_scanning = false);
  void feel(const table::Touch& touch);

  // As four taps would, for the camera of this name. The one that `show` uses is "test".
  void calibrate(const std::string& camera, const vision::Quad& corners);

  // About a card, in /live. Null if there is none.
  const world::Node* question() const;

  // As anyone at the table may.
  void tap(std::string_view verb, const std::string& card = "");

  std::string position() const {
    return game().prompt() ? std::string{game().resting_node()->id.text()} : "over";
  }

  table::Millis frame_ms = 33;
  table::Eye eye;
  world::Tree live{"live"_n};
  std::vector<std::string> played;  // as "0:AS"

 private:
  void follow();
  void note_events();
};

int marker_of(std::string_view face);

// Upright and whole, at a pixel to the millimetre.
vision::SeenCard seen_card(const std::map<std::string, double>& chances, vision::Point middle = {});

// The deal's plays, in the same form.
std::vector<std::string> plays_of(const RealDeal& deal);

}  // namespace feltwork::tests
