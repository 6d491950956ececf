// How well a picture will do as a target, and what would make it better.
#pragma once

#include <string_view>

#include "vision/targets/picture.h"

namespace feltwork::vision {

// The numbers are those of the bits in the WebAssembly interface.
enum class Advice { plain, repeating, one_corner, tiny, faint, narrow };

std::string_view key_of(Advice advice);
std::string_view sentence_for(Advice advice);

struct Rating {
  static constexpr int most_stars = 5;

  int stars = 0;
  std::vector<Advice> advice;
};

// None for a picture with next to nothing on it.
std::optional<Rating> rate(const Picture& picture);

}  // namespace feltwork::vision
