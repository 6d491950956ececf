#include "bots/imagination.h"

#include <bit>
#include <boost/container_hash/hash.hpp>
#include <cmath>

#include "bots/habits.h"
#include "bots/simulation.h"
#include "rules/opinions.h"
#include "rules/sample.h"
#include "world/view.h"

namespace feltwork::bots {
namespace {

using namespace std::chrono_literals;
using rules::Game;
using world::Seat;

// The time of each piece of work on the machine of docs/figures.md, with a margin.
constexpr auto a_step = 16ns;
constexpr auto a_choice = 400ns;
constexpr auto a_move = 800ns;
constexpr auto an_offer = 200ns;
constexpr auto a_step_in_cpp = 6us;
constexpr auto a_guess = 2us;
constexpr auto a_secret_guessed = 400ns;
constexpr auto a_node_passed = 10ns;
constexpr auto a_node_hashed = 80ns;
constexpr auto a_fault = 40us;

constexpr int guesses_weighed = 4;  // for each that is used
constexpr std::uint32_t odds_grain = 1 << 20;
constexpr int values_dialled = 5;

// Leads with which a player is taken to win three matches in four.
constexpr double clear_evaluation = 100;
constexpr double clear_score = 20;

constexpr double weight_of_scores = 0.05;  // at the end of a match, beside who has won it

double chance_with(double lead, double clear_lead) {
  return (1 + lead / (std::abs(lead) + clear_lead)) / 2;
}

// A team's number, or else the seat's.
int side_of(const world::Tree& game, Seat seat) {
  return game[rules::player(game, seat)].count("team"_n, seat);
}

double score_of(const world::Tree& game, Seat seat) {
  const world::Node& player = game[rules::player(game, seat)];
  const auto team =
      player.has("team"_n) ? game.find_child(world::root, "team"_n, player.count("team"_n)) : std::nullopt;
  return player.count("score"_n) + (team ? game[*team].count("score"_n) : 0);
}

int sides_among(const world::Tree& game, world::Seats seats) {
  world::Seats sides = 0;
  for (Seat seat = 0; seat < rules::seat_count(game); ++seat) {
    sides |= world::includes(seats, seat) ? world::only(side_of(game, seat)) : 0;
  }
  return std::max(1, std::popcount(sides));
}

// A shared win is worth less than a sole one, and a match that nobody wins more than a lost one.
double value_of_result(const world::Tree& game, world::Seats winners, Seat seat) {
  if (winners == 0) {
    return 1.0 / (1 + sides_among(game, world::everyone));
  }
  return world::includes(winners, seat) ? (1 + 1.0 / sides_among(game, winners)) / 2 : 0;
}

// Real cards would be forgotten at each shuffle, and wait to be scanned.
Game on_screen(const Game& game) {
  world::Tree tree = game.tree();
  for (Seat seat = 0; seat < rules::seat_count(tree); ++seat) {
    tree.unset(rules::player(tree, seat), "real"_n);
  }
  return game.with(std::move(tree));
}

// What a wand measures is not the bot's to choose.
void add_dialled(std::vector<rules::Weighed>& options, std::size_t place, std::int64_t worth) {
  const rules::Action offer = options[place].action;
  for (const rules::Range& range : offer.ranges) {
    const std::int64_t steps = (std::int64_t{range.max} - range.min) / range.step;
    const std::int64_t gaps = std::min<std::int64_t>(steps, values_dialled - 1);
    for (std::int64_t gap = 0; range.by == rules::Range::By::dial && gaps > 0 && gap <= gaps; ++gap) {
      rules::Action dialled = offer;
      dialled.fields.set({range.field, range.min + range.step * (steps * gap / gaps)});
      if (dialled != offer) {
        options.push_back({std::move(dialled), worth});
      }
    }
  }
}

}  // namespace

bool has_a_policy(const rules::FlowNode& prompt) {
  return std::ranges::any_of(prompt.moves, [](const rules::Move& move) { return move.policy.has_value(); });
}

Imagination::Imagination(const Game& view, Seat seat, rules::Effort effort)
    : view_{view}, seat_{seat}, effort_{effort} {}

// Metropolis' rule: a fresh guess takes the last one's place with the odds of their plausibilities.
const Game& Imagination::guess(rules::Generator& generator) {
  const world::Tree& seen = view_.tree();
  for (int tries = 0; tries < guesses_weighed; ++tries) {
    Game fresh = on_screen(rules::sample(view_, generator));
    const std::optional<double> weight = rules::plausibility(fresh, seat_, steps_);
    charge(a_guess + a_node_passed * seen.id_limit() + a_secret_guessed * seen.with_secrets().size());
    if (!weight || *weight >= plausibility_ ||
        generator.below(odds_grain) < odds_grain * *weight / plausibility_) {
      guess_ = std::move(fresh);
      plausibility_ = weight.value_or(0);
    }
    if (!weight) {
      break;
    }
  }
  return *guess_;
}

std::vector<rules::Weighed> Imagination::options(const Game& game, Seat seat, rules::Generator& whim) {
  std::vector<rules::Weighed> found;
  if (game.asks_in_code()) {
    found = rules::weighed_offers(chooser(game, seat), game.resting_node()->moves, whim);
  } else {
    const rules::Action usual = habit(game, seat, whim);
    for (const rules::Action& offer : game.view(seat).actions(seat)) {
      const bool is_usual = rules::takes_up(usual, offer);
      found.push_back({is_usual ? usual : offer, is_usual && game.definition().bot.easy != nullptr ? 1 : 0});
    }
  }
  for (std::size_t place = 0, offers = found.size(); place < offers; ++place) {
    const bool has_opinion = !game.asks_in_code() || found[place].worth != 0;
    add_dialled(found, place, found[place].worth - (has_opinion ? 1 : 0));
  }
  rank(found, whim);
  charge(a_choice + an_offer * found.size());
  return found;
}

rules::Action Imagination::habit(const Game& game, Seat seat, rules::Generator& whim) {
  std::optional<rules::Action> action;
  if (game.asks_in_code()) {
    action = rules::worthiest(chooser(game, seat), game.resting_node()->moves, whim);
  }
  charge(game.asks_in_code() ? a_choice : a_step_in_cpp);
  return action ? std::move(*action) : by_thumb(game, seat, whim);
}

void Imagination::move(Game& game, Seat seat, const rules::Action& action, rules::Generator& chance) {
  rules::Surroundings around{nullptr, &chance};
  around.steps = &steps_;
  const bool is_in_code = game.asks_in_code();
  game.apply_offered(seat, action, around);
  charge(is_in_code ? a_move : a_step_in_cpp);
}

void Imagination::settle(Game& game, rules::Generator& chance) {
  rules::Surroundings around{nullptr, &chance};
  around.steps = &steps_;
  const auto is_in_cpp = [&] { return game.resting_node() != nullptr && game.resting_node()->step; };
  for (bool was_in_cpp = is_in_cpp(); pass_time(game, around); was_in_cpp = is_in_cpp()) {
    charge(was_in_cpp ? a_step_in_cpp : a_move);
    if (effort_.is_spent()) {
      return;
    }
  }
}

bool Imagination::is_at_horizon(const Game& game) const {
  const rules::FlowNode* node = game.resting_node();
  return node == nullptr || (node->evaluation &&
                             (node != view_.resting_node() || !world::includes(game.prompt()->seats, seat_)));
}

Outcome Imagination::outcome(const Game& game, Seat seat) {
  Outcome outcome = outcome_by_scores(game, seat);
  if (const std::optional<world::Seats> winners = game.result()) {
    outcome = {std::lerp(value_of_result(game.tree(), *winners, seat), outcome.value, weight_of_scores), true,
               world::includes(*winners, seat)};
  } else if (is_at_horizon(game)) {
    outcome.value = chance_with(static_cast<double>(rules::evaluation(game, seat, steps_)), clear_evaluation);
  }
  charge(a_move);
  return outcome;
}

Outcome Imagination::outcome_by_scores(const Game& game, Seat seat) {
  const world::Tree& tree = game.tree();
  std::optional<double> best_rival;
  for (Seat other = 0; other < rules::seat_count(tree); ++other) {
    if (side_of(tree, other) != side_of(tree, seat)) {
      best_rival = std::max(best_rival, std::optional{score_of(tree, other)});
    }
  }
  return {chance_with(score_of(tree, seat) - best_rival.value_or(0), clear_score)};
}

// Only what differs from the view is looked at.
std::uint64_t Imagination::information_set(const Game& game, Seat seat) {
  const world::NodeIds changed = touched(view_.tree(), game.tree());
  std::size_t hash = seat;
  for (const world::NodeId id : changed) {
    if (const world::Node* node = game.tree().find(id)) {
      boost::hash_combine(hash, id);
      boost::hash_range(hash, node->children.begin(), node->children.end());
      for (const world::Attribute& attribute : *node) {
        const world::Value& value = world::seen(attribute, seat);
        boost::hash_combine(hash, value.integer());
        boost::hash_combine(hash, value.text());
      }
    }
  }
  charge(a_node_hashed * changed.size());
  return hash;
}

void Imagination::charge_for_a_fault() {
  charge(a_fault);
}

void Imagination::charge(std::chrono::nanoseconds overhead) {
  effort_.spend(overhead + a_step * std::exchange(steps_, 0));
}

rules::Chooser Imagination::chooser(const Game& game, Seat seat) {
  return {game.definition(), game.tree(), seat, seat_, &steps_};
}

}  // namespace feltwork::bots
