// The detector's second stage: connected dark regions, each reduced to its outline.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "vision/markers/threshold.h"

namespace feltwork::vision {

// The first dark column of a row, and the column after its last.
struct Extent {
  std::int16_t begin;
  std::int16_t end;
};

struct Blob {
  static constexpr int min_height_px = 6;
  static constexpr int min_area_px = 24;
  static constexpr int spare_rows = 8;  // may be read after the last, so that vectors need no tail

  int top = 0;
  int area_px = 0;               // dark pixels only
  std::span<const Extent> rows;  // from `top` down; borrowed from the BlobMemory
};

// The working memory of `find_blobs`, kept between frames so that it allocates nothing.
struct BlobMemory {
  struct Region {
    std::int32_t parent;  // an earlier region that this one has met, or itself
    std::int32_t area_px;
    std::int32_t first_extent;  // where row 0 would lie in `extents`
    std::int16_t top;
    std::int16_t bottom;
  };

  // For one word of a row: the pixels that differ from their left neighbours, and how many edges precede
  // them.
  struct Changes {
    std::uint64_t bits;
    std::int32_t edges_before;
  };

  std::array<std::vector<Changes>, 2> changes;  // of even and odd rows
  std::vector<std::int16_t> edges;              // the columns at which runs begin and end, row after row
  std::vector<std::int32_t> first_run;          // for each row, and one more
  std::vector<std::int32_t> labels;             // each run's region
  std::vector<Region> regions;
  std::vector<Extent> extents;
  std::vector<Blob> blobs;
};

// The 8-connected regions that are large enough to be a marker's border. Valid until the next call.
std::span<const Blob> find_blobs(const BitImage& bits, BlobMemory& memory);

}  // namespace feltwork::vision
