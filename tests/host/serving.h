// A fixture with a host running, which must stop cleanly at the end.
#pragma once

#include <gmock/gmock.h>

#include <csignal>

#include "tests/support/client.h"
#include "tests/support/host.h"
#include "tests/support/programs.h"

namespace feltwork::tests {

class Serving : public testing::Test {
 public:
  void TearDown() override { EXPECT_EQ(host.stop(SIGTERM), 0) << host.output; }

  ScratchFolder folder;
  RunningHost host{folder / "data", {"--web", folder / ""}};
  Client client{host.port};
};

// A view without what changes by itself.
inline json::value settled(const Fetched& view) {
  json::value body = view.body();
  body.as_object().erase("now");
  body.at("world").as_object().erase("live");
  return body;
}

}  // namespace feltwork::tests
