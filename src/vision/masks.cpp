#include "vision/masks.h"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace feltwork::vision {
namespace {

constexpr int least_trace_cells = 6;  // less is noise, and must not be joined to its neighbours
constexpr int least_region_cells = 24;
constexpr int crack_cells = 2;       // half of the widest that is closed
constexpr int frames_per_hole = 60;  // a larger hole is the table, seen between two arms

std::vector<CellRun> runs_of(GreyView mask, std::uint8_t value) {
  std::vector<CellRun> runs;
  for (int y = 0; y < mask.height; ++y) {
    const std::uint8_t* row = mask.row(y);
    const auto next = [&](int from, int wanted) {
      const void* found = std::memchr(row + from, wanted, mask.width - from);
      return found == nullptr ? mask.width : static_cast<int>(static_cast<const std::uint8_t*>(found) - row);
    };
    for (int begin = next(0, value); begin < mask.width; begin = next(runs.back().end, value)) {
      runs.push_back({y, begin, next(begin, masked - value)});
    }
  }
  return runs;
}

// For each run, an earlier one of its region, or itself if it is the first.
std::vector<int> link_runs(const std::vector<CellRun>& runs, Touch touch) {
  const int reach = touch == Touch::corners ? 1 : 0;
  std::vector<int> parents(runs.size());
  std::iota(parents.begin(), parents.end(), 0);
  const auto first_of = [&](int run) {
    while (parents[run] != run) {
      parents[run] = parents[parents[run]];
      run = parents[run];
    }
    return run;
  };
  int above = 0;
  for (int index = 0; index < std::ssize(runs); ++index) {
    const CellRun& run = runs[index];
    while (runs[above].y < run.y - 1 || (runs[above].y < run.y && runs[above].end + reach <= run.begin)) {
      ++above;
    }
    for (int other = above; runs[other].y < run.y && runs[other].begin < run.end + reach; ++other) {
      const int mine = first_of(index);
      const int theirs = first_of(other);
      parents[std::max(mine, theirs)] = std::min(mine, theirs);
    }
  }
  return parents;
}

struct Lighter {
  std::uint8_t operator()(std::uint8_t a, std::uint8_t b) const { return std::max(a, b); }
};

struct Darker {
  std::uint8_t operator()(std::uint8_t a, std::uint8_t b) const { return std::min(a, b); }
};

template <class Join>
void join_three(const std::uint8_t* a, const std::uint8_t* b, const std::uint8_t* c, int count,
                std::uint8_t* __restrict result) {
  for (int x = 0; x < count; ++x) {
    result[x] = Join{}(Join{}(a[x], b[x]), c[x]);
  }
}

// Joins each cell with its eight neighbours, so many times.
template <class Join>
void spread(GreyImage& mask, int times) {
  const int width = mask.width;
  GreyImage wide;
  wide.resize(width, mask.height);
  for (int time = 0; time < times; ++time) {
    for (int y = 0; y < mask.height; ++y) {
      const std::uint8_t* row = mask.row(y);
      join_three<Join>(row, row + 1, row + 2, width - 2, wide.row(y) + 1);
      wide.row(y)[0] = Join{}(row[0], row[1]);
      wide.row(y)[width - 1] = Join{}(row[width - 2], row[width - 1]);
    }
    for (int y = 0; y < mask.height; ++y) {
      join_three<Join>(wide.row(std::max(y - 1, 0)), wide.row(y), wide.row(std::min(y + 1, mask.height - 1)),
                       width, mask.row(y));
    }
  }
}

void drop_regions_under(GreyImage& mask, int cells) {
  for (const CellRegion& region : regions_of(mask)) {
    if (region.area < cells) {
      paint(mask, region, 0);
    }
  }
}

}  // namespace

std::vector<CellRegion> regions_of(const GreyImage& mask, std::uint8_t value, Touch touch) {
  const std::vector<CellRun> runs = runs_of(mask.view(), value);
  const std::vector<int> parents = link_runs(runs, touch);
  std::vector<int> numbers(runs.size());
  std::vector<CellRegion> regions;
  for (int index = 0; index < std::ssize(runs); ++index) {
    if (parents[index] == index) {
      numbers[index] = static_cast<int>(regions.size());
      regions.emplace_back();
    }
    numbers[index] = numbers[parents[index]];
    const CellRun& run = runs[index];
    CellRegion& region = regions[numbers[index]];
    region.runs.push_back(run);
    region.area += run.end - run.begin;
    region.touches_edge |= run.y == 0 || run.y == mask.height - 1 || run.begin == 0 || run.end == mask.width;
  }
  return regions;
}

void paint(GreyImage& mask, const CellRegion& region, std::uint8_t value) {
  for (const auto [y, begin, end] : region.runs) {
    std::fill(mask.row(y) + begin, mask.row(y) + end, value);
  }
}

Box box_of(const CellRegion& region) {
  int left = region.runs.front().begin;
  int right = left;
  for (const CellRun& run : region.runs) {
    left = std::min(left, run.begin);
    right = std::max(right, run.end);
  }
  return {{left - 0.5, region.runs.front().y - 0.5}, {right - 0.5, region.runs.back().y + 0.5}};
}

void clear(GreyImage& mask, int width, int height) {
  mask.resize(width, height);
  std::ranges::fill(mask.pixels, 0);
}

std::int64_t sum_over(const GreyImage& picture, const CellRegion& region) {
  std::int64_t sum = 0;
  for (const auto [y, begin, end] : region.runs) {
    sum += std::accumulate(picture.view().row(y) + begin, picture.view().row(y) + end, 0);
  }
  return sum;
}

int count_masked(const GreyImage& mask, const CellRegion& region) {
  return static_cast<int>(sum_over(mask, region) / masked);
}

void grow(GreyImage& mask, int cells) {
  spread<Lighter>(mask, cells);
}

void shrink(GreyImage& mask, int cells) {
  spread<Darker>(mask, cells);
}

void clean(GreyImage& mask) {
  drop_regions_under(mask, least_trace_cells);
  grow(mask, crack_cells);
  for (const CellRegion& hole : regions_of(mask, 0)) {
    if (!hole.touches_edge && hole.area * frames_per_hole < std::ssize(mask.pixels)) {
      paint(mask, hole);
    }
  }
  shrink(mask, crack_cells + 1);
  grow(mask, 1);
  drop_regions_under(mask, least_region_cells);
}

}  // namespace feltwork::vision
