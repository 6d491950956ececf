#include "vision/sketch/ink.h"

#include <bit>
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

void mask_ink_lanes(const GreyImage& floors, int cell_px, Ink& ink) {
  const Bytes d;
  const int lanes = hn::Lanes(d);
  const int width = ink.mask.width;
  const int shift = std::countr_zero(static_cast<unsigned>(cell_px));
  std::vector<std::uint8_t> floor_row(width + 2 * cell_px);
  for (int y = Ink::margin_px; y < ink.mask.height - Ink::margin_px; ++y) {
    if (y == Ink::margin_px || y % cell_px == 0) {
      const std::uint8_t* cells = floors.view().row(std::min(y >> shift, floors.height - 1));
      for (int cell = 0; cell <= floors.width; ++cell) {
        std::memset(&floor_row[cell << shift], cells[std::min(cell, floors.width - 1)],
                    sizeof(std::uint64_t));
      }
    }
    const std::uint8_t* strength = ink.strength.row(y);
    std::uint8_t* mask = ink.mask.row(y);
    for (int next = Ink::margin_px; next < width - Ink::margin_px; next += lanes) {
      const int x = std::min(next, width - Ink::margin_px - lanes);
      const auto is_above = hn::Gt(hn::LoadU(d, strength + x), hn::LoadU(d, &floor_row[x]));
      if (!hn::AllFalse(d, is_above)) {
        hn::StoreU(hn::VecFromMask(d, hn::And(is_above, stands_out(strength + x, width))), d, mask + x);
      }
    }
  }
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
  clear(ink.mask, ink.strength.width, ink.strength.height);
  HWY_DYNAMIC_DISPATCH(mask_ink_lanes)(floors, cell_px, ink);
}

}  // namespace feltwork::vision
#endif
