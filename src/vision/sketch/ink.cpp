#include "vision/sketch/ink.h"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/sketch/ink.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "vision/sampling-inl.h"

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

using sketch::Cells;
using sketch::Ink;

constexpr std::uint8_t ridge_rise = 20;

// What brings the paper to 255 along one row of cells, for each pixel and colour.
class Gains {
 public:
  explicit Gains(const Cells& bare)
      : bare_(bare), pitch_((bare.width() + 3) * bare.side_px), values_(3 * std::size_t{1} * pitch_) {}

  const float* of(int channel) const { return &values_[channel * pitch_ + bare_.side_px / 2]; }

  void assign(int cell_row) {
    const hn::CappedTag<float, 4> d;
    const int side = bare_.side_px;
    const int last = bare_.width() - 1;
    const auto step = hn::Set(d, 1.0F / side);
    for (int channel = 0; channel < 3; ++channel) {
      const std::uint8_t* levels =
          bare_.planes[channel].view().row(std::clamp(cell_row, 0, bare_.height() - 1));
      float* gains = &values_[channel * pitch_];
      auto left = hn::Set(d, gain_for(levels[0]));
      for (int cell = 0; cell <= last + 2; ++cell) {
        const auto right = hn::Set(d, gain_for(levels[std::min(cell, last)]));
        for (int x = 0; x < side; x += hn::Lanes(d)) {
          hn::StoreU(hn::MulAdd(hn::Sub(right, left), hn::Mul(hn::Iota(d, x + 0.5F), step), left), d,
                     gains + cell * side + x);
        }
        left = right;
      }
    }
  }

  void swap(Gains& other) noexcept { values_.swap(other.values_); }

 private:
  static float gain_for(std::uint8_t level) {
    static constexpr auto gains = [] {
      std::array<float, 256> table{};
      for (int entry = 0; entry < std::ssize(table); ++entry) {
        table[entry] = float{UINT8_MAX} / static_cast<float>(std::max(entry, 1));
      }
      return table;
    }();
    return gains[level];
  }

  const Cells& bare_;
  int pitch_;
  std::vector<float> values_;
};

HWY_INLINE void even_row(ColourView frame, const CellRun& run, const Gains& upper, const Gains& lower,
                         Vector share, Ink& ink) {
  const Integers di;
  const hn::Rebind<std::uint8_t, Integers> bytes;
  const int lanes = hn::Lanes(di);
  const std::array above{upper.of(0), upper.of(1), upper.of(2)};
  const std::array below{lower.of(0), lower.of(1), lower.of(2)};
  const auto* pixels = reinterpret_cast<const std::int32_t*>(frame.row(run.y));
  auto* evened = reinterpret_cast<std::int32_t*>(ink.evened.row(run.y));
  std::uint8_t* strength = ink.strength.row(run.y);
  const auto white = hn::Set(di, UINT8_MAX);
  for (int next = run.begin, end = run.end; next < end; next += lanes) {
    const int x = std::min(next, frame.width - lanes);
    const auto seen = hn::LoadU(di, pixels + x);
    const auto even = [&](int channel, Vector level) HWY_ATTR {
      const Vector gain =
          blend(hn::LoadU(Floats(), above[channel] + x), hn::LoadU(Floats(), below[channel] + x), share);
      return hn::Min(hn::NearestInt(hn::Mul(level, gain)), white);
    };
    const auto red = even(0, byte_of<0>(seen));
    const auto green = even(1, byte_of<1>(seen));
    const auto blue = even(2, byte_of<2>(seen));
    hn::StoreU(hn::Or(red, hn::Or(hn::ShiftLeft<8>(green), hn::ShiftLeft<16>(blue))), di, evened + x);
    hn::StoreU(hn::DemoteTo(bytes, hn::Sub(white, hn::Min(red, hn::Min(green, blue)))), bytes, strength + x);
  }
  std::fill(strength, strength + run.begin, 0);
  std::fill(strength + run.end, strength + frame.width, 0);
}

void even_out_lanes(ColourView frame, const Cells& bare, std::span<const CellRun> rows, Ink& ink) {
  const int side = bare.side_px;
  Gains upper(bare);
  Gains lower(bare);
  int lower_row = -2;
  for (const CellRun& run : rows) {
    const int from_first = run.y + side / 2;
    if (const int wanted = from_first / side; wanted != lower_row) {
      if (wanted != lower_row + 1) {
        lower.assign(wanted - 1);
      }
      upper.swap(lower);
      lower.assign(lower_row = wanted);
    }
    even_row(frame, run, upper, lower, all((from_first % side + 0.5) / side), ink);
  }
}

using Bytes = hn::CappedTag<std::uint8_t, 32>;

HWY_INLINE hn::Mask<Bytes> stands_out(const std::uint8_t* middle, int stride) {
  const Bytes d;
  const auto here = hn::LoadU(d, middle);
  auto greatest = here;
  auto lowest_flanks = hn::Set(d, UINT8_MAX);
  const auto either_side = [&](int offset) HWY_ATTR {
    return hn::Max(hn::LoadU(d, middle - offset), hn::LoadU(d, middle + offset));
  };
  for (const int step : {1, stride, stride - 1, stride + 1}) {
    const auto flanks = either_side(2 * step);
    greatest = hn::Max(greatest, hn::Max(either_side(step), flanks));
    lowest_flanks = hn::Min(lowest_flanks, flanks);
  }
  greatest = hn::Max(greatest, hn::Max(either_side(Ink::margin_px), either_side(Ink::margin_px * stride)));
  return hn::Or(hn::Gt(here, hn::Sub(greatest, here)),
                hn::Gt(hn::SaturatedSub(here, lowest_flanks), hn::Set(d, ridge_rise)));
}

// Whether a pixel has ink within two pixels on opposite sides, and over two thirds of the weaker's strength.
HWY_INLINE hn::Mask<Bytes> bridges(hn::Vec<Bytes> here, const std::uint8_t* plain, int stride) {
  const Bytes d;
  const auto none = hn::Zero(d);
  const auto towards = [&](int step) HWY_ATTR { return hn::Max(hn::LoadU(d, plain + step), hn::LoadU(d, plain + 2 * step)); };
  const auto reach = hn::SaturatedAdd(here, hn::AverageRound(here, none));
  auto is_bridge = hn::Gt(hn::LoadU(d, plain), none);
  for (const int step : {1, stride, stride - 1, stride + 1}) {
    const auto weaker = hn::Min(towards(step), towards(-step));
    is_bridge = hn::Or(is_bridge, hn::And(hn::Gt(weaker, none), hn::Gt(reach, weaker)));
  }
  return is_bridge;
}

// Gives `work` the offset, the strengths and the floors of each vector of pixels within the margin.
template <class Work>
HWY_INLINE void scan(const GreyImage& strength, const GreyImage& floor_rows, int cell_px, Work work) {
  const Bytes d;
  const int lanes = hn::Lanes(d);
  const int width = strength.width;
  for (int y = Ink::margin_px; y < strength.height - Ink::margin_px; ++y) {
    const std::uint8_t* levels = strength.view().row(y);
    const std::uint8_t* floors = floor_rows.view().row(std::min(y / cell_px, floor_rows.height - 1));
    for (int next = Ink::margin_px; next < width - Ink::margin_px; next += lanes) {
      const int x = std::min(next, width - Ink::margin_px - lanes);
      work(y * width + x, hn::LoadU(d, levels + x), hn::LoadU(d, floors + x));
    }
  }
}

// With one value a pixel along each row of cells.
GreyImage widened(const GreyImage& cells, int cell_px) {
  constexpr int widest_cell_px = 8;
  GreyImage rows;
  rows.resize(cells.width * cell_px + widest_cell_px, cells.height);
  for (int y = 0; y < cells.height; ++y) {
    const std::uint8_t* from = cells.view().row(y);
    std::uint8_t* to = rows.row(y);
    for (int cell = 0, count = cells.width; cell <= count; ++cell) {
      std::memset(to + cell * cell_px, from[std::min(cell, count - 1)], widest_cell_px);
    }
  }
  return rows;
}

void mask_ink_lanes(const GreyImage& floors, int cell_px, Ink& ink) {
  const Bytes d;
  const GreyImage floor_rows = widened(floors, cell_px);
  const int width = ink.strength.width;
  const std::uint8_t* strength = ink.strength.pixels.data();
  std::uint8_t* plain = ink.plain.pixels.data();
  std::uint8_t* mask = ink.mask.pixels.data();
  scan(ink.strength, floor_rows, cell_px, [=](int at, auto here, auto floor) HWY_ATTR {
    if (const auto is_above = hn::Gt(here, floor); !hn::AllFalse(d, is_above)) {
      hn::StoreU(hn::IfThenElseZero(hn::And(is_above, stands_out(strength + at, width)), here), d, plain + at);
    }
  });
  scan(ink.strength, floor_rows, cell_px, [=](int at, auto here, auto floor) HWY_ATTR {
    const auto half = hn::AverageRound(floor, hn::Zero(d));
    if (const auto is_near = hn::Gt(here, hn::AverageRound(floor, half)); !hn::AllFalse(d, is_near)) {
      hn::StoreU(hn::VecFromMask(d, hn::And(is_near, bridges(here, plain + at, width))), d, mask + at);
    }
  });
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {

HWY_EXPORT(even_out_lanes);
HWY_EXPORT(mask_ink_lanes);

void sketch::even_out(ColourView frame, const Cells& bare, std::span<const CellRun> rows, Ink& ink) {
  ink.evened.resize(frame.width, frame.height);
  clear(ink.strength, frame.width, frame.height);
  HWY_DYNAMIC_DISPATCH(even_out_lanes)(frame, bare, rows, ink);
}

void sketch::mask_ink(const GreyImage& floors, int cell_px, Ink& ink) {
  clear(ink.plain, ink.strength.width, ink.strength.height);
  clear(ink.mask, ink.strength.width, ink.strength.height);
  HWY_DYNAMIC_DISPATCH(mask_ink_lanes)(floors, cell_px, ink);
}

}  // namespace feltwork::vision
#endif
