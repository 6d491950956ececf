#include "bots/playouts.h"

#include <bit>
#include <cmath>

namespace feltwork::bots {
namespace {

using world::Seat;

constexpr int fewest_playouts = 24;  // in a search; one that would leave no room for these is cut short
constexpr int visits_to_grow = 6;
constexpr std::size_t most_edges = 24;
constexpr double exploration = 0.35;
constexpr double lean_to_habit = 1;  // in wins

bool has_an_evaluation(const rules::Definition& game) {
  return std::ranges::any_of(game.flows, [](const rules::Flow& flow) {
    return std::ranges::any_of(flow.nodes,
                               [](const rules::FlowNode& node) { return node.evaluation.has_value(); });
  });
}

}  // namespace

Playouts::Playouts(Imagination& imagination)
    : imagination_{imagination},
      has_secrets_{imagination.view().view(world::spectator).tree() != imagination.view().tree()},
      longest_{imagination.effort().left() /
               (has_an_evaluation(imagination.view().definition()) ? 1 : fewest_playouts)} {}

// Rules that fail on the move itself would fail at the table. Later on, the guess may be to blame.
std::optional<Outcome> Playouts::try_move(Deal deal, const rules::Action& action) {
  path_.clear();
  bool is_made = false;
  try {
    imagination_.move(deal.game, imagination_.seat(), action, deal.chance);
    is_made = true;
    play_on(deal);
  } catch (const std::runtime_error&) {
    imagination_.charge_for_a_fault();
    return learn([&](Seat seat) {
      return is_made ? Imagination::outcome_by_scores(deal.game, seat) : Outcome{.value = -1};
    });
  }
  if (imagination_.effort().is_spent()) {
    return std::nullopt;
  }
  return learn([&](Seat seat) { return imagination_.outcome(deal.game, seat); });
}

void Playouts::play_on(Deal& deal) {
  const rules::Effort::Work last = imagination_.effort().left() - longest_;
  for (bool is_in_tree = true;;) {
    imagination_.settle(deal.game, deal.chance);
    if (imagination_.is_at_horizon(deal.game) || imagination_.effort().is_spent() ||
        imagination_.effort().left() < last) {
      return;
    }
    const Seat seat = std::countr_zero(deal.game.prompt()->seats);
    const Edge* edge = nullptr;
    if (is_in_tree && is_searched(deal.game, seat)) {
      edge = descend(deal, seat);
      is_in_tree = edge != nullptr;
    }
    imagination_.move(deal.game, seat,
                      edge != nullptr ? edge->action : imagination_.habit(deal.game, seat, deal.whim),
                      deal.chance);
  }
}

// The searcher's secrets are the same in every guess, so a rival who learnt here would play as if they saw
// them. And where a game has a policy, that says how its players choose.
bool Playouts::is_searched(const rules::Game& game, Seat seat) const {
  return (seat == imagination_.seat() || !has_secrets_) && !has_a_policy(*game.resting_node());
}

// The move with the highest upper confidence bound, or null at a leaf.
const Playouts::Edge* Playouts::descend(Deal& deal, Seat seat) {
  Node& node = nodes_[imagination_.information_set(deal.game, seat)];
  node.seat = seat;
  if (node.edges.empty() && node.visits >= visits_to_grow) {
    std::vector<rules::Weighed> options = imagination_.options(deal.game, seat, deal.whim);
    options.resize(std::min(options.size(), most_edges));
    for (const rules::Weighed& option : options) {
      const bool is_habit = option.worth == options.front().worth;
      node.edges.push_back({option.action, is_habit ? 0 : -lean_to_habit});
    }
  }
  Edge* best = nullptr;
  if (!node.edges.empty()) {
    const double mean = node.sum / node.visits;
    const double reach = exploration * std::sqrt(std::log(node.visits));
    best = &*std::ranges::max_element(node.edges, {}, [&](const Edge& edge) {
      return (edge.sum + mean + edge.lean) / (edge.visits + 1) + reach / std::sqrt(edge.visits + 1);
    });
  }
  path_.push_back({&node, best});
  return best;
}

Outcome Playouts::learn(const std::function<Outcome(Seat)>& outcome_for) {
  std::array<std::optional<Outcome>, world::most_seats> outcomes;
  const auto outcome_of = [&](Seat seat) {
    return *(outcomes[seat] = outcomes[seat] ? outcomes[seat] : outcome_for(seat));
  };
  for (const auto [node, edge] : path_) {
    const double value = outcome_of(node->seat).value;
    ++node->visits;
    node->sum += value;
    if (edge != nullptr) {
      ++edge->visits;
      edge->sum += value;
    }
  }
  return outcome_of(imagination_.seat());
}

}  // namespace feltwork::bots
