// Works on 64 pixels at a time. It is compiled for each Highway target to get the bit-counting instructions.
#include "vision/markers/blobs.h"

#include <algorithm>
#include <bit>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/markers/blobs.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

using Word = std::uint64_t;
using Changes = BlobMemory::Changes;
using Region = BlobMemory::Region;

constexpr int word_bits = BitImage::word_bits;

template <class T>
void grow_to(std::vector<T>& values, std::size_t size) {
  if (values.size() < size) {
    values.resize(size + size / 2);
  }
}

// Appends a row's edges in fours, past the true end if need be: that spares most unpredictable branches.
HWY_INLINE int list_edges(const Word* row, std::span<Changes> changes, std::int16_t* edges, int count) {
  constexpr int batch = 4;
  Word carry = 0;
  for (int word = 0; word < std::ssize(changes); ++word) {
    Word bits = row[word] ^ (row[word] << 1 | carry);
    carry = row[word] >> (word_bits - 1);
    changes[word] = {bits, count};
    std::int16_t* next = edges + count;
    count += std::popcount(bits);
    do {
#pragma GCC unroll 4
      for (int slot = 0; slot < batch; ++slot) {
        *next++ = static_cast<std::int16_t>(word * word_bits + std::countr_zero(bits));
        bits &= bits - 1;
      }
    } while (bits != 0);
  }
  return count;
}

// The number of edges to the left of a column.
HWY_INLINE int edges_before(const Changes* row, unsigned column) {
  const Changes& word = row[column / word_bits];
  return word.edges_before + std::popcount(word.bits & ((Word{1} << column % word_bits) - 1));
}

// The number of edges up to and including a column.
HWY_INLINE int edges_through(const Changes* row, unsigned column) {
  const Changes& word = row[column / word_bits];
  return word.edges_before + std::popcount(word.bits << (word_bits - 1 - column % word_bits));
}

HWY_INLINE std::int32_t root_of(Region* regions, std::int32_t label) {
  while (regions[label].parent != label) {
    regions[label].parent = regions[regions[label].parent].parent;
    label = regions[label].parent;
  }
  return label;
}

// Counting edges tells which runs of the row above a run touches, without a search. It takes the region of
// the first, or else a new one. Returns the number of regions so far.
HWY_INLINE int label_row(int y, const Changes* above, int region_count, BlobMemory& memory) {
  const std::int16_t* edges = memory.edges.data();
  std::int32_t* labels = memory.labels.data();
  Region* regions = memory.regions.data();
  for (int run = memory.first_run[y], last = memory.first_run[y + 1]; run < last; ++run) {
    const int begin = edges[2 * run];
    const int end = edges[2 * run + 1];
    const int first_touched = edges_before(above, begin) >> 1;
    const int after_touched = (edges_through(above, end) + 1) >> 1;
    const int is_new = first_touched == after_touched;
    const std::int32_t label = labels[first_touched] + is_new * (region_count - labels[first_touched]);
    regions[region_count] = {region_count, 0, 0, static_cast<std::int16_t>(y), 0};
    region_count += is_new;
    labels[run] = label;
    regions[label].area_px += end - begin;
    regions[label].bottom = static_cast<std::int16_t>(y);
    for (int touched = first_touched + 1; touched < after_touched; ++touched) {
      const std::int32_t one = root_of(regions, label);
      const std::int32_t other = root_of(regions, labels[touched]);
      regions[std::max(one, other)].parent = std::min(one, other);
    }
  }
  return region_count;
}

std::span<Region> label_runs(const BitImage& bits, BlobMemory& memory) {
  const int most_edges_in_row = (bits.words_per_row + 1) * word_bits;
  memory.first_run.assign(bits.height + 1, 0);
  for (std::vector<Changes>& row : memory.changes) {
    row.assign(bits.words_per_row, {});
  }
  int edge_count = 0;
  int region_count = 0;
  for (int y = 0; y < bits.height; ++y) {
    grow_to(memory.edges, edge_count + most_edges_in_row);
    grow_to(memory.labels, (edge_count + most_edges_in_row) / 2);
    grow_to(memory.regions, region_count + most_edges_in_row / 2);
    edge_count = list_edges(bits.row(y), memory.changes[y % 2], memory.edges.data(), edge_count);
    memory.first_run[y + 1] = edge_count / 2;
    region_count = label_row(y, memory.changes[(y + 1) % 2].data(), region_count, memory);
  }
  return {memory.regions.data(), static_cast<std::size_t>(region_count)};
}

// Adds each region to its parent, and leaves it with no area. Parents come first, so one pass back is enough.
void merge_regions(std::span<Region> regions) {
  for (auto region = regions.rbegin(); region != regions.rend(); ++region) {
    Region& parent = regions[region->parent];
    const std::int32_t area_px = std::exchange(region->area_px, 0);
    parent.area_px += area_px;
    parent.bottom = std::max(parent.bottom, region->bottom);
  }
}

// Gives each large region its rows in `extents`. The small ones all share the first rows, which nobody reads.
void choose_blobs(int height, std::span<Region> regions, BlobMemory& memory) {
  const auto rows_wanted = [](const Region& region) {
    const int rows = region.bottom - region.top + 1;
    return rows * int{rows >= Blob::min_height_px} * int{region.area_px >= Blob::min_area_px};
  };
  int total = height;
  for (const Region& region : regions) {
    total += rows_wanted(region);
  }
  grow_to(memory.extents, total + Blob::spare_rows);
  memory.blobs.clear();
  int used = height;
  for (Region& region : regions) {
    region.first_extent = regions[region.parent].first_extent;
    if (const int rows = rows_wanted(region); rows > 0) {
      memory.blobs.push_back({region.top, region.area_px, std::span(memory.extents).subspan(used, rows)});
      region.first_extent = used - region.top;
      used += rows;
    }
  }
}

void outline_blobs(const BitImage& bits, BlobMemory& memory) {
  const std::span<Region> regions = label_runs(bits, memory);
  merge_regions(regions);
  choose_blobs(bits.height, regions, memory);
  const auto extent_of = [&](int run, int y) HWY_ATTR -> Extent& {
    return memory.extents[regions[memory.labels[run]].first_extent + y];
  };
  // Going through a row both ways leaves each region's outermost edges written last.
  for (int y = 0; y < bits.height; ++y) {
    const int first = memory.first_run[y];
    for (int rightward = first, leftward = memory.first_run[y + 1] - 1; leftward >= first;
         ++rightward, --leftward) {
      extent_of(rightward, y).end = memory.edges[2 * rightward + 1];
      extent_of(leftward, y).begin = memory.edges[2 * leftward];
    }
  }
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {

HWY_EXPORT(outline_blobs);

std::span<const Blob> find_blobs(const BitImage& bits, BlobMemory& memory) {
  HWY_DYNAMIC_DISPATCH(outline_blobs)(bits, memory);
  return memory.blobs;
}

}  // namespace feltwork::vision
#endif
