#include "vision/geometry/normal_equations.h"

#include <Eigen/Cholesky>

namespace feltwork::vision {
namespace {

using Matrix = Eigen::Matrix<double, NormalEquations::max_unknowns, NormalEquations::max_unknowns>;
using Vector = Eigen::Matrix<double, NormalEquations::max_unknowns, 1>;

}  // namespace

void NormalEquations::add(const Row& row, double value, double weight) {
  for (int i = 0; i < unknowns_; ++i) {
    right_side_[i] += weight * row[i] * value;
    for (int j = 0; j < unknowns_; ++j) {
      matrix_[i * max_unknowns + j] += weight * row[i] * row[j];
    }
  }
}

double NormalEquations::variance(int unknown) const {
  Row unit{};
  unit[unknown] = 1;
  const double result = solve_for(unit)[unknown];
  return result > 0 ? result : INFINITY;
}

// The pivoting solver leaves unused and undetermined unknowns at 0.
NormalEquations::Row NormalEquations::solve_for(const Row& right_side) const {
  Row solution;
  Vector::Map(solution.data()) = Matrix(matrix_.data()).ldlt().solve(Vector(right_side.data()));
  return solution;
}

}  // namespace feltwork::vision
