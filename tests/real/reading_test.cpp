// What is believed, and what is not. The camera here looks straight down, at a pixel to the millimetre.
#include <gmock/gmock.h>

#include "surface/marked_cards.h"
#include "tests/real/watching.h"

namespace feltwork::tests {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using vision::Point;

struct Lying {
  std::string face;
  Point place;
  double scale = 1;
};

class Believing : public testing::Test {
 public:
  void SetUp() override {
    table.eye.look(table.state, {"station", "test", {{600, 600}}, false, surface::corners_of({600, 600})},
                   table.time);
    table.tap("trump", "D");
  }

  void show(const std::vector<Lying>& cards, int frames) {
    surface::Frame frame{{600, 600}};
    for (const auto& [face, place, scale] : cards) {
      frame.markers.push_back(
          {marker_of(face),
           surface::corners_of(scale * Point{22, 22}, place - scale * surface::marker_to_middle_mm)});
    }
    for (; frames > 0; --frames) {
      table.show(frame);
    }
  }

  // From the side of a seat, past the cards that lie already, and leaves it there.
  void slide(std::vector<Lying>& lying, const std::string& face, Point from, Point to,
             int frames_at_rest = 20) {
    lying.push_back({face, from});
    for (int step = 1; step <= 5; ++step) {
      show(lying, 1);
      lying.back().place = from + step / 5.0 * (to - from);
    }
    show(lying, frames_at_rest);
  }

  std::string live() const { return world::json_text(table.live, world::spectator); }

  WatchedTable table;
};

TEST_F(Believing, ACardGlowsAtOnceAndIsNamedOnlyWhenItIsPlayed) {
  show({{"AS", {10, -20}}}, 3);
  EXPECT_THAT(live(), testing::HasSubstr(R"("kind":"thing","angle":0,"x":10,"y":-20})"));
  EXPECT_THAT(table.played, IsEmpty());
  show({{"AS", {11, -20}}}, 15);
  EXPECT_THAT(table.played, ElementsAre("0:AS"));
  EXPECT_THAT(live(), testing::HasSubstr(R"("card":"AS","x":10,"y":-20})"));
}

TEST_F(Believing, ACardThatIsFlashedCarriedAcrossOrLaidElsewhereIsNotPlayed) {
  show({{"AS", {}}}, 10);
  show({}, 90);
  for (double x = -200; x < 200; x += 3) {
    show({{"KS", {x, 0}}}, 1);
  }
  show({{"QS", {200, 200}}}, 60);
  EXPECT_THAT(table.played, IsEmpty());
  EXPECT_THAT(live(), testing::Not(testing::HasSubstr("thing")));
}

TEST_F(Believing, ACardOutlastsAPassingHandAndIsPlayedOnce) {
  show({{"AS", {}}}, 8);
  show({}, 20);
  show({{"AS", {}}}, 1);
  EXPECT_THAT(table.played, ElementsAre("0:AS"));
  show({}, 90);
  show({{"AS", {80, 0}}}, 30);
  EXPECT_THAT(table.played, ElementsAre("0:AS"));
}

TEST_F(Believing, ACardThatIsCoveredAtOnceStillCounts) {
  show({{"AS", {}}}, 3);
  show({{"2S", {5, 5}}}, 20);
  EXPECT_THAT(table.played, ElementsAre("0:AS", "1:2S"));
}

TEST_F(Believing, ACardThatWasSnatchedBackIsNotTakenToLieUnderTheNext) {
  show({{"AS", {0, 50}}}, 6);
  show({}, 15);
  show({{"KS", {5, 45}}}, 30);
  EXPECT_THAT(table.played, ElementsAre("0:KS"));
}

TEST_F(Believing, TheTrumpCardCanBePlayedWhereItWasShown) {
  table.command(PracticeTable::owner, "correct");
  show({{"2D", {0, 0}}}, 20);
  std::vector<Lying> lying;
  slide(lying, "AS", {0, 200}, {0, 30});
  slide(lying, "2S", {200, 0}, {60, 0});
  slide(lying, "3S", {0, -200}, {0, -60});
  lying.push_back({"2D", {-10, 0}});
  show(lying, 20);
  EXPECT_THAT(table.played, ElementsAre("0:AS", "1:2S", "2:3S", "3:2D"));
}

TEST_F(Believing, TheTrumpCardIsNotPlayedByBeingLeftThere) {
  table.command(PracticeTable::owner, "correct");
  std::vector<Lying> lying{{"2D", {-60, 60}}};
  show(lying, 20);
  show({}, 70);
  show(lying, 5);
  slide(lying, "AS", {0, 200}, {30, 60});
  slide(lying, "2S", {200, 0}, {60, 0});
  slide(lying, "3S", {0, -200}, {0, -60}, 60);
  EXPECT_EQ(table.played.size(), 3);
  lying[0].place = {-50, 0};
  show(lying, 20);
  EXPECT_EQ(table.played.back(), "3:2D");
}

TEST_F(Believing, CardsThatAllSeemLargerAreReadAfterAWhile) {
  show({{"AS", {}}}, 20);
  show({{"AS", {}}, {"2S", {90, 0}, 1.3}}, 90);
  EXPECT_THAT(table.played, ElementsAre("0:AS", "1:2S"));
}

TEST_F(Believing, ACardThatIsHiddenByTheNextPlayersHandKeepsItsTurn) {
  show({{"AS", {0, 50}}}, 6);
  show({{"AS", {0, 50}}, {"2S", {90, 0}}}, 4);
  show({{"2S", {90, 0}}}, 16);
  show({{"AS", {0, 50}}, {"2S", {90, 0}}}, 4);
  EXPECT_THAT(table.played, ElementsAre("0:AS", "1:2S"));
}

TEST_F(Believing, ACardHeldAboveTheTableIsNotPlayed) {
  show({{"AS", {}}}, 20);
  show({{"AS", {}}, {"2S", {90, 0}, 1.3}}, 60);
  EXPECT_THAT(table.played, ElementsAre("0:AS"));
}

TEST_F(Believing, TwoThrownAlmostTogetherGoToTheSeatsThatTheyCameFrom) {
  std::vector<Lying> lying;
  slide(lying, "AS", {0, 250}, {0, 60});
  slide(lying, "2S", {250, 0}, {80, 0});
  slide(lying, "3S", {0, -250}, {0, -60});
  slide(lying, "4S", {-250, 0}, {-80, 0});
  show(lying = {}, 90);
  slide(lying, "2H", {250, 0}, {80, 0}, 0);
  slide(lying, "AH", {0, 250}, {0, 60}, 30);
  EXPECT_THAT(table.played, ElementsAre("0:AS", "1:2S", "2:3S", "3:4S", "0:AH", "1:2H"));
}

TEST_F(Believing, ACardThatWasTakenBackIsNotReadAgainUntilItIsMoved) {
  show({{"AS", {}}}, 20);
  table.command(PracticeTable::owner, "correct");
  show({{"AS", {}}}, 60);
  EXPECT_EQ(table.played.size(), 1);
  show({{"AS", {60, 0}}}, 20);
  EXPECT_THAT(table.played, ElementsAre("0:AS", "0:AS"));
}

TEST_F(Believing, AnyMarkerCanBeTaughtAsAnyCard) {
  table.command(PracticeTable::owner, "teach", {{"marker", marker_of("9S")}, {"card", "KH"}});
  show({{"9S", {}}}, 20);
  EXPECT_THAT(table.played, ElementsAre("0:KH"));
  EXPECT_EQ(
      refusal_of([&] { table.command(PracticeTable::owner, "teach", {{"marker", 1}, {"card", "9S"}}); }),
      "bad_option");
}

TEST_F(Believing, ACameraThatFallsSilentIsMissed) {
  show({}, 1);
  EXPECT_THAT(live(), testing::HasSubstr("eye"));
  EXPECT_FALSE(table.eye.draw(table.state, table.live, table.time + 3000));
  EXPECT_THAT(live(), testing::Not(testing::HasSubstr("eye")));
}

TEST(Pieces, OneThatSettlesOnASquareMakesThatMove) {
  table::Catalog games{catalog().builtins};
  games.add_game(FELTWORK_SOURCE "/templates/board");
  PracticeTable table{{{"game", "treasure-hunt"}}, "seed", games};
  table.start_with(2);
  const world::NodeId pawn = table.game().actions(0).at(0).fields.count("piece"_n);
  table.command(PracticeTable::owner, "teach", {{"marker", 7}, {"piece", pawn}});
  table::Eye eye;
  const auto move_to = [&](Point place) {
    eye.feel(table.state, table::Touch{{{7, Point{0.5, 0.5} + (1.0 / 600) * place}}}, table.time += 50);
    std::optional<table::Input> move;
    for (int tick = 0; tick < 20 && !move; ++tick) {
      move = eye.answer(table.state, table.time += 50);
    }
    return move;
  };
  EXPECT_FALSE(move_to({0, 180}));  // where it stands
  EXPECT_FALSE(move_to({0, 0}));    // too far
  table.take(move_to({60, 120}).value());
  const world::Node& square = table.game().tree()[table.game().tree()[pawn].parent];
  EXPECT_EQ(square.written("column"_n) + square.written("row"_n), "45");
}

}  // namespace
}  // namespace feltwork::tests
