// A fixture with a host that watches a folder of games, and a small game to put there.
#pragma once

#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>
#include <csignal>
#include <thread>

#include "tests/support/client.h"
#include "tests/support/host.h"
#include "tests/support/programs.h"
#include "tests/support/sketch.h"

namespace feltwork::tests {

// The first to ten coins wins.
inline std::string race(const std::string& code = "(UPDATE+ WHO coins 1)",
                        const std::string& more_moves = "") {
  return game_xml(R"(<flow name="main"><prompt id="take">
<move verb="take" worth="1" do=")" +
                  code + "\"/>" + more_moves + R"x(</prompt>
<action id="on" do="[IF [GE (TURN coins) 10] (WIN TURN) (GIVE_TURN (NEXT TURN))]" next="take"/></flow>)x");
}

class Making : public testing::Test {
 public:
  void TearDown() override {
    if (host.process != 0) {
      EXPECT_EQ(host.stop(SIGTERM), 0) << host.output;
    }
  }

  std::string key() const { return host.output.substr(host.output.find("#key=") + 5, 12); }

  Fetched save(const std::string& xml) {
    return client.post("/api/studio/save", {{"files", {{"game.xml", xml}}}}, key());
  }

  // Waits for the table to be as wanted, and gives the seat's view.
  json::value view_when(const SeatedTable& table, const std::function<bool(const json::value&)>& wanted) {
    json::value view = client.get(table.path("view"), table.tokens.empty() ? "" : table.tokens[0]).body();
    while (!wanted(view)) {
      view = client
                 .get(table.path("view?after=" + std::to_string(view.at("version").as_int64())),
                      table.tokens.empty() ? "" : table.tokens[0])
                 .body();
    }
    return view;
  }

  json::value setting_once_there(const SeatedTable& table, const std::string& name) {
    const auto settings = [](const json::value& view) { return view.at("world").at("table").as_object(); };
    return settings(view_when(table, [&](const json::value& view) { return settings(view).contains(name); }))
        .at(name);
  }

  ScratchFolder folder;
  RunningHost host{folder / "data", {"--web", folder / ""}};
  Client client{host.port};
};

}  // namespace feltwork::tests
