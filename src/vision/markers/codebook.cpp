#include "vision/markers/codebook.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace feltwork::vision {
namespace {

constexpr int turns_per_code = 4;
constexpr int max_piece_bits = 12;
constexpr double max_chance_of_random_match = 5e-5;

int affordable_wrong_cells(const Family& family) {
  const double chance_of_exact_match = std::ldexp(turns_per_code * family.codes.size(), -family.bits());
  double ways = 1;
  double patterns = 1;
  for (int wrong = 0;; ++wrong) {
    ways = ways * (family.bits() - wrong) / (wrong + 1);
    patterns += ways;
    if (patterns * chance_of_exact_match > max_chance_of_random_match) {
      return wrong;
    }
  }
}

// The code transposed and then, if `flip`, mirrored left to right: together a quarter turn clockwise.
Code transposed(const Family& family, Code code, bool flip) {
  Code result = 0;
  for (int row = 1; row <= family.code_cells; ++row) {
    for (int column = 1; column <= family.code_cells; ++column) {
      const int old_row = flip ? family.code_cells + 1 - column : column;
      const int old_column = row;
      result = (result << 1) | Code{family.is_white(code, old_column, old_row)};
    }
  }
  return result;
}

}  // namespace

Codebook::Codebook(const Family& family, bool mirrored)
    : max_wrong_cells_(affordable_wrong_cells(family)),
      piece_bits_(std::min(max_piece_bits, family.bits() / (max_wrong_cells_ + 1))) {
  for (const Code upright : family.codes) {
    codes_.push_back(mirrored ? transposed(family, upright, false) : upright);
    for (int turn = 1; turn < turns_per_code; ++turn) {
      codes_.push_back(transposed(family, codes_.back(), true));
    }
  }
  const int pieces = max_wrong_cells_ + 1;
  bucket_starts_.resize((pieces << piece_bits_) + 1);
  for (const Code code : codes_) {
    for (int piece = 0; piece < pieces; ++piece) {
      ++bucket_starts_[bucket(code, piece)];
    }
  }
  std::partial_sum(bucket_starts_.begin(), bucket_starts_.end(), bucket_starts_.begin());
  listed_.resize(bucket_starts_.back());
  for (std::size_t index = 0; index < codes_.size(); ++index) {
    for (int piece = 0; piece < pieces; ++piece) {
      listed_[--bucket_starts_[bucket(codes_[index], piece)]] = static_cast<std::uint16_t>(index);
    }
  }
}

std::size_t Codebook::bucket(Code code, int piece) const {
  const Code value = (code >> (piece * piece_bits_)) & ((Code{1} << piece_bits_) - 1);
  return (static_cast<std::size_t>(piece) << piece_bits_) + value;
}

std::optional<CodeMatch> Codebook::nearest(Code read) const {
  std::optional<CodeMatch> best;
  for (int piece = 0; piece <= max_wrong_cells_; ++piece) {
    const std::size_t where = bucket(read, piece);
    for (int place = bucket_starts_[where]; place < bucket_starts_[where + 1]; ++place) {
      const int index = listed_[place];
      const int wrong = std::popcount(read ^ codes_[index]);
      if (wrong <= (best ? best->wrong_cells - 1 : max_wrong_cells_)) {
        best = CodeMatch{index / turns_per_code, index % turns_per_code, wrong};
      }
    }
  }
  return best;
}

}  // namespace feltwork::vision
