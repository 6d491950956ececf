// Every branch of the claims, challenges and blocks. Seat 0 acts, seat 1 is its target, and seat 2 looks on.
#include <gmock/gmock.h>

#include "bots/simulation.h"
#include "rules/setup.h"
#include "tests/support/practice_table.h"
#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

using world::Seat;

struct Court : Sketch {
  Court(const std::string& actor, const std::string& target, int coins = 3)
      : Sketch{bundled("courtiers", 3)} {
    for (Seat seat = 0; seat < 3; ++seat) {
      stack(hand(seat), "");
      set(player(seat), "coins", seat == 0 ? coins : 3);
    }
    stack(hand(0), actor);
    stack(hand(1), target);
    const std::string spare = faces("zone:stock");
    stack(hand(2), spare.substr(0, spare.find(' ', spare.find(' ') + 1)));
  }

  static std::string hand(Seat seat) { return "zone:hand[" + std::to_string(seat) + "]"; }
  static std::string player(Seat seat) { return "player[" + std::to_string(seat) + "]"; }

  void declare(const std::string& deed) {
    const bool aimed = deed == "steal" || deed == "assassinate" || deed == "overthrow";
    act(0, deed,
        aimed ? world::Attributes{{"target"_n, "gid" + std::to_string(id(player(1)))}} : world::Attributes{});
  }

  void all_pass() {
    const rules::Prompt prompt = game.prompt().value();
    for (Seat seat = 0; seat < 3; ++seat) {
      if (world::includes(prompt.seats, seat)) {
        act(seat, "pass");
      }
    }
  }

  void down_to_one_life(Seat seat) {
    const std::string held = faces(hand(seat));
    stack(hand(seat), held.substr(0, held.find(' ')));
    set(player(seat), "lives", 1);
  }

  // Each seat's coins and cards, and then the open prompt.
  std::string outcome() const {
    std::string text;
    for (Seat seat = 0; seat < 3; ++seat) {
      const std::size_t cards = game.tree()[id(hand(seat))].children.size();
      EXPECT_TRUE(at(player(seat), "lives") == std::to_string(cards) || position().starts_with("give_back"));
      text += at(player(seat), "coins") + "/" + std::to_string(cards) + " ";
    }
    return text + position();
  }
};

const std::string nothing_useful = "physician physician";

TEST(Courtiers, StartsWithTwoCardsAndTwoCoinsButOneForTheStarterOfTwo) {
  EXPECT_EQ(
      bundled("courtiers", 2).at("player[0]", "coins") + bundled("courtiers", 2).at("player[1]", "coins"),
      "12");
  const Sketch six = bundled("courtiers", 6);
  EXPECT_EQ(six.at("player[0]", "coins"), "2");
  EXPECT_EQ(six.game.tree()[six.id("zone:stock")].children.size(), 3);
}

TEST(Courtiers, OffersWhatTheCoinsAllowAndAtTenOnlyAnOverthrow) {
  const std::string free = "income aid tax exchange steal steal";
  EXPECT_EQ(Court(nothing_useful, "envoy envoy", 2).verbs(0), free);
  EXPECT_EQ(Court(nothing_useful, "envoy envoy", 6).verbs(0), free + " assassinate assassinate");
  EXPECT_EQ(Court(nothing_useful, "envoy envoy", 9).verbs(0),
            free + " assassinate assassinate overthrow overthrow");
  EXPECT_EQ(Court(nothing_useful, "envoy envoy", 10).verbs(0), "overthrow overthrow");
}

TEST(Courtiers, IncomeAndAnOverthrowCannotBeStopped) {
  Court modest{nothing_useful, "envoy cutpurse"};
  modest.declare("income");
  EXPECT_EQ(modest.outcome(), "4/2 3/2 3/2 act 1");
  Court rich{nothing_useful, "envoy cutpurse", 8};
  rich.declare("overthrow");
  rich.act(1, "lose", {{"card"_n, "cutpurse"}});
  EXPECT_EQ(rich.outcome(), "1/2 3/1 3/2 act 1");
  EXPECT_EQ(rich.game.view(world::spectator).tree()[rich.id("zone:lost[1]/card")].text("card"_n), "cutpurse");
}

enum class Claim { unchallenged, proved, bluffed };

// Plays out the challenge, if any, by seat 2 or 0, and the loss that it costs.
void settle(Court& court, Claim claim, Seat claimant, Seat challenger) {
  if (claim == Claim::unchallenged) {
    court.all_pass();
    return;
  }
  court.act(challenger, "challenge");
  EXPECT_THAT(court.verbs(claimant), testing::StartsWith(claim == Claim::proved ? "show" : "lose"));
  court.act(claimant, claim == Claim::proved ? "show" : "lose");
  if (claim == Claim::proved) {
    court.act(challenger, "lose");
  }
}

TEST(Courtiers, AClaimThatStandsHasItsEffectAndABluffHasNone) {
  const std::vector<std::tuple<std::string, std::string, Claim, std::string>> cases{
      {"tax", "treasurer", Claim::unchallenged, "6/2 3/2 3/2 act 1"},
      {"tax", "treasurer", Claim::proved, "6/2 3/2 3/1 act 1"},
      {"tax", "treasurer", Claim::bluffed, "3/1 3/2 3/2 act 1"},
      {"exchange", "envoy", Claim::unchallenged, "3/4 3/2 3/2 give_back 0"},
      {"exchange", "envoy", Claim::proved, "3/4 3/2 3/1 give_back 0"},
      {"exchange", "envoy", Claim::bluffed, "3/1 3/2 3/2 act 1"},
      {"steal", "cutpurse", Claim::unchallenged, "3/2 3/2 3/2 block 1"},
      {"steal", "cutpurse", Claim::proved, "3/2 3/2 3/1 block 1"},
      {"steal", "cutpurse", Claim::bluffed, "3/1 3/2 3/2 act 1"},
      {"assassinate", "poisoner", Claim::unchallenged, "0/2 3/2 3/2 block 1"},
      {"assassinate", "poisoner", Claim::proved, "0/2 3/2 3/1 block 1"},
      {"assassinate", "poisoner", Claim::bluffed, "3/1 3/2 3/2 act 1"},  // the fee comes back
  };
  for (const auto& [deed, role, claim, outcome] : cases) {
    Court court{claim == Claim::proved ? role + " physician" : nothing_useful, "envoy cutpurse"};
    court.declare(deed);
    EXPECT_EQ(court.position(), "challenge 1 2");
    settle(court, claim, 0, 2);
    EXPECT_EQ(court.outcome(), outcome) << deed << " " << static_cast<int>(claim);
  }
}

TEST(Courtiers, ABlockThatStandsStopsTheDeedAndABluffedOneDoesNot) {
  const std::vector<std::tuple<std::string, std::string, Claim, std::string>> cases{
      {"aid", "treasurer", Claim::unchallenged, "3/2 3/2 3/2 act 1"},
      {"aid", "treasurer", Claim::proved, "3/1 3/2 3/2 act 1"},
      {"aid", "treasurer", Claim::bluffed, "5/2 3/1 3/2 act 1"},
      {"steal", "cutpurse", Claim::unchallenged, "3/2 3/2 3/2 act 1"},
      {"steal", "cutpurse", Claim::proved, "3/1 3/2 3/2 act 1"},
      {"steal", "cutpurse", Claim::bluffed, "5/2 1/1 3/2 act 1"},
      {"steal", "envoy", Claim::unchallenged, "3/2 3/2 3/2 act 1"},
      {"steal", "envoy", Claim::proved, "3/1 3/2 3/2 act 1"},
      {"steal", "envoy", Claim::bluffed, "5/2 1/1 3/2 act 1"},
      {"assassinate", "physician", Claim::unchallenged, "0/2 3/2 3/2 act 1"},  // the fee is spent
      {"assassinate", "physician", Claim::proved, "0/1 3/2 3/2 act 1"},
      {"assassinate", "physician", Claim::bluffed, "0/2 3/0 3/2 act 2"},  // both lives in one turn
  };
  for (const auto& [deed, role, claim, outcome] : cases) {
    Court court{nothing_useful, claim == Claim::proved ? role + " poisoner" : "poisoner poisoner"};
    court.declare(deed);
    if (deed != "aid") {
      court.all_pass();
    }
    EXPECT_EQ(court.position(), deed == "aid" ? "block 1 2" : "block 1");
    court.act(1, "block", {{"role"_n, role}});
    EXPECT_EQ(court.position(), "challenge 0 2");
    settle(court, claim, 1, 0);
    EXPECT_EQ(court.outcome(), outcome) << deed << " " << role << " " << static_cast<int>(claim);
  }
}

TEST(Courtiers, ADeedThatNobodyBlocksIsDone) {
  for (const auto& [deed, outcome] : {std::pair{"aid", "5/2 3/2 3/2 act 1"},
                                      {"steal", "5/2 1/2 3/2 act 1"},
                                      {"assassinate", "0/2 3/2 3/2 lose 1"}}) {
    Court court{nothing_useful, "envoy cutpurse"};
    court.declare(deed);
    while (court.verbs(1).starts_with("pass")) {
      court.all_pass();
    }
    EXPECT_EQ(court.outcome(), outcome);
  }
}

TEST(Courtiers, AnOnlookerMayBlockAidAndChallengeABlock) {
  Court court{nothing_useful, "poisoner poisoner"};
  court.stack(Court::hand(2), "envoy envoy");
  court.declare("aid");
  court.act(2, "block");
  settle(court, Claim::bluffed, 2, 1);
  EXPECT_EQ(court.outcome(), "5/2 3/2 3/1 act 1");
}

TEST(Courtiers, AThiefTakesNoMoreThanThereIs) {
  Court court{nothing_useful, "poisoner poisoner"};
  court.set(Court::player(1), "coins", 1);
  court.declare("steal");
  court.all_pass();
  court.all_pass();
  EXPECT_EQ(court.outcome(), "4/2 0/2 3/2 act 1");
}

TEST(Courtiers, ATargetWhoChallengesInVainMayStillBlockOrElseLosesBothLives) {
  Court court{"poisoner envoy", "cutpurse cutpurse"};
  court.declare("assassinate");
  settle(court, Claim::proved, 0, 1);
  EXPECT_EQ(court.outcome(), "0/2 3/1 3/2 block 1");
  Court blocked = court;
  blocked.act(1, "block");
  blocked.all_pass();
  EXPECT_EQ(blocked.outcome(), "0/2 3/1 3/2 act 1");
  court.act(1, "pass");
  EXPECT_EQ(court.outcome(), "0/2 3/0 3/2 act 2");
}

TEST(Courtiers, ATargetWhoDiesOfAChallengeIsAskedNothingMore) {
  Court court{"poisoner envoy", "cutpurse cutpurse"};
  court.down_to_one_life(1);
  court.declare("assassinate");
  court.act(1, "challenge");
  court.act(0, "show");
  EXPECT_EQ(court.outcome(), "0/2 3/0 3/2 act 2");
  court.act(2, "steal");
  EXPECT_EQ(court.position(), "challenge 0");
}

TEST(Courtiers, AnActorWhoDiesOfABluffLosesTheTurnAndTheLastAliveWins) {
  Court court{nothing_useful, "cutpurse cutpurse"};
  court.down_to_one_life(0);
  court.down_to_one_life(2);
  court.set(Court::player(1), "coins", 7);
  court.declare("tax");
  settle(court, Claim::bluffed, 0, 2);
  EXPECT_EQ(court.outcome(), "3/0 7/2 3/1 act 1");
  court.act(1, "overthrow");
  EXPECT_EQ(court.game.result(), world::only(1));
}

TEST(Courtiers, AProvedCardIsShownThenShuffledInAndReplacedInSecret) {
  std::set<std::string> drawn;
  for (int seed = 0; seed < 60; ++seed) {
    Court court{"treasurer envoy", "cutpurse cutpurse"};
    court.chance = rules::Generator{std::to_string(seed)};
    court.declare("tax");
    court.act(1, "challenge");
    EXPECT_EQ(court.verbs(0), "show");
    court.act(0, "show");
    EXPECT_THAT(world::json_text(court.events),
                testing::ContainsRegex(R"("shown","card":"treasurer".*"shuffled".*"drew")"));
    EXPECT_THAT(world::json_text(court.game.tree(), 2), testing::Not(testing::HasSubstr(R"("shown")")));
    EXPECT_FALSE(court.game.view(1).tree()[court.id("zone:hand/card[1]")].find("card"_n)->value.known());
    EXPECT_EQ(court.game.tree()[court.id("zone:stock")].children.size(), 9);
    drawn.insert(court.faces(Court::hand(0)));
  }
  EXPECT_THAT(drawn, testing::IsSupersetOf({"envoy treasurer", "envoy envoy", "envoy poisoner"}));
}

TEST(Courtiers, AnExchangeReturnsAnyTwoAndKeepsAsManyAsThereAreLives) {
  for (const int lives : {1, 2}) {
    Court court{nothing_useful, "cutpurse cutpurse"};
    if (lives == 1) {
      court.down_to_one_life(0);
    }
    court.declare("exchange");
    court.all_pass();
    EXPECT_EQ(court.game.actions(0).size(), lives + 2);
    court.act(0, "give_back", {{"card"_n, "physician"}});
    court.act(0, "give_back");
    EXPECT_EQ(court.outcome(), "3/" + std::to_string(lives) + " 3/2 3/2 act 1");
    EXPECT_THAT(world::json_text(court.events), testing::HasSubstr("shuffled"));
  }
}

// One person and two bots, at a bot's claim that the person and the other bot may challenge.
PracticeTable at_a_bots_claim(const json::object& options) {
  for (int seed = 0;; ++seed) {
    PracticeTable table{{{"game", "courtiers"}, {"seats", 3}, {"options", options}}, std::to_string(seed)};
    table.start_with(1);
    table.act(0, {"income"_n});
    table.settle();
    if (table.game().resting_node()->id.text() == "challenge" && table.game().prompt()->seats == 0b101) {
      return table;
    }
  }
}

TEST(Courtiers, BotsGivePeopleTheFirstChanceToChallenge) {
  PracticeTable table = at_a_bots_claim({});
  EXPECT_FALSE(table::next_due(table.state));
  table.act(0, {"pass"_n});
  EXPECT_EQ(table::next_due(table.state)->seat, 2);
}

TEST(Courtiers, WhenTheTimeToObjectRunsOutTheBotsStillChoose) {
  PracticeTable table = at_a_bots_claim({{"seconds", 10}});
  EXPECT_EQ(table::next_due(table.state)->time, table.time + 10'000);
  table.tick();
  EXPECT_EQ(table.game().prompt()->seats, world::only(2));
  EXPECT_EQ(table::next_due(table.state)->task, table::Due::Task::bot);
}

TEST(Courtiers, TheEasyBotBeatsChance) {
  const rules::SharedDefinition game = catalog().games.at("courtiers").definition;
  const bots::Tally tally =
      bots::simulate({game, rules::set_up(*game, 2)}, {bots::Level::random, bots::Level::easy}, 1, 500, 1);
  EXPECT_GT(tally.wins[1], 350);
}

TEST(Courtiers, IsUnder350Lines) {
  std::ptrdiff_t lines = 0;
  for (const auto& [path, text] : catalog().games.at("courtiers").definition->files) {
    lines += std::ranges::count(text, '\n');
  }
  EXPECT_LT(lines, 350);
}

}  // namespace
}  // namespace feltwork::tests
