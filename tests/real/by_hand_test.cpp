// A table with real cards and no camera: guests, taps, corrections, renounces, and scanned hands.
#include <gmock/gmock.h>

#include "table/by_hand.h"
#include "table/outlook.h"
#include "table/recording.h"
#include "tests/real/watching.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;

json::object real(const std::string& game, json::object options = {}) {
  options.emplace("real_cards", 1);
  return {{"game", game}, {"options", options}, {"pace", "normal"}, {"timer", 10}};
}

void tap_all(WatchedTable& table, std::string_view cards) {
  for (const std::string_view card : world::words_of(cards)) {
    table.tap("play", std::string{card});
  }
}

int score(const PracticeTable& table, int team) {
  return table.game().tree()[table.game().tree().child(world::root, "team"_n, team)].count("score"_n);
}

TEST(ByHand, ARenounceIsAskedAboutAndThenExplained) {
  WatchedTable table{real("sueca", {{"renounce", 2}})};
  table.tap("trump", "D");
  tap_all(table, "AS 2H 3S 4S KS 5S");
  EXPECT_EQ(table.position(), "renounce");
  PracticeTable& earlier = table;
  const PracticeTable at_the_question = earlier;
  table.tap("misread");
  tap_all(table, "3H");
  EXPECT_EQ(table.played.back(), "1:3H");

  earlier = at_the_question;
  table.tap("confirm");
  EXPECT_THAT(world::json_text(table.events),
              HasSubstr(R"({"kind":"renounce","card":"5S","seat":1,"suit":"S","trick":1})"));
  EXPECT_EQ(score(table, 0), 2);
  EXPECT_EQ(table.position(), "result");
}

TEST(ByHand, AWrongCardIsPutRightInTwoTapsWithNoVote) {
  WatchedTable table;
  table.tap("trump", "D");
  tap_all(table, "AS 2H");
  table.command(PracticeTable::owner, "correct");
  table.tap("play", "2S");
  EXPECT_EQ(table.played.back(), "1:2S");
  EXPECT_FALSE(table.game().tree()[*table.game().tree().at("zone:hand[1]")].has("lacks"_n));
  EXPECT_THROW(table.tap("play", "AS"), std::logic_error);
  EXPECT_TRUE(table::replay(table.records, catalog()).game.tree() == table.game().tree());
}

TEST(ByHand, CorrectionsGoBackARound) {
  WatchedTable table;
  table.tap("trump", "D");
  tap_all(table, "AS 2H 3S 4S");
  for (int card = 0; card < 3; ++card) {
    table.command(PracticeTable::owner, "correct");
  }
  table.tap("play", "2S");
  EXPECT_EQ(table.played.back(), "1:2S");
  EXPECT_TRUE(table::replay(table.records, catalog()).game.tree() == table.game().tree());
}

TEST(ByHand, AnOlderSlipTrapsNobody) {
  WatchedTable table;
  table.tap("trump", "D");
  tap_all(table, "AS 2H 3S 4S 5S 6S");
  table.tap("forgive");
  tap_all(table, "6S");
  EXPECT_EQ(table.played.back(), "1:6S");

  WatchedTable again = table;
  again.tap("redeal");
  again.tap("trump", "C");
  tap_all(again, "AS");
  EXPECT_EQ(again.played.back(), "0:AS");

  const auto enter = [&](int points) {
    json::value action = world::to_json(table.game().asides(0).at(1), table.state.prompt_number());
    action.at("points") = points;
    table.command(PracticeTable::owner, "act_for", {{"seat", 0}, {"action", action}});
    return table.position() + " " + std::to_string(score(table, 1));
  };
  EXPECT_EQ(enter(95), "result 2");
  EXPECT_EQ(enter(70), "result 1");
}

TEST(ByHand, SomeoneWhoIsElsewhereCannotTryFaces) {
  PracticeTable table{real("sueca")};
  table.command("far", "join", {{"name", "Far"}, {"seat", 1}});
  table.command("far", "set_remote", {{"seat", 1}, {"remote", true}});
  table.start_with_guests(0b1101);
  table.settle();
  const json::value action = world::to_json(rules::Action{"misdeal"_n}, table.state.prompt_number());
  const auto tap_as = [&](const std::string& actor) {
    return refusal_of([&] { table.command(actor, "act_for", {{"seat", 1}, {"action", action}}); });
  };
  EXPECT_EQ(tap_as("far"), "not_allowed");
  EXPECT_EQ(tap_as(PracticeTable::owner), "");
}

TEST(ScoreOnly, NeedsNobodyToSitDown) {
  const WatchedTable table{{{"game", "sueca"}, {"options", {{"real_cards", 2}}}}, 0};
  EXPECT_EQ(table.position(), "enter");
}

TEST(ByHand, NoBotOrClockPlaysForARealHand) {
  PracticeTable table{real("sueca")};
  table.start_with(4);
  table.settle();
  EXPECT_FALSE(table::next_due(table.state));
  EXPECT_EQ(refusal_of([&] { table.command(PracticeTable::owner, "stand_in", {{"seat", 3}}); }),
            "not_allowed");
  table.command(PracticeTable::owner, "release", {{"seat", 3}});
  EXPECT_EQ(table.state.guests(), world::only(3));
  EXPECT_FALSE(table::next_due(table.state));
}

TEST(ByHand, NobodyCanMoveForASeatThatPlaysOnScreen) {
  PracticeTable table{{{"game", "sueca"}}};
  table.start_with(4);
  table.settle();
  const json::value action = world::to_json(table.game().actions(0).at(0), table.state.prompt_number());
  EXPECT_EQ(
      refusal_of([&] { table.command(PracticeTable::owner, "act_for", {{"seat", 0}, {"action", action}}); }),
      "not_allowed");
}

TEST(ByHand, GuestsNeedRealCardsAndCanPickUpAPhoneOrARematch) {
  PracticeTable virtual_table{{{"game", "sueca"}}};
  EXPECT_EQ(refusal_of([&] { virtual_table.start_with_guests(1); }), "not_allowed");

  WatchedTable table{real("sueca")};
  table.command("late", "join", {{"name", "guest 2"}});
  EXPECT_EQ(table.state.seat_of("late"), 1);
  table.take({.kind = "add_station", .body = {{"key", "camera"}}, .actor = PracticeTable::owner});
  table.command("camera", "teach", {{"marker", 450}, {"card", "AS"}});
  const table::State next =
      table::advance({}, table::rematch_creation(table.state, "NEXT", "seed"), catalog()).state;
  EXPECT_EQ(next.guests(), 0b1101);
  EXPECT_TRUE(next.is_station("camera") && next.table.find_child(world::root, "marker"_n));
}

json::object scan(WatchedTable& table, std::string_view faces) {
  json::object answer;
  for (const std::string_view face : world::words_of(faces)) {
    for (int frame = 0; frame < 4; ++frame) {
      answer = table.show({{640, 480}, {{marker_of(face)}}}, true);
    }
  }
  return answer;
}

const std::string ten = "AS 7S KS 2H 3H 4H 2C 3C 2D 3D";

TEST(Scanning, CountsEachCardOnceTellsNobodyItsFaceAndCatchesOneTooMany) {
  WatchedTable table{real("sueca"), 0b1101};
  EXPECT_FALSE(table::next_due(table.state));
  EXPECT_EQ(
      scan(table, "AS AS 7S 9S AS"),
      json::parse(
          R"({"hints": [], "seen": [], "scan": {"seat": 1, "count": 2, "of": 10}, "wants_cards": true})"));
  EXPECT_THROW(table.tap("done"), std::logic_error);
  EXPECT_EQ(scan(table, ten + " AS").at("scan").at("count"), 10);
  EXPECT_EQ(scan(table, "QD").at("scan").at("count"), 11);
  EXPECT_THAT(table::history(table.records, world::spectator, catalog()) +
                  world::json_text(table.live, world::spectator),
              testing::Not(HasSubstr("7S")));
  table.tap("misdeal");
  EXPECT_EQ(table.show({{640, 480}}, true).contains("scan"), false);
  EXPECT_EQ(scan(table, "QD").at("scan").at("count"), 1);
}

TEST(Scanning, TheBotThenPlaysThoseCardsAndNobodyElseCan) {
  WatchedTable table{real("sueca"), 0b1101};
  scan(table, ten);
  table.tap("done");
  table.tap("turn_up", "QD");
  EXPECT_EQ(refusal_of([&] { table.tap("play", "AS"); }), "illegal_action");
  table.tap("play", "QS");
  table.tick();
  EXPECT_THAT(world::json_text(table.events),
              testing::ContainsRegex(R"("card":"[A7K]S","piece":[0-9]+,"seat":1)"));
}

TEST(ByHand, PilottaIsBidAloudAndChecksWhatItCan) {
  WatchedTable table{real("pilotta")};
  table.tap("contract", "H");
  tap_all(table, "AS 7C 7S 8S AD");
  EXPECT_THROW(table.tap("play", "KH"), std::logic_error);  // it would have had to trump the first trick
  tap_all(table, "7D 8D 9D AC 8C 9C 10C KS JD 9S 10S QS");
  EXPECT_THROW(table.tap("play", "QD"), std::logic_error);  // the trumps would not fit in the other hands
  EXPECT_EQ(table.played.size(), 17);
}

TEST(ScoreOnly, AnyLineCanBeChangedOrStruckOut) {
  WatchedTable table{{{"game", "sueca"}, {"options", {{"real_cards", 2}, {"tie_doubles", 1}}}}};
  const auto enter = [&](const char* verb, const char* field = "", int value = 0, int nth = 0) {
    rules::Actions offers = table::moves_by_hand(table.state, table.game(), 0);
    std::erase_if(offers, [&](const rules::Action& offer) { return offer.verb.text() != verb; });
    json::object action = world::to_json(offers.at(nth), table.state.prompt_number()).as_object();
    if (*field != 0) {
      action[field] = value;
    }
    table.command(PracticeTable::owner, "act_for", {{"seat", 0}, {"action", action}});
    return std::to_string(score(table, 0)) + "-" + std::to_string(score(table, 1));
  };
  EXPECT_EQ(enter("enter", "points", 61), "1-0");
  EXPECT_EQ(enter("enter", "points", 91, 1), "1-2");
  enter("edit", "number", 1);
  EXPECT_EQ(enter("enter", "points", 60), "0-4");
  enter("edit", "number", 1);
  EXPECT_EQ(enter("strike"), "0-2");
  EXPECT_EQ(enter("renounced"), "0-6");
  enter("end_match");
  EXPECT_EQ(table.game().result(), 0b1010);
}

}  // namespace
}  // namespace feltwork::tests
