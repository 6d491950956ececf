// How gadgets reach a host and a table, and what they may do there.
#include <boost/json/serialize.hpp>

#include "tests/gadgets/workshop.h"
#include "tests/support/running.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;
using testing::Not;
using Hosting = Workshop;

TEST_F(Hosting, AGadgetDoesNothingUntilTheOwnerAdmitsItOrOnceItIsRefused) {
  Gadget desk{"desk", "pass:button", {{"pass", "0"}}};
  desk.plug_into(host.port);
  table.start(client);
  const json::value id = table.awaited("live", {{"label", "desk"}, {"link", "tcp"}}).at("device");
  desk.fire("pass");
  desk.sync();
  EXPECT_EQ(table.command(table.tokens[0], "admit_device", {{"device", id}}), "403 owner_only");
  EXPECT_EQ(table.command(table.owner, "admit_device", {{"device", "x"}, {"ports", ""}}), "404 not_found");
  table.admit("desk");
  game({{"kind", "prompt"}, {"seats", 1}});
  desk.fire("pass");
  game({{"kind", "prompt"}, {"seats", 2}});

  EXPECT_EQ(table.command(table.owner, "refuse_device", {{"device", id}}), "200");
  desk.fire("pass");
  desk.sync();
  EXPECT_EQ(table.act(1, offer(1, {{"verb", "pass"}})), "200");
}

TEST_F(Hosting, ALinkHearsOnlyItsOwnOutputsAndCannotPassForAnother) {
  Gadget desk{"desk", "pass:button lamp", {{"pass", "0"}}, {"desk", "its-own-key"}};
  Gadget other{"desk", "pass:button lamp", {{"pass", "0"}}, {"desk", "a-guess"}};
  desk.plug_into(host.port);
  table.start(client);
  table.admit("desk", {{"seat", 0}});
  other.plug_into(host.port);
  table.awaited("live", {{"label", "desk"}, {"waiting", 1}});
  other.with_gateway([](devices::Gateway& gateway) {
    gateway.watch({{"/", ""}});
    gateway.ask("desk/lamp", "5");
  });
  json::object bid = offer(0, {{"verb", "bid"}});
  bid["sum"] = 70;
  table.act(0, bid);
  wait_until("the lamp", [&] { return desk.shown("lamp") == "70"; });
  const std::int64_t before = version();
  other.fire("pass");
  other.sync();
  EXPECT_EQ(version(), before);
  EXPECT_THAT(other.heard(),
              testing::AllOf(Not(HasSubstr(" own ")), Not(HasSubstr(" set ")), Not(HasSubstr("lamp 70"))));
}

TEST_F(Hosting, LinkFindsTheHostAndGoesToTheTableThatItNamesOverEitherTransport) {
  const DeviceTable newer{client, 1, {{"game", "workshop"}}};
  const std::string here = "://127.0.0.1:" + std::to_string(host.port);
  Running named{{FELTWORK_PROGRAM, "link", "--own", "named lamp", "--table", table.code, "find" + here}};
  Running socket{{FELTWORK_PROGRAM, "link", "--own", "socket lamp", "ws" + here + table.path("gateway")}};
  Running stray{{FELTWORK_PROGRAM, "link", "--own", "stray lamp", "ws" + here + "/api/gateway"}};
  Running lost{{FELTWORK_PROGRAM, "link", "--table", "AAAAAA", "tcp" + here}};
  lost.line_with("there is no table with that code");
  table.admit("named");
  named.line_with("set named/lamp 0");
  table.awaited("live", {{"label", "socket"}, {"link", "websocket"}});
  newer.awaited("live", {{"label", "stray"}});
}

TEST_F(Hosting, AKeyInTheSocketsAddressTellsAKeylessGadgetFromOthersAtItsAddress) {
  const auto id_with = [&](const std::string& key) {
    const Running box{{FELTWORK_PROGRAM, "link", "--own", "box throw",
                       "ws://127.0.0.1:" + std::to_string(host.port) + table.path("gateway?key=" + key)}};
    return table.awaited("live", {{"label", "box"}}).at("device");
  };
  const auto once_gone = [&](const json::value& id) {
    wait_until("it to go", [&] { return table.node("live", {{"label", "box"}}).empty(); });
    return id;
  };
  const json::value first = once_gone(id_with("one"));
  EXPECT_NE(once_gone(id_with("other")), first);
  EXPECT_EQ(id_with("one"), first);
}

TEST_F(Hosting, AThrowWhileUnpluggedCountsOnlyIfNothingElseHappenedMeanwhile) {
  Gadget box{"box", "throw hold dice", {{"throw", "0"}, {"hold", "0"}}};
  box.plug_into(folder / "port");
  table.start(client);
  table.admit("box");
  const auto replug_after = [&](const std::function<void()>& meanwhile) {
    box.unplug();
    table.awaited("live", {{"label", "box"}, {"present", nullptr}});
    box.fire("throw");
    meanwhile();
    box.plug_into(folder / "port");
    wait_until("its dice", [&] { return !box.shown("dice").empty(); });
    std::this_thread::sleep_for(std::chrono::milliseconds{300});
  };
  replug_after([] {});
  game({{"rolls", 1}});
  replug_after([&] { table.act(0, offer(0, {{"verb", "roll"}})); });
  replug_after([&] { box.fire("hold", "1"); });
  replug_after([&] { box.fire("throw"); });
  box.fire("hold", "2");
  wait_until("the held die", [&] { return box.shown("dice").ends_with('h'); });
  EXPECT_EQ(std::ranges::count(box.shown("dice"), 'h'), 1);
  EXPECT_EQ(table.view().at("world").at("game").at("rolls"), 2);
}

TEST_F(Hosting, ASecondGadgetThatIsJustLikeTheFirstNeedsItsOwnAdmission) {
  Gadget first{"box", "throw", {{"throw", "0"}}};
  Gadget second{"box", "throw", {{"throw", "1"}}};
  first.plug_into(host.port);
  table.start(client);
  table.admit("box");
  second.plug_into(host.port);
  table.awaited("live", {{"label", "box"}, {"waiting", 1}});
  first.fire("throw");
  game({{"rolls", 1}});
}

TEST_F(Hosting, AdmissionsTagsAndTwinsOutlastARestartAndARematch) {
  Gadget desk{"desk", "pass:button", {{"pass", "0"}}, {"desk", "", table.code}};
  desk.plug_into(host.port);
  table.admit("desk");
  table.command(table.owner, "bind_tag", {{"tag", "04:a3"}, {"card", "AS"}});
  table.start(client);
  for (const auto& [seat, column, row] : {std::tuple{0, 1, 2}, {1, 2, 1}, {0, 1, 1}, {1, 1, 1}}) {
    table.act(seat, offer(seat, {{"square", game({{"column", column}, {"row", row}}).at("id")}}));
  }
  table.command(table.owner, "rematch");
  table.code = table.view().at("world").at("table").at("next").as_string();
  table.awaited("live", {{"label", "desk"}, {"present", 1}, {"waiting", nullptr}});

  EXPECT_EQ(host.stop(SIGTERM), 0);
  const RunningHost again{folder / "data", {"--web", folder / ""}};
  Client other{again.port};
  wait_until("the twin",
             [&] { return other.get(table.path("view")).text.find("stands_for") != std::string::npos; });
  EXPECT_THAT(other.get(table.path("view")).text, HasSubstr(R"("tag":"04A3")"));
}

}  // namespace
}  // namespace feltwork::tests
