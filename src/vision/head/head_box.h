// A square in a frame, turned as a head is: round a face, or round where one is looked for.
#pragma once

#include "vision/geometry/homography.h"

namespace feltwork::vision {

struct HeadBox {
  Point middle;
  Point across{1, 0};  // its top side, from left to right

  double size() const { return length(across); }
  double roll() const { return std::atan2(across.y, across.x); }  // clockwise
  Stretch axes() const { return turn_towards(across); }

  // A point that is given from its middle, in its own sides.
  Point at(Point own) const { return middle + axes()(own); }
  Quad corners() const { return {at({-0.5, -0.5}), at({0.5, -0.5}), at({0.5, 0.5}), at({-0.5, 0.5})}; }
  HeadBox scaled(double factor) const { return {middle, factor * across}; }

  // Between a box in the frame, and the same box given in this one's sides.
  HeadBox outward(const HeadBox& own) const { return {at(own.middle), axes()(own.across)}; }
  HeadBox inward(const HeadBox& other) const {
    const Stretch back = inverse(axes());
    return {back(other.middle - middle), back(other.across)};
  }
};

inline HeadBox part_way(const HeadBox& from, const HeadBox& to, double share) {
  return {from.middle + share * (to.middle - from.middle), from.across + share * (to.across - from.across)};
}

// About how far their points are apart, in the first one's sides.
inline double gap_between(const HeadBox& one, const HeadBox& other) {
  return (length(other.middle - one.middle) + length(other.across - one.across) / 2) / one.size();
}

}  // namespace feltwork::vision
