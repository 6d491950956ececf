// Many dot products with one vector, which is where matching pictures spends its time.
#pragma once

#include <span>

namespace feltwork::vision::taught {

constexpr int dot_step = 64;

// `rows` holds a row for each result, each as long as `vector`, whose length is a multiple of `dot_step`.
void dots(const float* rows, std::span<const float> vector, std::span<float> results);

inline float dot_product(const float* row, std::span<const float> vector) {
  float result = 0;
  dots(row, vector, {&result, 1});
  return result;
}

}  // namespace feltwork::vision::taught
