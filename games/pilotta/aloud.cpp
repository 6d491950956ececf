// Bidding aloud: one person enters the contract, and may correct it and the declarations until the deal is
// scored.
#include "cards/team.h"
#include "pilotta/contract.h"
#include "pilotta/declarations.h"
#include "pilotta/steps.h"

namespace feltwork::pilotta {

using rules::Action;
using rules::Actions;
using rules::Scene;
using rules::Stage;
using world::root;
using world::Seat;

namespace {

// Two hands of four of a kind twice over: jacks, nines and two more ranks.
constexpr int most_in_declarations = 550;

// Every contract, starting with `likely`, so that a form opens on it.
Actions contracts(world::Name verb, const Contract& likely) {
  const rules::Range points{"points"_n, lowest_bid, highest_bid, bid_step};
  Actions offers{{verb, to_fields(likely), {points}}};
  for (const cards::Suit suit : cards::suits) {
    for (int team = 0; team < teams; ++team) {
      for (const int stake : {open_stake, closed_stake, double_closed_stake}) {
        const Action offer{verb, to_fields({team, suit, likely.points, stake}), {points}};
        if (offer != offers.front()) {
          offers.push_back(offer);
        }
      }
    }
  }
  return offers;
}

Actions entries(const Scene& scene, Seat seat) {
  Actions offers = contracts("contract"_n, {.team = cards::team_of(scene.tree, seat)});
  offers.push_back({"pass"_n});
  offers.push_back({"redeal"_n});
  return offers;
}

void enter_contract(const Stage& stage, Seat seat, const Action& action) {
  if (action.verb == "contract"_n) {
    post_bid(stage.tree, contract_from(action.fields));
    stage.tree.set(root, "scribe"_n, seat);
  } else if (action.verb == "pass"_n) {
    cards::say(stage.tree, seat, {{"text"_n, "label.pass"}});
  }
}

world::Seats scribe(const Scene& scene) {
  return scene.tree[root].has("scribe"_n) ? world::only(scene.tree[root].count("scribe"_n)) : 0;
}

Actions corrections(const Scene& scene, Seat /*seat*/) {
  Actions offers = contracts("correct"_n, contract(scene.tree).value());
  for (int team = 0; team < teams; ++team) {
    offers.push_back({"declarations"_n,
                      {{"points"_n, declaration_points(scene.tree)[team]}, {"team"_n, team}},
                      {{"points"_n, 0, most_in_declarations, bid_step}}});
  }
  return offers;
}

void correct(const Stage& stage, Seat seat, const Action& action) {
  const world::Attribute team{"team"_n, action.fields.count("team"_n)};
  const world::Attribute points{"points"_n, action.fields.count("points"_n)};
  if (action.verb == "correct"_n) {
    post_contract(stage.tree, contract_from(action.fields));
    stage.tell("corrected"_n, {{"seat"_n, seat}, team, points, {"suit"_n, action.fields.text("suit"_n)}});
  } else {
    enter_declarations(stage.tree, action.fields.count("team"_n), action.fields.count("points"_n));
    stage.tell("declarations_entered"_n, {{"seat"_n, seat}, team, points});
  }
}

constexpr rules::PromptStep contract_prompt{
    .seats = [](const Scene&) { return world::first_seats(seats); },
    .offers = entries,
    .answer = enter_contract,
};

constexpr rules::PromptStep check_prompt{
    .seats = scribe,
    .offers = [](const Scene&, Seat) { return Actions{{"score"_n}}; },
    .answer = [](const Stage&, Seat, const Action&) {},
};

constexpr rules::PromptStep correction_asides{.seats = scribe, .offers = corrections, .answer = correct};

}  // namespace

void add_aloud_steps(rules::Builtins& builtins) {
  builtins.steps.insert({
      {"pilotta.enter_contract", {"Anyone enters the contract that was bid aloud.", contract_prompt}},
      {"pilotta.correct",
       {"Whoever entered it corrects the contract or the declarations.", correction_asides}},
      {"pilotta.check", {"Whoever entered the contract has the deal scored.", check_prompt}},
  });
}

}  // namespace feltwork::pilotta
