#include "rules/game.h"

#include <algorithm>

#include "rules/flow.h"
#include "world/view.h"

namespace feltwork::rules {

using world::root;
using world::Seat;
using Kind = FlowNode::Kind;

namespace {

world::Seats seats_asked(const world::Tree& tree) {
  return tree[tree.child(root, "prompt"_n)].integer("seats"_n);
}

bool is_among(const Action& answer, const Actions& offers) {
  return std::ranges::any_of(offers, [&](const Action& offer) { return takes_up(answer, offer); });
}

}  // namespace

std::optional<Prompt> Game::prompt() const {
  const FlowNode* node = resting_node(*definition_, tree_);
  if (node == nullptr) {
    return std::nullopt;
  }
  const world::Node& open = tree_[tree_.child(root, "prompt"_n)];
  Prompt prompt{Prompt::Asks::seats, seats_asked(tree_), node->timeout_ms, open.integer("serial"_n)};
  if (node->kind != Kind::prompt) {
    prompt.asks = node->kind == Kind::chance ? Prompt::Asks::chance : Prompt::Asks::clock;
  }
  return prompt;
}

std::optional<world::Seats> Game::result() const {
  if (!tree_[root].has("winners"_n) || tree_.find_child(root, "prompt"_n)) {
    return std::nullopt;
  }
  return tree_[root].integer("winners"_n);
}

Game Game::view(world::Viewer viewer) const {
  return with(world::view(tree_, viewer));
}

Actions Game::actions(Seat seat) const {
  const FlowNode* node = asking(seat);
  return node != nullptr ? std::get<PromptStep>(node->step).offers({tree_, node->arguments}, seat)
                         : Actions{};
}

Actions Game::asides(Seat seat) const {
  const FlowNode* node = resting_node(*definition_, tree_);
  if (node == nullptr || !node->asides ||
      !world::includes(node->asides->seats({tree_, node->arguments}), seat)) {
    return {};
  }
  return node->asides->offers({tree_, node->arguments}, seat);
}

Action Game::default_action(Seat seat) const {
  const Actions offers = actions(seat);
  const auto named = std::ranges::find(offers, resting_at(Kind::prompt).default_verb, &Action::verb);
  return named != offers.end() ? *named : offers.at(0);
}

std::vector<Obstacle> Game::obstacles(Seat seat) const {
  const FlowNode* node = asking(seat);
  const auto obstacles = node != nullptr ? std::get<PromptStep>(node->step).obstacles : nullptr;
  return obstacles != nullptr ? obstacles({tree_, node->arguments}, seat) : std::vector<Obstacle>{};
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

void Game::start(world::Events* events) {
  start_flow(*definition_, tree_, events);
}

void Game::apply(Seat seat, const Action& action, world::Events* events) {
  const Game seen = view(seat);
  if (is_among(action, seen.actions(seat))) {
    apply_offered(seat, action, events);
    return;
  }
  if (is_among(action, seen.asides(seat))) {
    const FlowNode& node = resting_at(Kind::prompt);
    node.asides->answer({tree_, node.arguments, events}, seat, action);
    return;
  }
  if (asking(seat) == nullptr) {
    throw Refusal{"not_your_turn", "It is not your turn."};
  }
  const std::vector<Obstacle> blocked = seen.obstacles(seat);
  const auto obstacle = std::ranges::find(blocked, action.fields.integer("piece"_n), &Obstacle::piece);
  throw Refusal{"illegal_action", "That is not one of the moves that you may make now.",
                obstacle != blocked.end() ? std::string{obstacle->reason} : ""};
}

void Game::apply_offered(Seat seat, const Action& action, world::Events* events) {
  const FlowNode& node = resting_at(Kind::prompt);
  std::get<PromptStep>(node.step).answer({tree_, node.arguments, events}, seat, action);
  const world::Seats waiting = seats_asked(tree_) & ~world::only(seat);
  if (waiting == 0 || (node.closes_at_first && action.verb != "pass"_n)) {
    resume_flow(*definition_, tree_, events);
  } else {
    tree_.set(tree_.child(root, "prompt"_n), "seats"_n, waiting);
  }
}

Action Game::draw(Generator& generator) const {
  const FlowNode& node = resting_at(Kind::chance);
  return std::get<ChanceStep>(node.step).draw({tree_, node.arguments}, generator);
}

void Game::apply_chance(const Action& action, world::Events* events) {
  const FlowNode& node = resting_at(Kind::chance);
  std::get<ChanceStep>(node.step).answer({tree_, node.arguments, events}, action);
  resume_flow(*definition_, tree_, events);
}

void Game::end_pause(world::Events* events) {
  resting_at(Kind::pause);
  resume_flow(*definition_, tree_, events);
}

const FlowNode& Game::resting_at(Kind kind) const {
  const FlowNode* node = resting_node(*definition_, tree_);
  if (node == nullptr || node->kind != kind) {
    throw Refusal{"late", "The game is not waiting for that."};
  }
  return *node;
}

const FlowNode* Game::asking(Seat seat) const {
  const FlowNode* node = resting_node(*definition_, tree_);
  return node != nullptr && world::includes(seats_asked(tree_), seat) ? node : nullptr;
}

}  // namespace feltwork::rules
