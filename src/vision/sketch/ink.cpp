#include "vision/sketch/ink.h"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/sketch/ink.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using sketch::Cells;
using sketch::Ink;

constexpr std::uint8_t ridge_rise = 20;

// A pixel is worked on as two pairs of 16 bits: red and blue, and green and nothing.
using Pixels = hn::CappedTag<std::uint32_t, 8>;
using Pairs = hn::Repartition<std::uint16_t, Pixels>;

constexpr int spare_bits = 2;  // of a level's fraction, which a gain keeps
constexpr int whole_share = 1 << 16;

// What brings the paper to 255, in 1024ths.
constexpr auto gain_for = [] {
  std::array<std::uint32_t, 256> gains{};
  for (int level = 0; level < std::ssize(gains); ++level) {
    gains[level] = (UINT8_MAX << (8 + spare_bits)) / std::max(level, 1 << spare_bits);
  }
  return gains;
}();

// The gains along the middle of one row of cells, from half a cell before the first pixel.
struct Gains {
  std::vector<std::uint32_t> red_blue;
  std::vector<std::uint32_t> green;
};

void assign(Gains& gains, const Cells& bare, int cell_row) {
  const Pixels d;
  const Pairs pairs;
  const int side = bare.side_px;
  const int last = bare.width() - 1;
  gains.red_blue.resize((last + 5) * std::size_t{1} * side);
  gains.green.resize(gains.red_blue.size());
  const auto row_of = [&](int channel) {
    return bare.planes[channel].view().row(std::clamp(cell_row, 0, bare.height() - 1));
  };
  const std::array levels{row_of(0), row_of(1), row_of(2)};
  // Lanes beyond a cell hold nothing of use, and the next cell's overwrite them.
  const auto spread = [&](std::uint32_t* row, auto gain_at) HWY_ATTR {
    for (int x = 0; x < side; x += hn::Lanes(d)) {
      const auto shares =
          hn::Mul(hn::Add(hn::Iota(d, 2 * x + 1), hn::Iota(d, 0)), hn::Set(d, whole_share / 2 / side));
      const auto share = hn::BitCast(pairs, hn::Or(shares, hn::ShiftLeft<16>(shares)));
      auto left = hn::BitCast(pairs, hn::Set(d, gain_at(0)));
      for (int cell = 0; cell <= last + 2; ++cell) {
        const auto right = hn::BitCast(pairs, hn::Set(d, gain_at(std::min(cell, last))));
        hn::StoreU(hn::BitCast(d, hn::Add(hn::MulHigh(left, hn::Not(share)), hn::MulHigh(right, share))), d,
                   row + cell * side + x);
        left = right;
      }
    }
  };
  spread(gains.red_blue.data(),
         [=](int cell) { return gain_for[levels[0][cell]] | gain_for[levels[2][cell]] << 16; });
  spread(gains.green.data(), [=](int cell) { return gain_for[levels[1][cell]]; });
}

HWY_INLINE void even_row(ColourView frame, const CellRun& run, const Gains& upper, const Gains& lower,
                         int side, Ink& ink) {
  const Pixels d;
  const Pairs pairs;
  const hn::RebindToSigned<Pixels> signed_pixels;
  const hn::Rebind<std::uint8_t, Pixels> bytes;
  const int lanes = hn::Lanes(d);
  const auto share = hn::Set(pairs, ((run.y + side / 2) % side * 2 + 1) * whole_share / 2 / side);
  const std::array rows{&upper.red_blue[side / 2], &lower.red_blue[side / 2], &upper.green[side / 2],
                        &lower.green[side / 2]};
  const auto* pixels = reinterpret_cast<const std::uint32_t*>(frame.row(run.y));
  auto* evened = reinterpret_cast<std::uint32_t*>(ink.evened.row(run.y));
  std::uint8_t* strength = ink.strength.row(run.y);
  for (int next = run.begin, end = run.end; next < end; next += lanes) {
    const int x = std::min(next, frame.width - lanes);
    const auto load = [&](const std::uint32_t* row)
                          HWY_ATTR { return hn::BitCast(pairs, hn::LoadU(d, row + x)); };
    const auto even = [&](auto in_high_bytes, int first_row) HWY_ATTR {
      const auto gain = hn::Add(hn::MulHigh(load(rows[first_row]), hn::Not(share)),
                                hn::MulHigh(load(rows[first_row + 1]), share));
      const auto level =
          hn::ShiftRight<spare_bits>(hn::SaturatedAdd(hn::MulHigh(in_high_bytes, gain), hn::Set(pairs, 3)));
      return hn::Min(level, hn::Set(pairs, UINT8_MAX));
    };
    const auto red_blue = even(hn::ShiftLeft<8>(load(pixels)), 0);
    const auto green = even(hn::And(load(pixels), hn::Set(pairs, UINT8_MAX << 8)), 2);
    const auto blue = hn::BitCast(pairs, hn::ShiftRight<16>(hn::BitCast(d, red_blue)));
    const auto darkest = hn::BitCast(signed_pixels, hn::Min(hn::Min(red_blue, green), blue));
    hn::StoreU(hn::BitCast(d, hn::Or(red_blue, hn::ShiftLeft<8>(green))), d, evened + x);
    hn::StoreU(hn::Not(hn::DemoteTo(bytes, darkest)), bytes, strength + x);
  }
  std::fill(strength, strength + run.begin, 0);
  std::fill(strength + run.end, strength + frame.width, 0);
}

void even_out_lanes(ColourView frame, const Cells& bare, std::span<const CellRun> rows, Ink& ink) {
  const int side = bare.side_px;
  Gains upper;
  Gains lower;
  int lower_row = -2;
  for (const CellRun& run : rows) {
    if (const int wanted = (run.y + side / 2) / side; wanted != lower_row) {
      if (wanted != lower_row + 1) {
        assign(lower, bare, wanted - 1);
      }
      std::swap(upper, lower);
      assign(lower, bare, wanted);
      lower_row = wanted;
    }
    even_row(frame, run, upper, lower, side, ink);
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
  const auto towards = [&](int step) HWY_ATTR {
    return hn::Max(hn::LoadU(d, plain + step), hn::LoadU(d, plain + 2 * step));
  };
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
      hn::StoreU(hn::IfThenElseZero(hn::And(is_above, stands_out(strength + at, width)), here), d,
                 plain + at);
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
