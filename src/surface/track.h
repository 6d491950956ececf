// One card without a marker, as one camera has seen it over time. Lengths are the table's.
#pragma once

#include "surface/surface.h"
#include "surface/votes.h"

namespace feltwork::surface {

class Track {
 public:
  Track(const vision::SeenCard& card, Millis time);

  // Lower is likelier to be this card, and nothing is another. At rest that goes by place. One that has moved
  // must also look as it did, since a card that is thrown on another hides it as it arrives.
  std::optional<double> distance_to(const vision::SeenCard& card, Millis time) const;

  // Whether it has been out of sight, and this looks like something else.
  bool is_mistaken_for(const vision::SeenCard& card, Millis time) const;

  // Whether this is a whole card in the very same place that is plainly another: either it was laid neatly on
  // top, or the camera has changed its mind.
  bool is_replaced_by(const vision::SeenCard& card) const;

  void follow(const vision::SeenCard& card, Millis time);

  // Whether both lie still in one place, as nearly as two cameras agree on that.
  bool lies_with(const Track& other) const;
  bool is_near(const Track& other) const;

  // Whether two of its indices have ever been plainly seen together. One alone may be a pip, or part of a
  // picture.
  bool has_been_whole() const { return has_been_whole_; }

  // Whether its anchors lie on that card, and whether it is about as large.
  bool is_within(const Track& other) const;
  bool is_as_large_as(const Track& other) const;

  // Of the card that it has just followed: one for each anchor.
  void add_sightings(std::vector<Sighting>& sightings, const vision::SeenCard& card, int marker) const;

  const Votes& votes() const { return votes_; }
  bool has_enough_frames() const;
  bool is_at_rest() const;
  Millis last_seen() const { return last_seen_; }
  Millis still_since() const { return still_since_; }

 private:
  std::optional<vision::Point> known_as(vision::Point anchor) const;
  bool is_in_place(const vision::SeenCard& card) const;
  bool is_contradicted_by(const vision::SeenCard& card) const;
  void place(const vision::SeenCard& card);

  vision::Quad corners_{};
  vision::Point middle_;
  double radians_ = 0;
  double diagonal_mm_ = 0;
  std::size_t placed_by_ = 0;           // so many anchors
  std::vector<vision::Point> anchors_;  // all that were seen since it stopped
  Votes votes_;
  std::optional<int> known_face_;  // the first that it has plainly had for a while
  float presence_ = 0;             // the most that it has had
  int frames_ = 0;
  bool has_rested_ = false;
  bool has_been_whole_ = false;
  int still_frames_ = 0;
  Millis last_seen_ = 0;
  Millis still_since_ = 0;
};

}  // namespace feltwork::surface
