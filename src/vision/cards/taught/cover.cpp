#include "vision/cards/taught/cover.h"

namespace feltwork::vision::taught {
namespace {

constexpr double shadow_widths = 0.02;
constexpr double blur_cells = 0.5;

// Calls `visit` with each row and the first and the end of its cells within a clockwise quad of the frame,
// once that has grown by `margin_px`.
template <class Visit>
void for_rows_in(const Quad& quad, double margin_px, const Homography& to_frame, Detail detail, Visit visit) {
  const auto& h = to_frame.h;
  const double sign = to_frame.depth({}) > 0 ? 1 : -1;
  std::array<std::array<double, 3>, 4> sides;  // as lines in the cells, positive within
  for (int side = 0; side < 4; ++side) {
    const Point along = side_of(quad, side);
    const double offset = margin_px * length(along) - cross(along, quad[side]);
    for (int term = 0; term < 3; ++term) {
      sides[side][term] = sign * (cross(along, {h[term], h[3 + term]}) + offset * h[6 + term]);
    }
  }
  for (int row = 0; row < height_at(detail); ++row) {
    double begin = 0;
    double end = width_at(detail);
    for (const auto& [across, down, constant] : sides) {
      const double at_start = down * row + constant;
      if (across > 0) {
        begin = std::max(begin, -at_start / across);
      } else if (across < 0) {
        end = std::min(end, -at_start / across);
      } else if (at_start < 0) {
        end = 0;
      }
    }
    if (begin < end) {
      visit(row, static_cast<int>(std::ceil(begin)), static_cast<int>(std::ceil(end)));
    }
  }
}

bool has_parting_side(const Quad& quad, const Quad& other) {
  for (int side = 0; side < 4; ++side) {
    if (std::ranges::all_of(other, [&](Point p) { return cross(side_of(quad, side), p - quad[side]) < 0; })) {
      return true;
    }
  }
  return false;
}

}  // namespace

bool touch(const Quad& a, const Quad& b) {
  return !has_parting_side(a, b) && !has_parting_side(b, a);
}

Showing showing_of(const Quad& card, Detail detail, const Box& frame, std::span<const Quad> covers) {
  Showing showing(cells_at(detail));
  const auto set_to = [&](float value) {
    return [&showing, detail, value](int row, int begin, int end) {
      std::fill_n(showing.begin() + row * width_at(detail) + begin, end - begin, value);
    };
  };
  const Homography to_frame = cells_to_frame(card, detail);
  const double margin_px = (shadow_widths + blur_cells / width_at(detail)) * length(side_of(card, 0));
  for_rows_in(frame.corners(), 0, to_frame, detail, set_to(1));
  for (const Quad& cover : covers) {
    if (touch(card, cover)) {
      for_rows_in(cover, margin_px, to_frame, detail, set_to(0));
    }
  }
  return showing;
}

void hide(Showing& showing, Detail detail, const GreyImage& blocks) {
  const int side = width_at(detail) / width_at(Detail::coarse);
  for (int block = 0; block < std::ssize(blocks.pixels); ++block) {
    for (int row = 0; row < side && blocks.pixels[block] != 0; ++row) {
      const int first = (block / blocks.width * side + row) * width_at(detail) + block % blocks.width * side;
      std::fill_n(showing.begin() + first, side, 0);
    }
  }
}

float share_of(const Showing& showing) {
  return std::accumulate(showing.begin(), showing.end(), 0.F) / showing.size();
}

}  // namespace feltwork::vision::taught
