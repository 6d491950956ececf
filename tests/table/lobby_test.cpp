#include <gtest/gtest.h>

#include "tests/support/practice_table.h"

namespace feltwork::table {
namespace {

using tests::PracticeTable;

class Lobby : public testing::Test {
 public:
  std::string send(const std::string& actor, const std::string& kind, json::object body = {}) {
    return tests::refusal_of([&] { table.command(actor, kind, std::move(body)); });
  }
  std::string join(const std::string& name) { return send(name, "join", {{"name", name}}); }
  std::string_view name_at(world::Seat seat) const { return table.state.seat(seat).text("nickname"_n); }

  PracticeTable table;
};

TEST_F(Lobby, NamesAreTrimmedBoundedAndToldApart) {
  EXPECT_EQ(join("  Maria\r\n"), "");
  EXPECT_EQ(join("maria"), "");
  EXPECT_EQ(join("Κωνσταντίνα Παπαχαραλάμπους"), "");
  EXPECT_EQ(join(" \t"), "bad_name");
  EXPECT_EQ(join(std::string(33, 'a')), "bad_name");
  EXPECT_EQ(name_at(0), "Maria");
  EXPECT_EQ(name_at(1), "maria 2");
}

TEST_F(Lobby, PeopleChooseFreeSeatsAndTheOwnerSwapsAny) {
  join("Anna");
  join("Bruno");
  EXPECT_EQ(send("Anna", "sit", {{"seat", 1}}), "seat_taken");
  EXPECT_EQ(send("Anna", "sit", {{"seat", 4}}), "malformed");
  EXPECT_EQ(send("Anna", "sit", {{"seat", 3}}), "");
  EXPECT_EQ(send("Anna", "swap", {{"seat", 3}, {"with", 1}}), "owner_only");
  EXPECT_EQ(send("owner", "swap", {{"seat", 3}, {"with", 1}}), "");
  EXPECT_EQ(table.state.seat_of("Anna"), 1);
  EXPECT_EQ(name_at(3), "Bruno");
  send("owner", "start");
  EXPECT_EQ(send("owner", "swap", {{"seat", 3}, {"with", 1}}), "started");
  EXPECT_EQ(send("owner", "configure", {{"options", {{"target", 151}}}}), "started");
}

TEST_F(Lobby, LastWeeksNamesKeepTheirSeatsEvenForALatecomer) {
  table = PracticeTable{{{"game", "pilotta"},
                         {"names", json::array{"Anna", "", "Clio", ""}},
                         {"teams", json::array{"Us", "Them"}}}};
  join("Guest");
  join("clio");
  send("owner", "start");
  EXPECT_EQ(join("Anna"), "");
  EXPECT_EQ(join("Stranger"), "table_full");
  EXPECT_EQ(table.state.seat_of("Anna"), 0);
  EXPECT_EQ(table.state.seat_of("Guest"), 1);
  EXPECT_EQ(table.state.seat_of("clio"), 2);
  EXPECT_EQ(table.state.table[*table.state.table.at("team[1]")].text("nickname"_n), "Them");
}

TEST_F(Lobby, ASeatChangesHandsOnlyInSightOfTheTable) {
  table.start_with(2);
  EXPECT_EQ(send("person 0", "release", {{"seat", 1}}), "owner_only");
  EXPECT_EQ(send("owner", "release", {{"seat", 1}}), "");
  EXPECT_TRUE(table.told("released"_n));
  EXPECT_EQ(send("person 1", "chat", {{"message", "hello?"}}), "bad_token");
  EXPECT_EQ(join("Newcomer"), "");
  EXPECT_TRUE(table.told("joined"_n));
  EXPECT_EQ(table.state.seat_of("Newcomer"), 1);
}

TEST_F(Lobby, ChatKeepsItsLastHundredAndSlowsAFlood) {
  join("Anna");
  for (int count = 0; count < 120; ++count) {
    table.time += count < 100 ? 10'000 : 0;
    ASSERT_EQ(send(count < 100 ? "Anna" : "owner", "chat", {{"message", "<b>" + std::to_string(count)}}), "");
  }
  EXPECT_EQ(send("owner", "chat", {{"message", "more"}}), "too_fast");
  EXPECT_EQ(send("Anna", "chat", {{"message", std::string(301, 'a')}}), "malformed");
  EXPECT_EQ(send("", "chat", {{"message", "psst"}}), "token_needed");
  EXPECT_EQ(table.state.table[*table.state.table.at("chat/message")].text("text"_n), "<b>20");
}

}  // namespace
}  // namespace feltwork::table
