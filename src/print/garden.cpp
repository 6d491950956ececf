#include "print/garden.h"

#include <algorithm>
#include <array>
#include <vector>

#include "print/whim.h"

namespace feltwork::print {
namespace {

using vision::Point;

constexpr Colour ground = rgb(0x0d3326);
constexpr std::array petal_colours{ivory,         rgb(0xf0c9a0), rgb(0xe2765a), rgb(0xe9b949),
                                   rgb(0xa9cbdc), rgb(0xe8a7a7), ivory};
constexpr std::array heart_colours{rgb(0x8e2c2a), rgb(0x27406b), rgb(0x5a3418), rgb(0xb8472f)};
constexpr std::array leaf_colours{rgb(0x5f9a68), rgb(0x93b877), rgb(0x3f8060), rgb(0xc3cf93)};

struct Plot {
  Point middle;
  double radius_mm;
};

// From the origin along x. It is widest at `belly`, a share of its length.
void blade(cairo_t* canvas, double length, double half_width, double belly) {
  cairo_move_to(canvas, 0, 0);
  cairo_curve_to(canvas, belly * length / 2, half_width, belly * length, 1.6 * half_width, length, 0);
  cairo_curve_to(canvas, belly * length, -1.6 * half_width, belly * length / 2, -half_width, 0, 0);
}

void veined(cairo_t* canvas, double length, double half_width, double belly, Colour colour, Colour vein) {
  blade(canvas, length, half_width, belly);
  stroke(canvas, ground, 0.7);
  blade(canvas, length, half_width, belly);
  fill(canvas, colour);
  blade(canvas, 0.66 * length, 0.13 * half_width, 0.6);
  fill(canvas, vein);
}

void whorl(cairo_t* canvas, Whim& whim, double radius, Colour colour, Colour vein) {
  const int petals = whim.count(5, radius > 6 ? 10 : 6);
  const double belly = whim.between(0.55, 1.1);
  const double start = whim.between(0, whole_turn);
  for (int petal = 0; petal < petals; ++petal) {
    const double length = radius * whim.between(0.84, 1.04);
    placed(canvas, 0, 0, start + whole_turn * (petal + whim.between(-0.14, 0.14)) / petals,
           [&] { veined(canvas, length, 2.1 * radius / petals, belly, colour, vein); });
  }
}

void draw_flower(cairo_t* canvas, Whim& whim, double radius) {
  const Colour heart = whim.one_of(heart_colours);
  whorl(canvas, whim, radius, whim.one_of(petal_colours), heart);
  if (radius > 7) {
    const Colour inner = whim.one_of(petal_colours);
    whorl(canvas, whim, 0.6 * radius, whim.chance(0.5) ? heart : inner, brass);
  }
  disc(canvas, {}, 0.24 * radius);
  fill(canvas, radius > 7 ? ivory : heart);
  for (int seed = radius > 7 ? whim.count(3, 5) : 0; seed > 0; --seed) {
    disc(canvas, {whim.between(-0.13, 0.13) * radius, whim.between(-0.13, 0.13) * radius}, 0.045 * radius);
    fill(canvas, heart);
  }
}

// A bowed stem along x, with leaves by turns and berries or a bud at its tip.
void draw_sprig(cairo_t* canvas, Whim& whim, double radius) {
  const double bow = whim.between(-0.4, 0.4);
  const auto at = [&](double along) { return radius * Point{along, bow * (along * along - 0.5)}; };
  const Colour leaf = whim.one_of(leaf_colours);
  for (int step = -10; step <= 6; ++step) {
    cairo_line_to(canvas, at(step / 10.0).x, at(step / 10.0).y);
  }
  stroke(canvas, brass, 0.45);
  const int leaves = whim.count(4, radius > 7 ? 8 : 5);
  for (int nth = 0; nth < leaves; ++nth) {
    const double along = -0.75 + 1.15 * nth / leaves;
    const double length = radius * whim.between(0.55, 0.85);
    const double turn = 2 * bow * along + (nth % 2 == 0 ? 1 : -1) * whim.between(0.7, 1.15);
    placed(canvas, at(along).x, at(along).y, turn,
           [&] { veined(canvas, length, 0.2 * length, 0.5, leaf, ground); });
  }
  const Colour tip = whim.one_of(petal_colours);
  const bool has_berries = whim.chance(0.5);
  for (const double turn : {-0.65, 0.65, 0.0}) {
    const double length = radius * whim.between(0.4, 0.55);
    placed(canvas, at(0.5).x, at(0.5).y, bow + turn * (has_berries ? 1.5 : 0.8), [&] {
      if (has_berries) {
        disc(canvas, {0.65 * length, 0}, 0.32 * length);
        fill(canvas, tip);
      } else {
        veined(canvas, 1.15 * length, 0.3 * length, 0.5, tip, heart_colours[0]);
      }
    });
  }
}

// Throws darts, for the largest plants first, and keeps each that has room.
std::vector<Plot> plots_in(Whim& whim, Point size_mm, double bed_mm) {
  constexpr double closeness = 0.9;
  constexpr double shrinking = 0.86;
  constexpr int sizes = 19;
  std::vector<Plot> plots;
  for (int size = 0; size < sizes; ++size) {
    const double radius = 19 * std::pow(shrinking, size);
    const auto darts =
        static_cast<int>(std::min(0.45, 0.02 + 0.08 * size) * size_mm.x * size_mm.y / (radius * radius));
    for (int dart = 0; dart < darts; ++dart) {
      const Point middle{whim.between(-0.5, 0.5) * size_mm.x, whim.between(-0.5, 0.5) * size_mm.y};
      const double inset = std::min(size_mm.x / 2 - std::abs(middle.x), size_mm.y / 2 - std::abs(middle.y));
      const auto is_in_the_way = [&](const Plot& plot) {
        const Point gap = plot.middle - middle;
        const double room = closeness * (plot.radius_mm + radius) + 0.6;
        return dot(gap, gap) < room * room;
      };
      if (inset > closeness * radius && (bed_mm == 0 || inset < bed_mm - closeness * radius) &&
          std::ranges::none_of(plots, is_in_the_way)) {
        plots.push_back({middle, radius});
      }
    }
  }
  return plots;
}

}  // namespace

void draw_garden(cairo_t* canvas, Point size_mm, double bed_mm) {
  Whim whim{"garden"};
  cairo_rectangle(canvas, -size_mm.x / 2, -size_mm.y / 2, size_mm.x, size_mm.y);
  fill(canvas, ground);
  for (const Plot& plot : plots_in(whim, size_mm, bed_mm)) {
    const double radius = plot.radius_mm;
    placed(canvas, plot.middle.x, plot.middle.y, whim.between(0, whole_turn), [&] {
      if (radius < 1.6) {
        disc(canvas, {}, 0.55 * radius);
        fill(canvas, whim.chance(0.6) ? brass : ivory);
      } else if (radius < 4 && whim.chance(0.7)) {
        cairo_translate(canvas, -radius, 0);
        veined(canvas, 2 * radius, 0.45 * radius, 0.5, whim.one_of(leaf_colours), ground);
      } else if (radius < 4 || whim.chance(0.45)) {
        draw_flower(canvas, whim, radius);
      } else {
        draw_sprig(canvas, whim, radius);
      }
    });
  }
}

}  // namespace feltwork::print
