#include "vision/cards/index_finder.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/cards/index_finder.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "vision/order.h"
#include "vision/sampling-inl.h"

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

// Red ink and black are both dark in green. The curve is like a logarithm, so that shadow changes little.
void write_levels(ColourView picture, const Tensor& levels) {
  const int lanes = hn::Lanes(Floats());
  for (int y = 0; y < picture.height; ++y) {
    const auto* pixels = reinterpret_cast<const std::int32_t*>(picture.row(y));
    for (int next = 0; next < picture.width; next += lanes) {
      const int x = std::min(next, picture.width - lanes);
      const Vector green = byte_of<1>(hn::LoadU(Integers(), pixels + x));
      const Vector level = hn::MulSub(all(6), hn::Div(green, hn::Add(green, all(64))), all(3));
      hn::StoreU(level, Floats(), levels.at(x, y));
    }
  }
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {
namespace {

HWY_EXPORT(write_levels);

constexpr int cell_px = 4;
constexpr double usual_height_px = 11;
constexpr float least_odds = -1.5F;
constexpr double same_within_heights = 0.3;
constexpr std::size_t most_candidates = 600;  // a whole deck with four indices has 208

// The network finds indices of 6 pixels and up, and one of under 12 cannot be read. So the frame itself is
// searched only where that is cheap, and a photo is halved until it is about the size of a video frame.
constexpr int largest_whole_frame_pixels = 640 * 480;
constexpr int largest_level_pixels = 1'100'000;

// Each pixel of the network's output speaks for two by two cells.
class Cells {
 public:
  enum Output { odds, middle_x, middle_y, up_x, up_y, log_height };

  explicit Cells(const Tensor& outputs) : outputs_(outputs) {}

  int width() const { return 2 * outputs_.width; }
  int height() const { return 2 * outputs_.height; }
  float at(int x, int y, Output output) const {
    return outputs_.at(x / 2, y / 2)[4 * output + y % 2 * 2 + x % 2];
  }

  bool is_peak(int x, int y) const {
    for (int row = std::max(y - 1, 0); row <= std::min(y + 1, height() - 1); ++row) {
      for (int column = std::max(x - 1, 0); column <= std::min(x + 1, width() - 1); ++column) {
        if (at(column, row, odds) > at(x, y, odds)) {
          return false;
        }
      }
    }
    return true;
  }

  Place place(int x, int y, double scale) const {
    const Point cells{x + 0.5 + at(x, y, middle_x), y + 0.5 + at(x, y, middle_y)};
    const Place upright{scale * cell_px * cells - Point{0.5, 0.5}, {0, -scale * usual_height_px}};
    return upright.corrected({}, std::atan2(at(x, y, up_x), -at(x, y, up_y)), at(x, y, log_height));
  }

 private:
  Tensor outputs_;
};

bool is_searched(const ColourPyramid& pyramid, int level) {
  const int pixels = pyramid[level].width * pyramid[level].height;
  return pixels <= (level == 0 ? largest_whole_frame_pixels : largest_level_pixels);
}

}  // namespace

std::vector<Candidate> find_indices(const ColourPyramid& pyramid, Network& finder) {
  std::vector<Candidate> found;
  for (int level = 0; level < pyramid.size(); ++level) {
    if (!is_searched(pyramid, level)) {
      continue;
    }
    HWY_DYNAMIC_DISPATCH(write_levels)(pyramid[level],
                                       finder.input(pyramid[level].width, pyramid[level].height));
    const Cells cells(finder.run());
    for (int y = 0; y < cells.height(); ++y) {
      for (int x = 0; x < cells.width(); ++x) {
        if (cells.at(x, y, Cells::odds) > least_odds && cells.is_peak(x, y)) {
          found.push_back({cells.place(x, y, 1 << level), cells.at(x, y, Cells::odds)});
        }
      }
    }
  }
  sort_falling(found, &Candidate::odds);
  found.resize(std::min(found.size(), most_candidates));
  keep_best(found, same_within_heights);
  return found;
}

}  // namespace feltwork::vision
#endif
