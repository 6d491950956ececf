// The strong bot, in the second of two seats.
#include <gmock/gmock.h>

#include "bots/simulation.h"
#include "cards/real.h"
#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

constexpr int seeds = 10;

Sketch duel(const std::string& rival, const std::string& bot) {
  Sketch court = bundled("courtiers", 2);
  court.stack("zone:hand[1]", "");
  court.stack("zone:hand[0]", rival);
  court.stack("zone:hand[1]", bot);
  return court;
}

rules::Advice advice_in(const Sketch& court, int seed = 0) {
  rules::Generator whim{std::to_string(seed)};
  return bots::advise(court.game, 1, whim, {std::chrono::milliseconds{10}});
}

int times_chosen(const Sketch& court, std::string_view verb) {
  int times = 0;
  for (int seed = 0; seed < seeds; ++seed) {
    times += advice_in(court, seed).action.verb.text() == verb ? 1 : 0;
  }
  return times;
}

TEST(StrongCourtier, ChallengesARoleThatItCanSeeThreeTimesAndSaysWhy) {
  Sketch court = duel("envoy", "treasurer treasurer");
  court.stack("zone:lost[0]", "treasurer");
  court.set("player[0]", "lives", 1);
  court.act(0, "tax");
  EXPECT_EQ(times_chosen(court, "challenge"), seeds);
  EXPECT_EQ(advice_in(court).reason.text("text"_n), "hint.all_seen");
}

// A rival with one card makes this deed, and in the next turn a tax.
int challenges_of_a_tax_after(const std::string& deed) {
  Sketch court = duel("physician", "physician physician");
  court.set("player[0]", "lives", 1);
  court.act(0, deed);
  while (court.position() != "act 1") {
    court.act(1, "pass");
  }
  court.act(1, "income");
  court.set("player[0]", "coins", 2);
  court.set("player[1]", "coins", 4);
  court.act(0, "tax");
  return times_chosen(court, "challenge");
}

TEST(StrongCourtier, RemembersClaimsAndChallengesOneThatDoesNotFit) {
  EXPECT_GE(challenges_of_a_tax_after("steal"), challenges_of_a_tax_after("tax") + seeds / 2);
}

TEST(StrongCourtier, BluffsThoseWhoLetClaimsPassAndNotThoseWhoChallenge) {
  Sketch court = duel("treasurer cutpurse", "physician physician");
  court.act(0, "income");
  const auto bluffs = [&] {
    return times_chosen(court, "tax") + times_chosen(court, "steal") + times_chosen(court, "exchange");
  };
  court.set("player[0]", "trusted", 8);
  EXPECT_GE(bluffs(), 8);
  EXPECT_EQ(advice_in(court).reason.text("text"_n), "hint.bluff");
  court.set("player[0]", "trusted", 0);
  court.set("player[0]", "doubted", 8);
  EXPECT_LE(bluffs(), 2);
}

TEST(StrongCourtier, ImaginesRealCardsAsIfTheyWereOnScreen) {
  Sketch court = duel("envoy envoy", "treasurer poisoner");
  court.act(0, "income");
  court.set("player[1]", "coins", 9);
  court.stack("zone:hand[0]", "envoy");
  court.set("player[0]", "lives", 1);
  court.set("options", "real_cards", 1);
  world::Tree tree = court.game.tree();
  cards::set_real_seats(tree, world::only(0));
  court.game = court.game.with(tree);
  EXPECT_EQ(times_chosen(court, "overthrow"), seeds);
  EXPECT_EQ(advice_in(court).reason.integer("percent"_n), 100);
}

}  // namespace
}  // namespace feltwork::tests
