// A host that has the game in games/workshop, and a table of it.
#pragma once

#include <gmock/gmock.h>

#include <csignal>

#include "tests/gadgets/gadget.h"
#include "tests/support/host.h"
#include "tests/support/programs.h"

namespace feltwork::tests {

constexpr const char* workshop_folder = FELTWORK_SOURCE "/tests/gadgets/games";

class Workshop : public testing::Test {
 public:
  explicit Workshop(int people = 2) : table{client, people, {{"game", "workshop"}}} {}

  void TearDown() override {
    if (host.process != 0) {
      EXPECT_EQ(host.stop(SIGTERM), 0) << host.output;
    }
  }

  // The seat's first action that has these fields.
  json::object offer(int seat, const json::object& having) const {
    const json::value view = table.view(table.tokens.at(seat));
    for (const json::value& action : view.at("actions").as_array()) {
      if (std::ranges::all_of(having, [&](const auto& field) {
            return action.as_object().contains(field.key()) && action.at(field.key()) == field.value();
          })) {
        return action.as_object();
      }
    }
    throw std::runtime_error{"there is no such offer"};
  }

  std::int64_t version() const { return table.view().at("version").as_int64(); }
  json::object game(const json::object& having) const { return table.awaited("game", having); }

  ScratchFolder folder;
  RunningHost host{
      folder / "data",
      {"--web", folder / "", "--games", workshop_folder, "--device", "serial:" + (folder / "port")}};
  Client client{host.port};
  DeviceTable table;
};

}  // namespace feltwork::tests
