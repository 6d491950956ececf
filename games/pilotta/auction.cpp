// Bidding on screen, closing and double-closing.
#include "cards/team.h"
#include "pilotta/calls.h"
#include "pilotta/steps.h"

namespace feltwork::pilotta {

using rules::Action;
using rules::Actions;
using rules::Scene;
using rules::Stage;
using world::Seat;

namespace {

void pass(const Stage& stage, Seat seat) {
  cards::say(stage.tree, seat, {{"text"_n, "label.pass"}});
  stage.tell("passed"_n, {{"seat"_n, seat}});
}

Actions bids(const Scene& scene, Seat /*seat*/) {
  const int least = auction(scene.tree).least();
  Actions offers;
  for (const cards::Suit suit : cards::suits) {
    if (least <= highest_bid) {
      offers.push_back({"bid"_n,
                        {{"points"_n, least}, {"suit"_n, cards::to_text(suit)}},
                        {{"points"_n, least, highest_bid, bid_step}}});
    }
  }
  offers.push_back({"pass"_n});
  return offers;
}

void bid(const Stage& stage, Seat seat, const Action& action) {
  world::Tree& game = stage.tree;
  rules::give_turn(game, rules::seat_after(game, seat));
  if (action.verb == "pass"_n) {
    keep_call(game, std::nullopt);
    pass(stage, seat);
    return;
  }
  Contract offer = contract_from(action.fields);
  offer.team = cards::team_of(game, seat);
  post_bid(game, offer);
  keep_call(game, Bid{offer.suit, offer.points});
  const world::Attribute points{"points"_n, offer.points};
  const world::Attribute suit{"suit"_n, cards::to_text(offer.suit)};
  cards::say(game, seat, {{"text"_n, "label.bid"}, points, suit});
  stage.tell("bid"_n, {{"seat"_n, seat}, points, suit});
}

bool has_contract(const Scene& scene) {
  return contract(scene.tree).has_value();
}

bool bidding_goes_on(const Scene& scene) {
  return auction(scene.tree).goes_on();
}

bool is_closed(const Scene& scene) {
  return contract(scene.tree).value().stake == closed_stake;
}

void raise_stake(const Stage& stage, Seat seat, const Action& action) {
  if (action.verb == "pass"_n) {
    pass(stage, seat);
    return;
  }
  const bool first = action.verb == "close"_n;
  Contract raised = contract(stage.tree).value();
  raised.stake = first ? closed_stake : double_closed_stake;
  post_bid(stage.tree, raised);
  cards::say(stage.tree, seat, {{"text"_n, first ? "label.close" : "label.double_close"}});
  stage.tell(first ? "closed"_n : "double_closed"_n, {{"seat"_n, seat}});
}

void settle(const Stage& stage) {
  world::Tree& game = stage.tree;
  const std::optional<Contract> best = contract(game);
  if (!best) {
    stage.tell("thrown_in"_n);
    return;
  }
  post_contract(game, *best);
  cards::hush(game);
  rules::give_turn(game, auction_before_any_call(game).next);
  stage.tell("contract"_n,
             {{"team"_n, best->team}, {"points"_n, best->points}, {"suit"_n, cards::to_text(best->suit)}});
}

constexpr rules::PromptStep bid_prompt{
    .seats = [](const Scene& scene) { return world::only(rules::turn(scene.tree)); },
    .offers = bids,
    .answer = bid,
};

constexpr rules::PromptStep close_prompt{
    .seats =
        [](const Scene& scene) { return cards::members(scene.tree, 1 - contract(scene.tree).value().team); },
    .offers = [](const Scene&, Seat) { return Actions{{"pass"_n}, {"close"_n}}; },
    .answer = raise_stake,
};

constexpr rules::PromptStep double_close_prompt{
    .seats = [](const Scene& scene) { return cards::members(scene.tree, contract(scene.tree).value().team); },
    .offers = [](const Scene&, Seat) { return Actions{{"pass"_n}, {"double_close"_n}}; },
    .answer = raise_stake,
};

}  // namespace

void add_auction_steps(rules::Builtins& builtins) {
  builtins.steps.insert({
      {"pilotta.bid", {"The seat whose turn it is bids or passes.", bid_prompt}},
      {"pilotta.bidding_goes_on", {"False after three passes to a bid, or four to none.", bidding_goes_on}},
      {"pilotta.has_contract", {"Whether anyone has bid.", has_contract}},
      {"pilotta.close", {"Either defender may close.", close_prompt}},
      {"pilotta.is_closed", {"Whether a defender has closed.", is_closed}},
      {"pilotta.double_close", {"Either bidder may double-close.", double_close_prompt}},
      {"pilotta.settle", {"Makes the best bid the contract, and gives the first speaker the lead.", settle}},
  });
}

}  // namespace feltwork::pilotta
