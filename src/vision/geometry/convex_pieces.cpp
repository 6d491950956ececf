// Sweeps down a polygon, cuts it into trapezoids, and joins each to the one above while they stay convex.
// Unlike clipping ears, this needs no bridges to holes, and does not mind rings that touch or cross.
#include <limits>
#include <utility>

#include "vision/geometry/polygon.h"
#include "vision/order.h"

namespace feltwork::vision {
namespace {

// Of the polygon's size. Points that are nearer than this are one.
constexpr double precision = 1e-9;

struct Edge {
  Point top;
  Point bottom;

  Point at(double y) const {
    return y == bottom.y ? bottom : Point{top.x + (y - top.y) * (bottom.x - top.x) / (bottom.y - top.y), y};
  }
};

// A piece that reaches down to the sweep. Each side lists its corners from the top, and goes on along its
// edge.
struct OpenPiece {
  const Edge* left_edge = nullptr;
  const Edge* right_edge = nullptr;
  Ring left;
  Ring right;
};

// By their tops.
std::vector<Edge> edges_of(const Polygon& polygon) {
  std::vector<Edge> edges;
  const auto add = [&](const Ring& ring) {
    for (std::size_t index = 0; index < ring.size(); ++index) {
      const Point a = ring[index];
      const Point b = ring[(index + 1) % ring.size()];
      if (a.y != b.y) {
        edges.push_back(a.y < b.y ? Edge{a, b} : Edge{b, a});
      }
    }
  };
  add(polygon.outline);
  std::ranges::for_each(polygon.holes, add);
  sort_rising(edges, [](const Edge& edge) { return edge.top.y; });
  return edges;
}

class Sweep {
 public:
  explicit Sweep(const Polygon& polygon)
      : edges_(edges_of(polygon)), near_(precision * length(box_of(polygon.outline).size())) {}

  std::optional<std::vector<Ring>> cut(std::size_t most) {
    double y = edges_.empty() ? 0 : edges_.front().top.y;
    while (next_edge_ < edges_.size() || !crossed_.empty()) {
      const double next_y = reach(y);
      open_pieces(y);
      if (trapezoids_ > most) {
        return std::nullopt;
      }
      y = next_y;
    }
    return std::move(pieces_);
  }

 private:
  // Finds the edges just below y, from left to right, and gives the y down to which they stay in that order.
  double reach(double y) {
    std::erase_if(crossed_, [y](const Edge* edge) { return edge->bottom.y <= y; });
    for (; next_edge_ < edges_.size() && edges_[next_edge_].top.y <= y; ++next_edge_) {
      crossed_.push_back(&edges_[next_edge_]);
    }
    double end = next_edge_ < edges_.size() ? edges_[next_edge_].top.y : std::numeric_limits<double>::max();
    for (const Edge* edge : crossed_) {
      end = std::min(end, edge->bottom.y);
    }
    // They are nearly in order, and an insertion sort is safe with a comparison that has a tolerance.
    const auto is_left_of = [&](const Edge* a, const Edge* b) {
      const double lead = b->at(y).x - a->at(y).x;
      return std::abs(lead) > near_ ? lead > 0 : a->at(end).x < b->at(end).x;
    };
    for (std::size_t next = 1; next < crossed_.size(); ++next) {
      for (std::size_t at = next; at > 0 && is_left_of(crossed_[at], crossed_[at - 1]); --at) {
        std::swap(crossed_[at], crossed_[at - 1]);
      }
    }
    return first_crossing(y, end);
  }

  double first_crossing(double y, double end) const {
    double first = end;
    for (std::size_t index = 1; index < crossed_.size(); ++index) {
      const double lead = crossed_[index]->at(y).x - crossed_[index - 1]->at(y).x;
      const double lag = crossed_[index - 1]->at(end).x - crossed_[index]->at(end).x;
      if (lead > near_ && lag > near_) {
        first = std::min(first, std::max(y + (end - y) * lead / (lead + lag), std::nextafter(y, end)));
      }
    }
    return first;
  }

  void open_pieces(double y) {
    std::vector<OpenPiece> above = std::exchange(open_, {});
    auto candidate = above.begin();
    for (std::size_t index = 1; index < crossed_.size(); index += 2) {
      const Edge& left = *crossed_[index - 1];
      const Edge& right = *crossed_[index];
      for (; candidate != above.end() && candidate->left_edge->at(y).x < left.at(y).x - near_; ++candidate) {
        close(*candidate, y);
      }
      const bool is_same =
          candidate != above.end() && candidate->left_edge == &left && candidate->right_edge == &right;
      trapezoids_ += is_same ? 0 : 1;
      if (is_same || (candidate != above.end() && extend(*candidate, left, right, y))) {
        open_.push_back(std::move(*candidate++));
      } else {
        open_.push_back({&left, &right, {left.at(y)}, {right.at(y)}});
      }
    }
    std::for_each(candidate, above.end(), [&](const OpenPiece& piece) { close(piece, y); });
  }

  // Takes the piece on between these edges, if they start where it ends and it stays convex.
  bool extend(OpenPiece& piece, const Edge& left, const Edge& right, double y) const {
    const auto meets = [&](const Edge& a, const Edge& b) { return std::abs(a.at(y).x - b.at(y).x) <= near_; };
    const auto turn = [](const Edge& a, const Edge& b) { return cross(a.bottom - a.top, b.bottom - b.top); };
    const bool turns_left = piece.left_edge != &left;
    const bool turns_right = piece.right_edge != &right;
    const std::size_t corners =
        piece.left.size() + piece.right.size() + (turns_left ? 1 : 0) + (turns_right ? 1 : 0) + 2;
    if (!meets(*piece.left_edge, left) || !meets(*piece.right_edge, right) || meets(left, right) ||
        turn(*piece.left_edge, left) > 0 || turn(*piece.right_edge, right) < 0 ||
        corners > most_piece_corners) {
      return false;
    }
    if (turns_left) {
      piece.left.push_back(left.at(y));
    }
    if (turns_right) {
      piece.right.push_back(right.at(y));
    }
    piece.left_edge = &left;
    piece.right_edge = &right;
    return true;
  }

  void close(const OpenPiece& piece, double y) {
    Ring ring = piece.right;
    ring.insert(ring.end(), {piece.right_edge->at(y), piece.left_edge->at(y)});
    ring.insert(ring.end(), piece.left.rbegin(), piece.left.rend());
    const auto is_one = [this](Point a, Point b) { return length(a - b) <= near_; };
    ring.erase(std::unique(ring.begin(), ring.end(), is_one), ring.end());
    if (is_one(ring.front(), ring.back())) {
      ring.pop_back();
    }
    if (signed_area(ring) > near_ * near_) {
      pieces_.push_back(std::move(ring));
    }
  }

  std::vector<Edge> edges_;
  double near_;
  std::size_t next_edge_ = 0;
  std::vector<const Edge*> crossed_;
  std::vector<OpenPiece> open_;
  std::vector<Ring> pieces_;
  std::size_t trapezoids_ = 0;
};

}  // namespace

std::optional<std::vector<Ring>> convex_pieces(const Polygon& polygon, std::size_t most) {
  return polygon.outline.empty() ? std::vector<Ring>() : Sweep(polygon).cut(most);
}

}  // namespace feltwork::vision
