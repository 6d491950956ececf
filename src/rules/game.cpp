#include "rules/game.h"

#include <algorithm>

#include "rules/flow.h"
#include "rules/moves.h"
#include "world/view.h"

namespace feltwork::rules {

using world::root;
using world::Seat;
using Kind = FlowNode::Kind;

namespace {

world::Seats seats_asked(const world::Tree& tree) {
  return tree[open_prompt(tree).value()].integer("seats"_n);
}

const PromptStep& step_of(const FlowNode& prompt) {
  return std::get<PromptStep>(*prompt.step);
}

bool is_among(const Action& answer, const Actions& offers) {
  return std::ranges::any_of(offers, [&](const Action& offer) { return takes_up(answer, offer); });
}

}  // namespace

Game::Game(SharedDefinition definition, world::Tree tree)
    : definition_{std::move(definition)},
      tree_{std::move(tree)},
      resting_{definition_ ? rules::resting_node(*definition_, tree_) : nullptr} {}

std::optional<Prompt> Game::prompt() const {
  if (resting_ == nullptr) {
    return std::nullopt;
  }
  const world::Node& open = tree_[open_prompt(tree_).value()];
  Prompt prompt{Prompt::Asks::seats, static_cast<world::Seats>(open.integer("seats"_n)),
                open.count("timeout"_n, resting_->timeout_ms), open.integer("serial"_n)};
  if (resting_->kind == Kind::wait) {
    prompt.asks = Prompt::Asks::arena;
  } else if (resting_->kind != Kind::prompt) {
    prompt.asks = resting_->kind == Kind::chance ? Prompt::Asks::chance : Prompt::Asks::clock;
  } else if (resting_->step) {
    prompt.is_physical = step_of(*resting_).is_physical;
  }
  return prompt;
}

std::optional<world::Seats> Game::result() const {
  if (resting_ != nullptr || !tree_[root].has("winners"_n)) {
    return std::nullopt;
  }
  return tree_[root].integer("winners"_n);
}

Game Game::view(world::Viewer viewer) const {
  return with(world::view(tree_, viewer));
}

Actions Game::actions(Seat seat) const {
  if (!asks(seat)) {
    return {};
  }
  const FlowNode& node = *resting_;
  return asks_in_code() ? offers({*definition_, tree_, seat}, node.moves)
                        : at_node(node, [&] { return step_of(node).offers({tree_, node.arguments}, seat); });
}

Actions Game::asides(Seat seat) const {
  if (resting_ == nullptr) {
    return {};
  }
  const FlowNode& node = *resting_;
  Actions found =
      node.aside_moves.empty() ? Actions{} : offers({*definition_, tree_, seat}, node.aside_moves);
  at_node(node, [&] {
    if (const Scene scene{tree_, node.arguments};
        node.asides && world::includes(node.asides->seats(scene), seat)) {
      std::ranges::move(node.asides->offers(scene, seat), std::back_inserter(found));
    }
  });
  return found;
}

Action Game::default_action(Seat seat) const {
  const world::Name verb = resting_at(Kind::prompt).default_verb;
  const Actions offered = required_actions(seat);
  const auto named = std::ranges::find(offered, verb, &Action::verb);
  return named != offered.end() ? *named : offered.front();
}

std::vector<Obstacle> Game::obstacles(Seat seat) const {
  if (asks(seat) && asks_in_code()) {
    return rules::obstacles({*definition_, tree_, seat}, resting_->moves);
  }
  if (!asks(seat) || step_of(*resting_).obstacles == nullptr) {
    return {};
  }
  return at_node(*resting_, [&] { return step_of(*resting_).obstacles({tree_, resting_->arguments}, seat); });
}

Actions Game::required_actions(Seat seat) const {
  Actions offered = actions(seat);
  if (offered.empty()) {
    fail_at_a_dead_end();
  }
  return offered;
}

void Game::check_offers() const {
  for (Seat seat = 0; resting_ != nullptr && seat < seat_count(tree_); ++seat) {
    if (asks_in_code() && asks(seat)) {
      required_actions(seat);
      obstacles(seat);
    }
    if (!resting_->aside_moves.empty()) {
      offers({*definition_, tree_, seat}, resting_->aside_moves);
    }
  }
}

Action Game::worthiest_action(Seat seat, Generator& whim) const {
  std::optional<Action> best = worthiest({*definition_, tree_, seat}, resting_at(Kind::prompt).moves, whim);
  if (!best) {
    fail_at_a_dead_end();
  }
  return std::move(*best);
}

std::vector<ZoneOrder> Game::orders() const {
  std::vector<ZoneOrder> orders;
  for (const world::NodeId zone : tree_[root].children) {
    const auto sort = definition_->sorts.find(tree_[zone].text("sort"_n));
    if (sort == definition_->sorts.end()) {
      continue;
    }
    if (std::vector<world::NodeId> pieces = sort->second(tree_, zone); !pieces.empty()) {
      orders.push_back({zone, std::move(pieces)});
    }
  }
  return orders;
}

void Game::start(const Surroundings& around) {
  resting_ = Runner{*definition_, tree_, around}.start();
}

void Game::apply(Seat seat, const Action& action, const Surroundings& around) {
  const Game seen = view(seat);
  if (is_among(action, seen.actions(seat))) {
    apply_offered(seat, action, around);
    return;
  }
  if (is_among(action, seen.asides(seat))) {
    apply_aside(seat, action, around);
    return;
  }
  if (!asks(seat)) {
    throw Refusal{"not_your_turn", "It is not your turn."};
  }
  const std::vector<Obstacle> blocked = seen.obstacles(seat);
  const auto obstacle = std::ranges::find(blocked, action.fields.integer("piece"_n), &Obstacle::piece);
  throw Refusal{"illegal_action", "That is not one of the moves that you may make now.",
                obstacle != blocked.end() ? obstacle->reason : ""};
}

void Game::apply_offered(Seat seat, const Action& action, const Surroundings& around) {
  const FlowNode& node = resting_at(Kind::prompt);
  Runner runner{*definition_, tree_, around};
  const Move* move = make_move(runner.machine(), node.moves, seat, action);
  if (node.step) {
    at_node(node, [&] { step_of(node).answer(runner.stage(node), seat, action); });
  }
  const bool stays = move != nullptr && move->again && runner.asks_again(*move->again, seat);
  const world::Seats waiting = seats_asked(tree_) & ~(stays ? 0 : world::only(seat));
  if (waiting == 0 || (node.closes_at_first && action.verb != "pass"_n && !stays)) {
    resting_ = runner.leave(node, move != nullptr ? move->next : node.next);
  } else {
    tree_.set(open_prompt(tree_).value(), "seats"_n, waiting);
    resting_ = runner.stay(node);
  }
}

void Game::apply_aside(Seat seat, const Action& action, const Surroundings& around) {
  const FlowNode& node = *resting_;
  Runner runner{*definition_, tree_, around};
  const Move* move = make_move(runner.machine(), node.aside_moves, seat, action);
  if (move == nullptr) {
    at_node(node, [&] { node.asides->answer(runner.stage(node), seat, action); });
  }
  resting_ = move != nullptr && move->closes ? runner.leave(node, move->next) : runner.stay(node);
}

// Code draws what it needs as it runs, so its answer is bare.
Action Game::draw(Generator& generator) const {
  const FlowNode& node = resting_at(Kind::chance);
  return node.code ? Action{"draw"_n} : at_node(node, [&] {
    return std::get<ChanceStep>(*node.step).draw({tree_, node.arguments}, generator);
  });
}

void Game::apply_chance(const Action& action, const Surroundings& around) {
  const FlowNode& node = resting_at(Kind::chance);
  Runner runner{*definition_, tree_, around};
  if (node.code) {
    runner.machine().run(*node.code);
  } else {
    at_node(node, [&] { std::get<ChanceStep>(*node.step).answer(runner.stage(node), action); });
  }
  resting_ = runner.leave(node, node.next);
}

void Game::end_pause(const Surroundings& around) {
  const FlowNode& node = resting_at(Kind::pause);
  resting_ = Runner{*definition_, tree_, around}.leave(node, node.next);
}

const FlowNode& Game::resting_at(Kind kind) const {
  if (resting_ == nullptr || resting_->kind != kind) {
    throw Refusal{"late", "The game is not waiting for that."};
  }
  return *resting_;
}

bool Game::asks(Seat seat) const {
  return resting_ != nullptr && world::includes(seats_asked(tree_), seat);
}

void Game::fail_at_a_dead_end() const {
  const FlowNode& node = resting_at(Kind::prompt);
  throw Fault{node.place,
              "dead end: the prompt " + in_quotes(node.id.text()) + " asks a player who has no move",
              R"(Add a move for that case, such as <move verb="pass" if="STUCK"/>.)"};
}

}  // namespace feltwork::rules
