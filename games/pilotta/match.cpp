// From deal to deal: the dealer, the score sheet and the end of the match.
#include "cards/team.h"
#include "cards/tricks.h"
#include "pilotta/calls.h"
#include "pilotta/pilotta.h"
#include "pilotta/scoring.h"
#include "pilotta/steps.h"

namespace feltwork::pilotta {

using rules::Stage;
using world::NodeId;
using world::root;
using world::Seat;
using world::Tree;

namespace {

// The last seat deals first, so that the first seat speaks first.
void next_dealer(const Stage& stage) {
  Tree& game = stage.tree;
  const std::optional<Seat> last = cards::token_holder(game, "dealer"_n);
  const Seat dealer = last ? rules::seat_after(game, *last) : seats - 1;
  cards::give_token(game, "dealer"_n, dealer);
  rules::give_turn(game, rules::seat_after(game, dealer));
  cards::hush(game);
  clear_contract(game);
  clear_declarations(game);
  game.unset(root, "scribe"_n);
  clear_calls(game);
  for (int team = 0; team < teams; ++team) {
    game.set(cards::team(game, team), "tricks"_n, 0);
    game.set(cards::team(game, team), "score"_n, totals(game)[team]);
  }
  stage.tell("deal_started"_n, {{"number"_n, game[game.child(root, "sheet"_n)].children.size() + 1}});
  stage.tell("deals"_n, {{"seat"_n, dealer}});
}

Deal count_up(const Tree& game) {
  Deal deal{.contract = contract(game).value(), .declarations = declaration_points(game)};
  const cards::TrickRules rules = cards::trick_rules(game);
  for (int team = 0; team < teams; ++team) {
    deal.tricks[team] = trick_points(rules.points(cards::cards_won(game, team)),
                                     game[cards::team(game, team)].count("tricks"_n),
                                     cards::team_of(game, rules::turn(game)) == team);
  }
  for (Seat seat = 0; seat < seats; ++seat) {
    if (cards::played_by(game, seat).has(belote(deal.contract.suit))) {
      deal.belote[cards::team_of(game, seat)] = belote_points;
    }
  }
  return deal;
}

void write_row(Tree& game, NodeId line, std::string_view text, ByTeam values) {
  if (values != ByTeam{}) {
    game.add(line, "row"_n, {}, {{"text"_n, text}, {"value0"_n, values[0]}, {"value1"_n, values[1]}});
  }
}

void write_line(Tree& game, const Deal& deal, const Score& result, bool capot) {
  const NodeId line = game.add(game.child(root, "sheet"_n), "line"_n, {}, to_fields(deal.contract));
  game.set(line, "text"_n, result.made ? "line.made" : "line.failed");
  game.set(line, "value0"_n, result.written[0]);
  game.set(line, "value1"_n, result.written[1]);
  game.set(line, "total0"_n, totals(game)[0]);
  game.set(line, "total1"_n, totals(game)[1]);
  write_row(game, line, capot ? "row.capot" : "row.tricks", deal.tricks);
  write_row(game, line, "row.declarations", deal.declarations);
  write_row(game, line, "row.belote", deal.belote);
  write_row(game, line, "row.bid", result.bid);
  write_row(game, line, deal.contract.stake == open_stake ? "row.points" : "row.closed_points",
            result.points);
  game.set(game[line].children.back(), "stake"_n, deal.contract.stake);
}

void score_deal(const Stage& stage) {
  Tree& game = stage.tree;
  const Deal deal = count_up(game);
  const Score result = score(deal, rules::option(game, "multiply_bid_only"_n) != 0);
  bool capot = false;
  for (int team = 0; team < teams; ++team) {
    game.set(cards::team(game, team), "score"_n, totals(game)[team] + result.written[team]);
    if (deal.tricks[team] == capot_points) {
      capot = true;
      stage.tell("capot"_n, {{"team"_n, team}});
    }
  }
  cards::hush(game);
  write_line(game, deal, result, capot);
  stage.tell(result.made ? "made"_n : "failed"_n, {{"team"_n, deal.contract.team}});
  stage.tell("deal_scored"_n, {{"points0"_n, result.written[0]},
                               {"points1"_n, result.written[1]},
                               {"score0"_n, totals(game)[0]},
                               {"score1"_n, totals(game)[1]}});
}

bool match_won(const rules::Scene& scene) {
  return ends_the_match(totals(scene.tree), rules::option(scene.tree, "target"_n));
}

void finish(const Stage& stage) {
  const ByTeam total = totals(stage.tree);
  rules::set_winners(stage.tree, cards::members(stage.tree, total[1] > total[0] ? 1 : 0));
}

}  // namespace

cards::PileRule pile_rule() {
  return {score_deal, trick_points};
}

void add_match_steps(rules::Builtins& builtins) {
  builtins.steps.insert({
      {"pilotta.next_dealer", {"Passes the deal to the right, and clears the last one away.", next_dealer}},
      {"pilotta.score", {"Scores the deal and writes it on the sheet.", score_deal}},
      {"pilotta.match_won", {"Whether a team has reached the target and is ahead.", match_won}},
      {"pilotta.finish", {"Names the team that is ahead as the winners.", finish}},
  });
}

}  // namespace feltwork::pilotta
