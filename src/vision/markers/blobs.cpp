// Works on 64 pixels at a time. It is compiled for each Highway target to get the bit-counting instructions.
#include "vision/markers/blobs.h"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/markers/blobs.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

using Word = std::uint64_t;
constexpr int word_bits = BitImage::word_bits;
constexpr int min_height_px = 6;
constexpr int min_area_px = 24;
constexpr std::int32_t unwanted = INT32_MIN;

template <class T>
void grow_to(std::vector<T>& values, std::size_t size) {
  if (values.size() < size) {
    values.resize(size + size / 2);
  }
}

// Each pixel's left neighbour.
HWY_INLINE Word shifted(Word word, Word previous) {
  return (word << 1) | (previous >> (word_bits - 1));
}

// Appends a row's edges in fours, past the true end if need be: that spares most unpredictable branches.
HWY_INLINE int list_edges(const Word* row, int words, std::int16_t* edges, int count) {
  constexpr int batch = 4;
  Word previous = 0;
  for (int word = 0; word < words; ++word) {
    Word changes = row[word] ^ shifted(row[word], previous);
    previous = row[word];
    std::int16_t* next = edges + count;
    count += std::popcount(changes);
    do {
#pragma GCC unroll 4
      for (int slot = 0; slot < batch; ++slot) {
        *next++ = static_cast<std::int16_t>(word * word_bits + std::countr_zero(changes));
        changes &= changes - 1;
      }
    } while (changes != 0);
  }
  return count;
}

HWY_INLINE std::int32_t root_of(std::int32_t* parents, std::int32_t run) {
  while (parents[run] != run) {
    parents[run] = parents[parents[run]];
    run = parents[run];
  }
  return run;
}

// Steps through the runs of two rows together, always leaving the one that ends first.
HWY_INLINE void join_rows(const std::int16_t* edges, std::int32_t* parents, int above, int run, int end) {
  const int above_end = run;
  for (int fresh = run; fresh < end; ++fresh) {
    parents[fresh] = fresh;
  }
  while (above < above_end && run < end) {
    const int above_stop = edges[2 * above + 1];
    const int stop = edges[2 * run + 1];
    if (std::max(edges[2 * above], edges[2 * run]) < std::min(above_stop, stop)) {
      if (parents[run] == run) {
        parents[run] = parents[above];
      } else {
        const std::int32_t one = root_of(parents, above);
        const std::int32_t other = root_of(parents, run);
        parents[std::max(one, other)] = std::min(one, other);
      }
    }
    above += above_stop <= stop;
    run += stop <= above_stop;
  }
}

void link_runs(const BitImage& bits, BlobMemory& memory) {
  memory.first_run.assign(bits.height + 1, 0);
  int edge_count = 0;
  for (int y = 0; y < bits.height; ++y) {
    grow_to(memory.edges, edge_count + (bits.words_per_row + 1) * word_bits);
    grow_to(memory.parents, memory.edges.size() / 2);
    edge_count = list_edges(bits.row(y), bits.words_per_row, memory.edges.data(), edge_count);
    memory.first_run[y + 1] = edge_count / 2;
    join_rows(memory.edges.data(), memory.parents.data(), memory.first_run[std::max(y - 1, 0)],
              memory.first_run[y], memory.first_run[y + 1]);
  }
}

// Replaces each run's parent by the number of its region.
void measure_regions(int height, BlobMemory& memory) {
  memory.regions.clear();
  std::int32_t* parents = memory.parents.data();
  const std::int16_t* edges = memory.edges.data();
  for (int y = 0; y < height; ++y) {
    for (int run = memory.first_run[y], end = memory.first_run[y + 1]; run < end; ++run) {
      if (parents[run] == run) {
        parents[run] = static_cast<std::int32_t>(memory.regions.size());
        memory.regions.push_back({0, unwanted, static_cast<std::int16_t>(y), 0});
      } else {
        parents[run] = parents[parents[run]];
      }
      BlobMemory::Region& region = memory.regions[parents[run]];
      region.area_px += edges[2 * run + 1] - edges[2 * run];
      region.bottom = static_cast<std::int16_t>(y);
    }
  }
}

// Gives each large region its rows in `extents`. The small ones all share the first rows, which nobody reads.
void choose_blobs(int height, BlobMemory& memory) {
  int used = height;
  for (BlobMemory::Region& region : memory.regions) {
    const int rows = region.bottom - region.top + 1;
    const bool wanted = rows >= min_height_px && region.area_px >= min_area_px;
    region.first_extent = wanted ? used - region.top : unwanted;
    used += wanted ? rows : 0;
  }
  memory.extents.assign(used, {INT16_MAX, 0});
  memory.blobs.clear();
  for (BlobMemory::Region& region : memory.regions) {
    if (region.first_extent == unwanted) {
      region.first_extent = 0;
      continue;
    }
    const Extent* rows = memory.extents.data() + region.first_extent;
    memory.blobs.push_back({region.top, region.area_px, {rows + region.top, rows + region.bottom + 1}});
  }
}

void outline_blobs(const BitImage& bits, BlobMemory& memory) {
  link_runs(bits, memory);
  measure_regions(bits.height, memory);
  choose_blobs(bits.height, memory);
  const std::int16_t* edges = memory.edges.data();
  for (int y = 0; y < bits.height; ++y) {
    for (int run = memory.first_run[y], end = memory.first_run[y + 1]; run < end; ++run) {
      Extent& extent = memory.extents[memory.regions[memory.parents[run]].first_extent + y];
      extent.begin = std::min(extent.begin, edges[2 * run]);
      extent.end = edges[2 * run + 1];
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
