// Linear least squares in a few unknowns. It keeps Eigen's solvers, which compile slowly, in one file.
#pragma once

#include <array>

namespace feltwork::vision {

class NormalEquations {
 public:
  static constexpr int max_unknowns = 8;
  using Row = std::array<double, max_unknowns>;

  explicit NormalEquations(int unknowns) : unknowns_(unknowns) {}

  // Asks that `row` times the unknowns be `value`.
  void add(const Row& row, double value, double weight = 1) {
#pragma GCC unroll 8
    for (int i = 0; i < max_unknowns; ++i) {
      const double weighed = weight * row[i];
      right_side_[i] += weighed * value;
#pragma GCC unroll 8
      for (int j = i - i % 2; j < max_unknowns; ++j) {
        matrix_[i * max_unknowns + j] += weighed * row[j];
      }
    }
  }

  Row solve() const { return solve_for(right_side_); }

  // Of one unknown, when each value has a variance of 1. Infinite when the equations leave it free.
  double variance(int unknown) const;

 private:
  Row solve_for(const Row& right_side) const;

  int unknowns_;
  std::array<double, std::size_t{max_unknowns} * max_unknowns> matrix_{};  // symmetric: only one half is kept
  Row right_side_{};
};

}  // namespace feltwork::vision
