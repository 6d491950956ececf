// The WebSocket, through the real program.
#include <boost/json/serialize.hpp>
#include <list>

#include "tests/host/serving.h"
#include "world/view.h"

namespace feltwork::tests {
namespace {

using Sockets = Serving;

void flatten(json::object node, json::array& changes) {
  if (json::value* children = node.if_contains("children")) {
    for (json::value& child : children->as_array()) {
      flatten(child.as_object(), changes);
      child = json::value(child.at("id"));
    }
  }
  changes.emplace_back(std::move(node));
}

// A client that keeps its view up to date from patches alone.
struct Follower {
  Follower(int port, const std::string& code, const std::string& token) : socket{port, code, token} {
    next();
  }

  json::object next() {
    json::object message = socket.receive().value();
    for (const auto& [key, value] : message) {
      if (key == "world") {
        for (const auto& [branch, nested] : value.as_object()) {
          json::array changes;
          flatten(nested.as_object(), changes);
          world::apply_patch(trees[branch] = {}, world::patch_from(changes));
        }
      } else if (trees.contains(key)) {
        world::apply_patch(trees[key], world::patch_from(value));
      } else if (message.at("type") != "done") {
        view[key] = value;
      }
    }
    return message;
  }

  json::object until(const char* type) {
    json::object message = next();
    return message.at("type") == type ? message : until(type);
  }

  void catch_up() {
    socket.send(R"({"type":"ping"})");
    until("pong");
  }

  Socket socket;
  std::map<std::string, world::Tree> trees;
  json::object view;
};

TEST_F(Sockets, PatchesKeepEverySeatsViewExactThroughAMatch) {
  SeatedTable table{client, 4};
  std::list<Follower> seats;
  for (const std::string& token : table.tokens) {
    seats.emplace_back(host.port, table.code, token);
  }
  table.start(client);
  while (seats.front().view.at("status") != "over") {
    for (Follower& seat : seats) {
      seat.catch_up();
      const json::value truth =
          client.get(table.path("view"), table.tokens[seat.view.at("seat").as_int64()]).body();
      for (const auto& [branch, tree] : seat.trees) {
        ASSERT_EQ(world::to_json(tree, world::spectator), truth.at("world").at(branch));
      }
      for (const char* key : {"version", "status", "actions", "asides", "refusals", "order"}) {
        ASSERT_EQ(seat.view.at(key), truth.at(key)) << key;
      }
      if (const json::array& actions = truth.at("actions").as_array(); !actions.empty()) {
        seat.socket.send(json::serialize(json::object{
            {"type", "action"}, {"id", std::to_string(++table.moves)}, {"action", plain_choice(actions)}}));
        ASSERT_GT(seat.until("done").at("version").as_int64(), truth.at("version").as_int64());
      }
    }
  }
  EXPECT_GT(table.moves, 60);
}

TEST_F(Sockets, PresenceFollowsConnections) {
  const SeatedTable table{client, 2};
  Follower spectator{host.port, table.code, ""};
  {
    const Follower second{host.port, table.code, table.tokens[1]};
    spectator.next();
    EXPECT_EQ(spectator.trees["live"][world::root].integer("present"_n), world::only(1));
  }
  EXPECT_EQ(spectator.next().at("version"), 3);
  EXPECT_EQ(spectator.trees["live"][world::root].integer("present"_n), 0);
}

TEST_F(Sockets, AChangeOfSeatBringsANewViewAndAReleasedSeatIsSentAway) {
  const SeatedTable table{client, 1};
  Follower seat{host.port, table.code, table.tokens[0]};
  seat.socket.send(R"({"type":"command","id":"a","command":"sit","seat":2})");
  EXPECT_EQ(seat.until("view").at("seat"), 2);
  client.post(table.path("commands"), {{"command", "release"}, {"seat", 2}}, table.owner);
  EXPECT_EQ(seat.until("refused").at("error"), "bad_token");
  EXPECT_EQ(seat.socket.receive(), std::nullopt);
}

TEST_F(Sockets, ABadRequestIsRefusedAndABadHelloEndsTheSocket) {
  const SeatedTable table{client, 1};
  Follower seat{host.port, table.code, table.tokens[0]};
  seat.socket.send(R"({"type":"action","id":"a","action":{"prompt":0,"verb":"pass"}})");
  EXPECT_EQ(seat.until("refused").at("error"), "not_started");
  seat.socket.send("not JSON");
  EXPECT_EQ(seat.until("refused").at("error"), "malformed");
  EXPECT_EQ(seat.socket.receive(), std::nullopt);
  EXPECT_EQ((Socket{host.port, table.code, "forged"}.receive().value().at("error")), "bad_token");
  EXPECT_EQ((Socket{host.port, "NOSUCH", ""}.receive().value().at("error")), "no_such_table");
}

}  // namespace
}  // namespace feltwork::tests
