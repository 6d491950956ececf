#include "cards/payoff.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "cards/team.h"
#include "rules/dhg/machine.h"

namespace feltwork::cards {
namespace {

using rules::dhg::Value;

// Nobody plays just as a search imagines, so a step in the worth is felt from some way off: about this share
// of all the points.
constexpr double reach = 0.04;

// So that the bot still tries for points when they no longer matter.
constexpr double worth_of_all_points = 0.25;

// A worth for each number of points. Each becomes a mean that leans on its neighbours.
void soften(std::span<double> worths, int all_points) {
  const double kept = std::exp(-1 / (reach * (all_points + 1)));
  const auto trail = [&](double before, double worth) { return worth + kept * (before - worth); };
  std::partial_sum(worths.begin(), worths.end(), worths.begin(), trail);
  std::partial_sum(worths.rbegin(), worths.rend(), worths.rbegin(), trail);
}

}  // namespace

DeclaredPayoff::DeclaredPayoff(const rules::Game& view, const Course& course) : so_far_{course.now.taken} {
  const world::Tree& tree = view.tree();
  const int all_points = course.rules().points(course.start.left);
  const int all_tricks = course.start.left.size() / places;
  const rules::dhg::GameFunction* hook = view.definition().program.function(deal_worth_hook.name);
  const Value own_team = Value::object(team(tree, team_of(tree, course.seats[0])));
  rules::dhg::Machine machine{view.definition().program, tree, course.seats[0]};
  const auto declared = [&](int points, int tricks) -> double {
    if (hook == nullptr) {
      return all_points > 0 ? points : tricks;
    }
    const std::array<Value, 3> arguments{own_team, points, tricks};
    return static_cast<double>(
        machine.run(hook->code, std::span{arguments}.first(hook->parameters.size())).number());
  };
  const double gap =
      declared(all_points * 3 / 4, all_tricks * 3 / 4) - declared(all_points / 4, all_tricks / 4);
  const Position& now = course.now;
  const int points_left = course.rules().points(now.left) + now.trick.points;
  for (int tricks = 0; tricks <= (now.left.size() + now.trick.size) / places; ++tricks) {
    std::vector<double>& row = worths_.emplace_back();
    for (int points = 0; points <= points_left; ++points) {
      row.push_back(declared(so_far_.points + points, so_far_.tricks + tricks) /
                        std::max(1.0, std::abs(gap)) +
                    worth_of_all_points * points / (all_points + 1));
    }
    soften(row, all_points);
  }
}

}  // namespace feltwork::cards
