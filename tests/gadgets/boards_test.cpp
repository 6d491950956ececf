// Tangible boards. The first pawn starts at column 0 of row 2, and the bot's at column 2 of row 0.
#include "tests/gadgets/overhead.h"
#include "tests/gadgets/workshop.h"

namespace feltwork::tests {
namespace {

class Boards : public Workshop {
 public:
  Boards() : Workshop{1} { table.start(client); }

  json::value square(int column, int row) const { return game({{"column", column}, {"row", row}}).at("id"); }
  json::value place_of(int marker) const { return game({{"marker", marker}}).at("parent"); }
  bool waits() const { return !table.node("live", {{"board_waits", 1}}).empty(); }
  bool shows(const json::object& placing) const { return !table.node("live", placing).empty(); }

  // As the game has them.
  std::string taken() const {
    std::string squares(9, '0');
    for (const int marker : {520, 521}) {
      const json::object place = game({{"id", place_of(marker)}});
      squares[3 * place.at("row").as_int64() + place.at("column").as_int64()] = '1';
    }
    return squares;
  }
};

TEST_F(Boards, UnderACameraAWrongMoveIsShownItsWayBackAndTheBotsPieceIsWaitedFor) {
  Overhead camera{client, table};
  camera.put(520, square(0, 2));
  camera.put(521, square(2, 0));
  camera.film_a_while();
  camera.put(520, square(2, 2));
  camera.film_until("the way back",
                    [&] { return shows({{"square", square(0, 2)}, {"from", square(2, 2)}}); });
  EXPECT_EQ(table.act(0, offer(0, {{"verb", "pass"}})), "409 board_waits");

  camera.put(520, square(1, 2));
  camera.film_until("the bot's move",
                    [&] { return shows({{"square", place_of(521)}, {"from", square(2, 0)}}); });
  EXPECT_EQ(place_of(520), square(1, 2));
  camera.put(521, place_of(521));
  camera.film_until("the end of the wait", [&] { return !waits(); });
}

TEST_F(Boards, APieceThatWasMovedOnScreenIsNotTakenToHaveMovedBackAndHoldsUpTheBot) {
  Overhead camera{client, table};
  camera.put(520, square(0, 2));
  camera.film_a_while();
  table.act(0, offer(0, {{"square", square(0, 1)}}));
  camera.film_a_while();
  EXPECT_EQ(place_of(521), square(2, 0));
  EXPECT_EQ(table.read(table.tokens[0], {{"carry_on", true}}).verdict(), "200");
  camera.film_until("the bot's move", [&] { return place_of(521) != square(2, 0); });
  camera.film_a_while();
  EXPECT_EQ(place_of(520), square(0, 1));
  EXPECT_FALSE(waits());
}

TEST_F(Boards, AGridOfAnotherSizeIsSaidNotToFit) {
  Gadget grid{"grid", "grid:2:2", {{"grid", "0110"}}};
  grid.plug_into(host.port);
  table.awaited("live", {{"device", table.admit("grid")}, {"misfit", 1}});
  EXPECT_FALSE(waits());
}

TEST_F(Boards, TheWaitEndsWhenTheCameraDies) {
  Overhead camera{client, table};
  camera.put(520, square(1, 1));
  camera.film_until("the wait", [&] { return waits(); });
  wait_until("its end", [&] { return !waits(); });
  EXPECT_EQ(table.act(0, offer(0, {{"verb", "pass"}})), "200");
}

TEST_F(Boards, ASensorGridIsSetUpByItsLightsMovesAPieceAndKeepsASecondInStep) {
  Gadget first{"first", "grid:3:3 guide", {{"grid", "001000000"}}};
  Gadget second{"second", "grid:3:3 guide", {{"grid", "001000100"}}};
  for (Gadget* grid : {&first, &second}) {
    grid->plug_into(host.port);
    table.admit(grid == &first ? "first" : "second");
  }
  wait_until("the first's light", [&] { return first.shown("guide") == "000000100"; });
  first.set("grid", "001000100");
  wait_until("the end of the set-up", [&] { return !waits(); });

  for (const char* passing : {"001000000", "001010000", "001000000", "001100000"}) {
    first.set("grid", passing);
  }
  wait_until("the second's lights", [&] { return second.shown("guide") == "000100200"; });
  EXPECT_EQ(taken(), "001100000");
  second.unplug();
  wait_until("the bot's move", [&] { return shows({{"square", place_of(521)}, {"from", square(2, 0)}}); });
  first.set("grid", taken());
  wait_until("the end of the wait", [&] { return !waits(); });
}

TEST(HostsCamera, WatchesAGameWhosePiecesHavePrintedMarkers) {
  const ScratchFolder folder;
  std::string video = "YUV4MPEG2 W64 H48 F30:1 Cmono\n";
  for (int frame = 0; frame < 300; ++frame) {
    video += "FRAME\n" + std::string(64 * 48, 'x');
  }
  folder.write("table.y4m", video);
  const RunningHost host{folder / "data", {"--games", workshop_folder, "--camera", folder / "table.y4m"}};
  Client client{host.port};
  const DeviceTable table{client, 2, {{"game", "workshop"}}};
  table.start(client);
  EXPECT_EQ(table.awaited("live", {{"kind", "eye"}}).at("source"), "camera");
}

TEST_F(Workshop, ASensorGridKnowsACaptureByTheSquareThatWasFilledLast) {
  table.start(client);
  for (const auto& [seat, column, row] : {std::tuple{0, 1, 2}, {1, 2, 1}, {0, 1, 1}}) {
    table.act(seat, offer(seat, {{"square", game({{"column", column}, {"row", row}}).at("id")}}));
  }
  Gadget grid{"grid", "grid:3:3", {{"grid", "100011000"}}};
  grid.plug_into(host.port);
  table.admit("grid");
  table.awaited("live", {{"kind", "placing"}, {"square", nullptr}});
  grid.set("grid", "000011000");
  table.awaited("live", {{"kind", "live"}, {"board_waits", nullptr}});
  for (const char* step : {"000010000", "000000000", "000010000"}) {
    grid.set("grid", step);
  }
  table.awaited("table", {{"status", "over"}});
}

}  // namespace
}  // namespace feltwork::tests
