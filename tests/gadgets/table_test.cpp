// What each kind of device answers.
#include <boost/json/serialize.hpp>

#include "table/devices/roster.h"
#include "tests/devices/motion/movements.h"
#include "tests/gadgets/workshop.h"
#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;
using testing::Not;
using Answering = Workshop;

const std::vector<vision::Point> zed{{0, 0}, {100, 0}, {0, 100}, {100, 100}};
const std::vector<vision::Point> box{{0, 0}, {0, 100}, {100, 100}, {100, 0}, {0, 0}};

// As a phone sends it. Gives the last example that came back.
json::value wave(const DeviceTable& table, int seat, const devices::Trace& trace,
                 const json::object& more = {}) {
  constexpr std::ptrdiff_t batch = 25;
  json::value example;
  for (auto start = trace.samples.begin(); start < trace.samples.end() - batch; start += batch) {
    json::object readings = table::to_json(devices::Example{"", {trace.hz, {start, start + batch}}});
    readings.insert(more.begin(), more.end());
    json::object answer = table.read(table.tokens[seat], readings).body().as_object();
    example = answer.contains("example") ? answer["example"] : example;
  }
  return example;
}

json::object stroke(const std::vector<vision::Point>& path) {
  json::array points;
  for (const auto [x, y] : path) {
    points.emplace_back(json::array{3 * x + 40, 2.5 * y});
  }
  return {{"stroke", points}};
}

TEST_F(Answering, ADiceboxHoldsThrowsAndIsShownTheHostsDiceWhichCannotBeCorrectedAway) {
  Gadget cup{"cup", "throw hold dice", {{"throw", "0"}, {"hold", "0"}}};
  cup.plug_into(host.port);
  table.start(client);
  table.admit("cup");
  cup.fire("hold", "2");
  wait_until("a held die", [&] { return cup.shown("dice") == "0/6 0/6h"; });
  EXPECT_EQ(table.command(table.tokens[1], "correct"), "200");
  cup.fire("hold", "1");
  cup.fire("throw", "6 6");
  game({{"rolls", 1}});
  const std::string pips = json::serialize(game({{"kind", "die"}, {"held", nullptr}}).at("pips"));
  wait_until("the roll", [&] { return cup.shown("dice") == "0/6h " + pips + "/6"; });
  EXPECT_EQ(table.command(table.tokens[0], "correct"), "409 nothing_to_undo");
}

TEST_F(Answering, ABoxWithItsOwnDiceIsBelievedAndAPlayerIsNot) {
  Gadget cup{"cup", "pips:6", {{"pips", "0"}}};
  cup.plug_into(host.port);
  table.start(client);
  table.admit("cup");
  for (const char* pips : {"7 1", "3", "1 1 1", "5 2"}) {
    cup.fire("pips", pips);
  }
  game({{"rolls", 4}});
  EXPECT_LT(game({{"pips", 5}}).at("id").as_int64(), game({{"pips", 2}}).at("id").as_int64());
  const json::object fixed{{"id", "x"}, {"action", offer(0, {{"verb", "roll"}})}, {"pips", "not even read"}};
  EXPECT_EQ(client.post(table.path("actions"), fixed, table.tokens[0]).verdict(), "200");
  EXPECT_EQ(table.command(table.owner, "device", fixed), "400 malformed");
}

TEST(RealDice, CountOnlyForARollOfAsManyOfTheSameKind) {
  const Sketch game{R"x(<objects><zone name="tray"><die sides="20"/></zone></objects>
    <flow name="match"><prompt id="ask"><move verb="roll" roll="TRAY"/></prompt></flow>)x"};
  const auto thrown = [&](const std::vector<int>& pips, int sides) {
    return devices::thrown_as(pips, sides, game.game.actions(0).at(0), game.game.tree());
  };
  EXPECT_EQ(thrown({17}, 20), (rules::Thrown{{game.id("zone/die"), 17}}));
  EXPECT_THAT((std::vector{thrown({3}, 6), thrown({3, 4}, 20), thrown({21}, 20)}),
              testing::Each(testing::IsEmpty()));
}

TEST_F(Answering, APhoneThrowsOnlyForItsOwnSeatAndRattlesOnTheBestSpeaker) {
  table.start(client);
  table.read(table.tokens[0], {{"speaker", {{"id", "phone"}, {"rank", 1}}}});
  table.read("", {{"speaker", {{"id", "screen"}, {"rank", 3}}}});
  EXPECT_EQ(table.read("", {{"tag", "1"}}).verdict(), "401 token_needed");
  const devices::Trace toss = thrown(50, {.shake_s = 2});
  const auto shaken = toss.samples.begin() + 151;
  wave(table, 1, toss);
  wave(table, 0, {50, {toss.samples.begin(), shaken}});
  table.awaited("live", {{"rattle", "screen"}});
  table.read("", {{"speaker", {{"id", "screen"}, {"rank", 0}}}});
  table.awaited("live", {{"rattle", "phone"}});
  wave(table, 0, {50, {shaken - 1, toss.samples.end()}});
  game({{"rolls", 1}});
}

TEST_F(Answering, AWandIsTaughtPractisesAndCastsTheLongerOfTwoSpells) {
  table.start(client);
  for (const auto& [name, path] : {std::pair{"zed", zed}, {"box", box}}) {
    table.read(table.tokens[0], {{"learn", name}});
    const json::value example = wave(table, 0, drawn(path, 50, 1) + rested(1, 50));
    EXPECT_EQ(table.command(table.tokens[1], "learn_gesture", example.as_object()), "200");
  }
  EXPECT_EQ(table.read(table.tokens[0], {{"learn", "star"}}).verdict(), "400 bad_option");
  EXPECT_THAT(client.get(table.path("view"), table.tokens[0]).text, Not(HasSubstr("samples")));

  const devices::Trace spell = drawn(zed, 50, 2) + drawn(box, 50, 3) + rested(1, 50);
  const std::int64_t before = version();
  wave(table, 1, spell, {{"practice", true}});
  EXPECT_TRUE(table.awaited("live", {{"gesture", "box"}}, table.tokens[1]).contains("shape"));
  EXPECT_EQ(version(), before);
  table.read(table.tokens[0], {{"practice", true}});
  wave(table, 0, spell, {{"practice", false}});
  EXPECT_GT(game({{"spell", 2}}).at("power").as_int64(), 40);
}

TEST_F(Answering, AStrokeOnScreenCastsTheShorterSpellAfterAPauseAndASwingGoesWhereItIsAimed) {
  table.start(client);
  table.read(table.tokens[0], stroke({{0, 0}, {0, 50}, {100, 50}, {50, 0}, {50, 100}, {0, 0}, {90, 90}}));
  table.read(table.tokens[0], stroke(zed));
  table.awaited("live", {{"chain", "zed"}, {"tries", 2}}, table.tokens[0]);
  EXPECT_GT(game({{"spell", 1}}).at("power").as_int64(), 85);

  table.act(0, offer(0, {{"verb", "bid"}}));
  table.read(table.tokens[0], {{"aim", offer(0, {{"at", "left"}})}});
  wave(table, 0, thrown(50, {.shake_g = {2, 1, 1}}));
  game({{"rolls", 1}, {"force", nullptr}});
  table.read(table.tokens[0], {{"aim", offer(0, {{"at", "right"}})}});
  wave(table, 0, swung(3.4, 50) + rested(1, 50));
  EXPECT_GT(game({{"at", "right"}}).at("force").as_int64(), 85);
}

TEST_F(Answering, AReaderPlaysAHiddenCardAndShowsASecretOnlyOnceItsSeatTrustsIt) {
  Gadget reader{"reader", "tag code:text", {{"tag", "0"}}};
  reader.plug_into(host.port);
  table.start(client);
  const std::string id = table.admit("reader", {{"seat", 0}});
  reader.fire("tag", "c0 ff ee");
  table.awaited("live", {{"unbound", "C0FFEE"}});
  const json::value face = offer(0, {{"verb", "play"}}).at("card");
  EXPECT_EQ(table.command(table.owner, "bind_tag", {{"tag", "C0FFEE"}, {"card", face}}), "200");
  const std::int64_t before = version();
  reader.fire("tag", "C0FFEE");
  table.awaited("live", {{"taps", 2}, {"unbound", nullptr}});
  EXPECT_EQ(version(), before);
  EXPECT_EQ(reader.shown("code"), "");

  EXPECT_EQ(table.command(table.tokens[1], "trust_device", {{"device", id}, {"trusted", true}}),
            "403 not_allowed");
  table.command(table.tokens[0], "trust_device", {{"device", id}, {"trusted", true}});
  wait_until("the secret", [&] { return reader.shown("code") == "77"; });
  EXPECT_FALSE(table.node("live", {{"port", "code"}}, table.owner).contains("value"));
  reader.fire("tag", "C0FFEE");
  game({{"card", face}});
  table.command(table.owner, "name_port", {{"device", id}, {"port", "code"}, {"name", "other"}});
  table.awaited("live", {{"label", "reader"}, {"trusted", nullptr}});
}

TEST_F(Answering, ADialAnswersWhenItRestsOrByItsButtonAndItsTwinMovesOnlyForItsUser) {
  Gadget desk{"desk", "sum:dial:0:1000 red:button lamp", {{"sum", "0"}, {"red", "0"}}};
  desk.plug_into(host.port);
  table.start(client);
  const std::string id = table.admit("desk");
  desk.set("sum", "1000");
  desk.set("sum", "loose wire");
  game({{"sum", 110}});
  wait_until("the lamp of whoever has the turn", [&] { return desk.shown("lamp") == "100"; });

  table.command(table.owner, "name_port", {{"device", id}, {"port", "red"}, {"name", "bid"}});
  desk.set("sum", "480");
  desk.fire("red");
  game({{"sum", 60}});

  desk.unplug();
  table.awaited("live", {{"label", "desk"}, {"present", nullptr}});
  const std::int64_t before = version();
  table.read(table.tokens[1], {{"device", id}, {"port", "sum"}, {"value", 0}});
  table.read(table.tokens[1], {{"device", id}, {"port", "red"}});
  EXPECT_EQ(version(), before);
  table.read(table.tokens[0], {{"device", id}, {"port", "red"}});
  game({{"sum", 10}});
  EXPECT_EQ(table.read(table.tokens[0], {{"device", id}, {"port", "lamp"}}).verdict(), "400 malformed");
}

TEST_F(Answering, PointingPicksUpAPieceForItsSeatAloneAndThenTakesItsTarget) {
  table.start(client);
  for (const auto& [seat, column, row] : {std::tuple{0, 1, 2}, {1, 2, 1}, {0, 1, 1}}) {
    table.act(seat, offer(seat, {{"square", game({{"column", column}, {"row", row}}).at("id")}}));
  }
  table.read(table.tokens[1], {{"marker", 521}});
  table.awaited("live", {{"pointed", game({{"marker", 521}}).at("id")}}, table.tokens[1]);
  EXPECT_THAT(client.get(table.path("view"), table.tokens[0]).text, Not(HasSubstr("pointed")));
  table.read(table.tokens[1], {{"marker", 520}});
  table.awaited("table", {{"status", "over"}});
}

TEST_F(Answering, AStudyFixesChanceAndTheLevelAndSilencesOtherDevices) {
  const auto rolled = [&](DeviceTable& study, const std::string& word) {
    EXPECT_EQ(
        study.command(study.owner, "set_study", {{"deals", word}, {"devices", {"wand"}}, {"level", "easy"}}),
        "200");
    EXPECT_EQ(study.command(study.owner, "configure", {{"level", "random"}}), "403 not_allowed");
    study.start(client);
    wave(study, 0, thrown(50));
    std::string pips;
    for (int roll = 0; roll < 8; ++roll) {
      study.act(0, study.view(study.tokens[0]).at("actions").at(0).as_object());
      pips += json::serialize(study.node("game", {{"kind", "die"}}).at("pips"));
    }
    EXPECT_EQ(study.view().at("world").at("game").at("rolls"), 8);
    EXPECT_EQ(study.command(study.tokens[0], "undo"), "403 not_allowed");
    return pips;
  };
  EXPECT_EQ(table.command(table.owner, "set_study", {{"views", {"vr"}}}), "400 bad_option");
  DeviceTable same{client, 2, {{"game", "workshop"}}};
  DeviceTable other{client, 2, {{"game", "workshop"}}};
  const std::string pips = rolled(table, "plum");
  EXPECT_EQ(rolled(same, " plum\n"), pips);
  EXPECT_NE(rolled(other, "pear"), pips);
  table.awaited("table", {{"kind", "study"}, {"deals", 1}, {"devices", "wand"}}, table.tokens[1]);
  EXPECT_EQ(table.command(table.owner, "set_study"), "409 started");
}

}  // namespace
}  // namespace feltwork::tests
