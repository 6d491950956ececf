// The cards on the table that have no markers. Each physical card is given a number that serves as its
// marker, the same for all cameras, so that a Surface and a Reader treat it like any other.
#pragma once

#include <map>

#include "surface/track.h"
#include "surface/verdict.h"

namespace feltwork::surface {

class OrdinaryCards {
 public:
  // Follows all that one camera sees, in the table's lengths, and adds to `sightings`, which come with those
  // of the cards' real markers. Gives each card's number, or nothing for one that bears a marker.
  std::vector<std::optional<int>> see(const std::string& source, std::span<const vision::SeenCard> seen,
                                      std::vector<Sighting>& sightings, Millis time);

  // Drops those that are out of sight, once the surface has.
  void forget(const Surface& surface, Millis time);

  // By number. Those that are taken for no card are left out.
  std::map<int, Verdict> verdicts(const Expectation& expected) const;

  // The game has taken this card to have this face.
  void take(int number, int face);

  // The card that someone must have meant by tapping a face: one that looks like it, or else the one that was
  // asked about, or else one whose play was taken back. `shown` are the faces that the game shows now.
  std::optional<int> meant_by(int face, std::optional<int> asked, const Faces& shown) const;

 private:
  struct Card {
    std::map<std::string, Track> tracks;  // by camera
    std::optional<int> taken_for;
    bool is_marked = false;
    bool is_suspect = false;     // it appeared in the very place of another
    Millis passed_over_at = -1;  // when it had stopped, if the game has gone on without it

    Votes votes() const;
    Millis still_since() const;
    bool is_at_rest() const;
    bool has_been_whole() const;
    bool is_faint() const;
    bool is_disputed() const;
  };

  std::vector<std::optional<int>> match(const std::string& source, std::span<const vision::SeenCard> seen,
                                        Millis time) const;
  std::optional<int> add(const std::string& source, const vision::SeenCard& seen, Millis time);
  int join_cameras(int number, const std::string& source);
  bool lies_on_another(const Card& card, const auto& how) const;
  bool is_part_of_another(const Card& card) const;
  bool is_out_of_sight(const Card& card) const;
  bool is_a_glimpse(const Card& card) const;
  Expectation expectation_for(const Card& card, Expectation expected) const;
  Verdict verdict_on(const Card& card, const Expectation& expected) const;

  std::map<int, Card> cards_;
  std::optional<Track> last_played_;  // for its size
  Millis last_seen_ = 0;
  int added_ = 0;
};

}  // namespace feltwork::surface
