// The detector's stages against plain, slow twins.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <bit>
#include <set>
#include <utility>

#include "tests/vision/scene.h"
#include "vision/luma.h"

namespace {

using namespace feltwork::scenes;
using namespace feltwork::vision;

// Area, top row, and each row's extent.
using Shape = std::tuple<int, int, std::vector<std::pair<int, int>>>;

// Clears the region at a pixel, and returns its shape.
Shape flood(GreyImage& dark, int first_x, int top) {
  int area = 0;
  std::vector<std::pair<int, int>> rows;
  std::vector<std::pair<int, int>> waiting{{first_x, top}};
  while (!waiting.empty()) {
    const auto [x, y] = waiting.back();
    waiting.pop_back();
    if (x < 0 || y < 0 || x >= dark.width || y >= dark.height || std::exchange(dark.row(y)[x], 0) == 0) {
      continue;
    }
    ++area;
    rows.resize(std::max<int>(rows.size(), y - top + 1), {x, x});
    rows[y - top] = {std::min(rows[y - top].first, x), std::max(rows[y - top].second, x + 1)};
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
      waiting.emplace_back(x + neighbour % 3 - 1, y + neighbour / 3 - 1);
    }
  }
  return {area, top, rows};
}

RC_GTEST_PROP(Blobs, AreTheLargeRegionsThatAFloodFillFinds, (unsigned seed)) {
  Generator generator(seed);
  GreyImage dark = plain_image(*rc::gen::element(30, 63, 64, 65, 150), 30, 0);
  const int words = dark.width / BitImage::word_bits + 1;
  BitImage bits{words, dark.height,
                std::vector<std::uint64_t>(static_cast<std::size_t>(words) * dark.height)};
  for (int pixel = 0; pixel < std::ssize(dark.pixels); ++pixel) {
    const int x = pixel % dark.width;
    dark.pixels[pixel] = uniform(generator, 0, 1) < 0.4;
    bits.row(pixel / dark.width)[x / 64] |= std::uint64_t{dark.pixels[pixel]} << x % 64;
  }
  std::multiset<Shape> expected;
  for (int pixel = 0; pixel < std::ssize(dark.pixels); ++pixel) {
    const Shape shape = flood(dark, pixel % dark.width, pixel / dark.width);
    if (std::get<0>(shape) >= Blob::min_area_px && std::ssize(std::get<2>(shape)) >= Blob::min_height_px) {
      expected.insert(shape);
    }
  }
  BlobMemory memory;
  std::multiset<Shape> found;
  for (const Blob& blob : find_blobs(bits, memory)) {
    Shape shape{blob.area_px, blob.top, {}};
    for (const Extent row : blob.rows) {
      std::get<2>(shape).emplace_back(row.begin, row.end);
    }
    found.insert(shape);
  }
  RC_ASSERT(found == expected);
}

RC_GTEST_PROP(Codebook, CorrectsAnyTwoCellsOfTag36h11, ()) {
  static const Codebook book(tag36h11(), false);
  const int id = *rc::gen::inRange<int>(0, tag36h11().codes.size());
  const Code wrong = Code{1} << *rc::gen::inRange(0, 36) | Code{1} << *rc::gen::inRange(0, 36);
  const auto match = book.nearest(tag36h11().codes[id] ^ wrong);
  RC_ASSERT(match.has_value());
  RC_ASSERT(match->id == id);
  RC_ASSERT(match->wrong_cells == std::popcount(wrong));
}

TEST(Codebook, KnowsEveryCodeOfEveryFamilyUpright) {
  for (const Family& family : families()) {
    const Codebook book(family, false);
    for (int id = 0; id < std::ssize(family.codes); ++id) {
      const CodeMatch match = book.nearest(family.codes[id]).value_or(CodeMatch{-1});
      ASSERT_EQ(std::pair(match.id, match.turns), std::pair(id, 0)) << family.name;
    }
  }
}

TEST(Codebook, CorrectsNothingWhereCodesAreDense) {
  EXPECT_EQ(Codebook(*find_family("aruco_4x4_50"), false).max_wrong_cells(), 0);
  EXPECT_EQ(Codebook(*find_family("aruco_5x5_50"), false).max_wrong_cells(), 0);
  EXPECT_EQ(Codebook(*find_family("aruco_6x6_1000"), false).max_wrong_cells(), 2);
}

RC_GTEST_PROP(Luma, WeighsTheColoursOfEveryPixel, (unsigned seed)) {
  GreyImage grey = plain_image(*rc::gen::inRange(1, 80), 2, 0);
  const int stride = 4 * grey.width + *rc::gen::inRange(0, 9);
  std::vector<std::uint8_t> rgba(stride + 4 * grey.width);
  std::ranges::generate(rgba, Generator(seed));
  luma_from_rgba(rgba.data(), stride, grey);
  for (int pixel = 0; pixel < std::ssize(grey.pixels); ++pixel) {
    const std::uint8_t* colour = &rgba[pixel / grey.width * stride + pixel % grey.width * 4];
    RC_ASSERT(std::abs(grey.pixels[pixel] - (0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2])) <
              1.6);
  }
}

}  // namespace
