#include "vision/targets/refusal.h"

#include <algorithm>
#include <array>

namespace feltwork::vision {
namespace {

constexpr int min_picture_side_px = 64;
constexpr int max_picture_side_px = 8192;
constexpr std::int64_t max_picture_pixels = 32'000'000;

constexpr std::array<std::string_view, 7> sentences{
    "the pixels do not make a picture of that size",
    "the picture is too small: each side needs 64 pixels",
    "the picture is too large: the limit is 32 megapixels, and 8192 pixels a side",
    "the picture is blank, or has too little detail to be found again",
    "the corners must lie in the photo and run clockwise around the picture",
    "the width must be positive, and the ignored part must lie within the picture and leave some of it",
    "there are too many targets",
};

}  // namespace

std::string_view sentence_for(Refusal refusal) {
  return sentences[static_cast<int>(refusal) - 1];
}

std::optional<Refusal> refusal_of_size(std::int64_t width, std::int64_t height) {
  if (std::min(width, height) < min_picture_side_px) {
    return Refusal::tiny;
  }
  if (std::max(width, height) > max_picture_side_px || width * height > max_picture_pixels) {
    return Refusal::huge;
  }
  return std::nullopt;
}

}  // namespace feltwork::vision
