// Joins the cards that have no markers to a table's game: what each stands for now, which of them a tap
// meant, and the question about one that is unsure.
#pragma once

#include <set>

#include "surface/camera.h"
#include "surface/ordinary_cards.h"
#include "surface/reader.h"
#include "table/state.h"

namespace feltwork::table {

// A card that has settled at a seat's turn, and that someone must name.
struct Doubt {
  std::int64_t prompt = 0;
  world::Seat seat = 0;
  surface::Choice choice;
  std::vector<int> faces;  // the likeliest first
};

class OrdinaryDeck {
 public:
  // A face that a seat with real cards has shown, and whether by playing it.
  using Showing = std::pair<int, bool>;

  // Brings what it expects up to date. A card that has been tapped meanwhile is spent.
  void follow(const State& state, surface::Surface& surface, surface::Reader& reader);
  bool is_wanted() const { return is_wanted_; }

  // Adds the sightings of a frame's cards to those of the marked ones. Gives what each is taken for, as in
  // docs/api.md.
  json::array see(const std::string& source, std::span<const vision::SeenCard> cards,
                  const vision::Homography& to_table, vision::Point table_size,
                  std::vector<surface::Sighting>& marked, Millis time);

  // Puts these cards' meanings in the place of their earlier ones.
  void explain(surface::Meanings& meanings, const surface::Surface& surface, Millis time);

  // Takes note of what the reader has chosen for a seat: a card that is played, or one to ask about.
  void note(const State& state, world::Seat seat, const surface::Choice& choice);

  void drop_doubt() { doubt_.reset(); }
  const std::optional<Doubt>& doubt() const { return doubt_; }

 private:
  void find_tapped_cards(const world::Tree& game, surface::Surface& surface, surface::Reader& reader);

  surface::OrdinaryCards cards_;
  surface::Expectation expected_;
  surface::Faces hidden_;
  std::set<Showing> showings_;
  std::map<int, surface::Verdict> verdicts_;
  std::optional<Doubt> doubt_;
  Version version_ = 0;
  bool is_wanted_ = false;
};

}  // namespace feltwork::table
