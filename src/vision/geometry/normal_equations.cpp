#include "vision/geometry/normal_equations.h"

#include <Eigen/Cholesky>

namespace feltwork::vision {
namespace {

using Matrix = Eigen::Matrix<double, NormalEquations::max_unknowns, NormalEquations::max_unknowns>;
using Vector = Eigen::Matrix<double, NormalEquations::max_unknowns, 1>;

}  // namespace

double NormalEquations::variance(int unknown) const {
  Row unit{};
  unit[unknown] = 1;
  const double result = solve_for(unit)[unknown];
  return result > 0 ? result : INFINITY;
}

// The pivoting solver leaves unused and undetermined unknowns at 0.
NormalEquations::Row NormalEquations::solve_for(const Row& right_side) const {
  Matrix lower(matrix_.data());
  lower.bottomRows(max_unknowns - unknowns_).setZero();
  Row solution;
  Vector::Map(solution.data()) = lower.ldlt().solve(Vector(right_side.data()));
  return solution;
}

}  // namespace feltwork::vision
