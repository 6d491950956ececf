// Undo, clocks, pauses and stand-ins.
#include <gtest/gtest.h>

#include "table/pace.h"
#include "table/recording.h"
#include "tests/support/practice_table.h"

namespace feltwork::table {
namespace {

using tests::PracticeTable;
using tests::refusal_of;

class Playing : public testing::Test {
 public:
  void start(int people, int timer = 0) {
    table = PracticeTable{{{"game", "pilotta"}, {"pace", "normal"}, {"timer", timer}}};
    table.start_with(people);
    table.settle();
  }
  std::string send(world::Seat seat, const std::string& kind, json::object body = {}) {
    return refusal_of([&] { table.command(PracticeTable::person(seat), kind, std::move(body)); });
  }
  void bid(int points) { table.act(table.asked(), {"bid"_n, {{"suit"_n, "H"}, {"points"_n, points}}}); }
  void answer_by_default() { table.act(table.asked(), table.game().default_action(table.asked())); }
  void reach_first_lead() {
    bid(800);
    while (!table.game().tree().at("prompt:play")) {
      answer_by_default();
      table.settle();
    }
  }

  PracticeTable table;
};

TEST_F(Playing, ABidIsTakenBackAtOnceAndItsOldPromptIsDead) {
  start(4);
  const world::Tree before = table.game().tree();
  const json::value old_pass = world::to_json(rules::Action{"pass"_n}, table.state.prompt_number());
  EXPECT_EQ(send(0, "undo"), "nothing_to_undo");
  bid(90);
  send(1, "chat", {{"message", "really?"}});
  EXPECT_EQ(send(0, "undo"), "");
  EXPECT_TRUE(table.game().tree() == before);
  EXPECT_TRUE(table.state.table.at("chat/message"));
  EXPECT_EQ(send(0, "act", {{"action", old_pass}}), "late");
  EXPECT_EQ(send(0, "undo"), "nothing_to_undo");
}

TEST_F(Playing, AfterAnotherMoveEveryoneMustAgree) {
  start(3);
  const world::Tree before = table.game().tree();
  bid(90);
  bid(100);
  send(0, "undo");
  EXPECT_EQ(refusal_of([&] { bid(110); }), "voting");
  EXPECT_EQ(send(0, "vote", {{"agree", true}}), "no_vote");
  send(1, "vote", {{"agree", true}});
  EXPECT_FALSE(table.game().tree() == before);
  send(2, "vote", {{"agree", true}});
  EXPECT_TRUE(table.game().tree() == before);
  EXPECT_EQ(send(1, "undo"), "nothing_to_undo");
}

TEST_F(Playing, ACardThatWasSeenNeedsAVoteWhichTimeALeaverAPauseOrARefusalEnds) {
  start(4);
  reach_first_lead();
  answer_by_default();
  const world::Tree played = table.game().tree();
  const std::vector<std::function<void()>> endings{
      [&] { table.tick(); }, [&] { table.command("owner", "stand_in", {{"seat", 2}}); },
      [&] { table.command("owner", "pause"); }, [&] { send(3, "vote", {{"agree", false}}); }};
  for (const auto& end : endings) {
    send(0, "undo");
    EXPECT_TRUE(table.told("undo_asked"_n));
    end();
    EXPECT_TRUE(table.told("undo_refused"_n));
    EXPECT_TRUE(table.game().tree() == played);
    EXPECT_EQ(send(1, "resume"), "");
  }
  EXPECT_EQ(send(0, "undo"), "nothing_to_undo") << "after a no";
}

TEST_F(Playing, SomeoneWithAStandInStillHasAVoteWhileConnected) {
  start(2);
  bid(90);
  bid(100);
  table.command("owner", "stand_in", {{"seat", 1}});
  table.take({.kind = "undo", .actor = PracticeTable::person(0), .present = world::only(1)});
  EXPECT_TRUE(table.told("undo_asked"_n));
  send(1, "vote", {{"agree", true}});
  EXPECT_TRUE(table.told("undone"_n));
  EXPECT_EQ(replay(table.records, tests::catalog()).version, table.state.version);
}

TEST_F(Playing, AnyPlayerCanPutABotInForSomeoneWhoIsMissedForAMinute) {
  start(3);
  const auto ask = [&](world::Seat seat, world::Seats present) {
    return refusal_of([&] {
      table.take({.kind = "stand_in",
                  .body = {{"seat", seat}},
                  .actor = PracticeTable::person(1),
                  .present = present});
    });
  };
  EXPECT_EQ(ask(0, 0), "too_soon");
  table.time += 60'000;
  EXPECT_EQ(ask(0, world::only(0)), "too_soon") << "connected, and thinking";
  EXPECT_EQ(ask(2, 0), "too_soon") << "nobody is waiting for this one";
  EXPECT_EQ(ask(0, 0), "");
  EXPECT_TRUE(table.told("stood_in"_n));
}

TEST_F(Playing, NoChangeOfCompanyBuysMoreTime) {
  start(2, 30);
  const Millis deadline = next_due(table.state)->time;
  table.time += 20'000;
  table.command("owner", "release", {{"seat", 3}});
  table.command("newcomer", "join", {{"name", "Newcomer"}});
  table.command("owner", "configure", {{"pace", "slow"}, {"timer", 30}});
  send(0, "stand_in", {{"seat", 0}});
  send(0, "hand_back");
  EXPECT_EQ(next_due(table.state)->time, deadline);
}

TEST_F(Playing, AnUndoAcrossAShuffleDealsAfresh) {
  start(4);
  for (int seat = 0; seat < 4; ++seat) {
    answer_by_default();
  }
  table.settle();
  const world::Tree redealt = table.game().tree();
  send(3, "undo");
  for (int seat = 0; seat < 3; ++seat) {
    send(seat, "vote", {{"agree", true}});
  }
  answer_by_default();
  table.settle();
  EXPECT_EQ(table.asked(), 1);
  EXPECT_FALSE(table.game().tree() == redealt);
}

TEST_F(Playing, TheTimerGivesTheDefaultAndThenABotStandsIn) {
  start(1, 30);
  const Millis opened = table.time;
  table.tick();
  EXPECT_EQ(table.time, opened + 30'000);
  EXPECT_TRUE(table.told("timed_out"_n) && table.told("passed"_n));
  table.settle();
  table.tick();
  EXPECT_TRUE(table.told("stood_in"_n));
  EXPECT_EQ(table.state.people(), 0);
  send(0, "hand_back");
  EXPECT_EQ(table.state.people(), world::only(0));
}

TEST_F(Playing, APauseHoldsMovesAndGivesTheTimeBack) {
  start(1, 30);
  table.command("owner", "pause");
  EXPECT_EQ(next_due(table.state), std::nullopt);
  EXPECT_EQ(refusal_of([&] { bid(80); }), "paused");
  table.time += 500'000;
  table.command("owner", "resume");
  EXPECT_EQ(next_due(table.state)->time, table.time + 30'000);
}

TEST_F(Playing, BotsPauseAndLetPeopleAnswerFirst) {
  start(2);
  bid(800);
  answer_by_default();
  EXPECT_EQ(next_due(table.state)->time, table.time + shortest_bot_pause_ms);
  table.settle();
  EXPECT_EQ(table.game().prompt()->seats, world::only(1) | world::only(3));
  EXPECT_EQ(next_due(table.state), std::nullopt);
}

TEST_F(Playing, AMoveTakesTheSeatBackFromAStandIn) {
  start(2);
  send(0, "stand_in", {{"seat", 0}});
  const Input bots_move = input_for(*next_due(table.state), table.state);
  table.act(0, {"pass"_n});
  EXPECT_TRUE(table.told("handed_back"_n));
  EXPECT_EQ(refusal_of([&] { table.take(bots_move); }), "not_allowed");
}

}  // namespace
}  // namespace feltwork::table
