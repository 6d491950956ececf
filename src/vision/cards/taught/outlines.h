// Guesses at where cards lie, from the edges that show. Every quad runs clockwise from a short side.
#pragma once

#include <span>

#include "vision/cards/taught/segments.h"

namespace feltwork::vision::taught {

struct Outline {
  Quad corners{};
  double support = 0;  // the share of it along which an edge was seen; for a guess, less if it is dim
};

class Outliner {
 public:
  // Borrows all. `aspect` is the cards' width over their height, and `covers` are cards that may lie on top.
  Outliner(const Planes& planes, std::span<const Segment> segments, double aspect,
           std::span<const Quad> covers = {})
      : planes_(planes), segments_(segments), aspect_(aspect), covers_(covers) {}

  // These give the best supported first. They need a corner and both sides opposite it; a corner and one of
  // them; or any one edge, near a card that tells the size and the slant of the others.
  std::vector<Outline> of_four_sides() const;
  std::vector<Outline> of_three_sides() const;
  std::vector<Outline> beside(std::span<const Quad> cards) const;

  // Moves each side onto the edges along it.
  Outline snapped(const Quad& quad) const;

  // For each side, the line that fits the edges along it. Its length is theirs in all, and may be 0.
  std::array<Segment, 4> edges_of(const Quad& quad) const;

 private:
  struct Corner;

  std::vector<Corner> corners() const;
  std::vector<const Segment*> facing(const Segment& side, Point corner, Point along, double least_px) const;
  void add_three_sided(const Corner& corner, const Segment& third, bool faces_arriving,
                       std::vector<Outline>& outlines) const;
  void slide(const Segment& segment, const Quad& card, std::vector<Outline>& outlines) const;
  void offer(const Quad& quad, double seen_px, int paper, std::vector<Outline>& outlines) const;

  const Planes& planes_;
  std::span<const Segment> segments_;
  double aspect_;
  std::span<const Quad> covers_;
};

// The mean length of a side and the one opposite: 0 for the width, 1 for the height.
double mean_side(const Quad& quad, int side);

// The furthest that a corner of one lies from that of the other, either way up, in widths of the first.
double distance_between(const Quad& a, const Quad& b);

bool is_under(std::span<const Quad> covers, Point point);

// The same quad, starting so many corners on.
Quad turned(Quad quad, int corners);

// Whether it is convex, clockwise and not too flat for a card.
bool could_be_card(const Quad& quad);

}  // namespace feltwork::vision::taught
