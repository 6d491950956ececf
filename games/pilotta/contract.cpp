#include "pilotta/contract.h"

#include "cards/tricks.h"

namespace feltwork::pilotta {

using world::root;

namespace {

void post(world::Tree& game, const Contract& contract, std::string_view text) {
  world::Attributes label = to_fields(contract);
  label.set({"text"_n, contract.stake == open_stake ? text : "label.closed_contract"});
  label.set({"stake_factor"_n, contract.stake});
  game.remove_children(root, {"label"_n, "contract"_n});
  game.add(root, "label"_n, "contract"_n, std::move(label));
}

}  // namespace

Contract contract_from(const world::Attributes& fields) {
  return {fields.count("team"_n), cards::suit_from(fields.text("suit"_n)).value(), fields.count("points"_n),
          fields.count("stake"_n, open_stake)};
}

world::Attributes to_fields(const Contract& contract) {
  return {{"points"_n, contract.points},
          {"stake"_n, contract.stake},
          {"suit"_n, cards::to_text(contract.suit)},
          {"team"_n, contract.team}};
}

std::optional<Contract> contract(const world::Tree& game) {
  const std::optional<world::NodeId> label = game.find_child(root, {"label"_n, "contract"_n});
  return label ? std::optional{contract_from(game[*label])} : std::nullopt;
}

void post_bid(world::Tree& game, const Contract& bid) {
  post(game, bid, "label.best_bid");
}

void post_contract(world::Tree& game, const Contract& contract) {
  post(game, contract, "label.contract");
  cards::set_trump(game, contract.suit);
}

void clear_contract(world::Tree& game) {
  game.remove_children(root, {"label"_n, "contract"_n});
  cards::set_trump(game, std::nullopt);
}

}  // namespace feltwork::pilotta
