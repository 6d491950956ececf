// Decks, stickers and props: printed by the command or the host, rasterised, and read by the detector.
#include <gmock/gmock.h>

#include "surface/marked_cards.h"
#include "tests/host/serving.h"
#include "tests/print/pages.h"
#include "tests/support/sketch.h"

namespace {

using namespace feltwork::surface;
using namespace feltwork::tests;
using feltwork::vision::Marker;
using feltwork::vision::Point;
using testing::HasSubstr;
using Pages = std::vector<ScannedPage>;

constexpr double tolerance_mm = 0.3;

Pages printed(const ScratchFolder& folder, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {FELTWORK_PROGRAM, "print"});
  arguments.insert(arguments.end(), {"-o", "out.pdf"});
  folder.output_of(arguments);
  return scan(folder, "out.pdf");
}

std::vector<int> ids_on(const Pages& pages) {
  std::vector<int> ids;
  for (const ScannedPage& page : pages) {
    std::ranges::transform(page.markers, std::back_inserter(ids), &Marker::id);
  }
  return ids;
}

std::vector<int> series(int first, int count, int copies) {
  std::vector<int> ids(count * copies);
  for (int place = 0; place < std::ssize(ids); ++place) {
    ids[place] = first + place / copies;
  }
  return ids;
}

// So far to a marker's right and towards its foot.
Point from_marker(const Marker& marker, Point offset_mm) {
  const Point right = side_of(marker.corners, 0);
  const Point down = side_of(marker.corners, 1);
  return centre(marker.corners) + offset_mm.x / length(right) * right + offset_mm.y / length(down) * down;
}

void expect_white_margin(const ScannedPage& page, const Marker& marker, double side_mm = card_marker_mm) {
  constexpr int steps = 40;
  const double cell_mm = side_mm / 8;
  EXPECT_NEAR(length(side_of(marker.corners, 0)), side_mm, tolerance_mm);
  int darkest = UINT8_MAX;
  for (const double reach : {side_mm / 2 + 0.5 * cell_mm, side_mm / 2 + 0.9 * cell_mm}) {
    for (int step = -steps; step <= steps; ++step) {
      const double along = reach * step / steps;
      for (const Point offset : {Point{along, reach}, {along, -reach}, {reach, along}, {-reach, along}}) {
        darkest = std::min(darkest, page.grey_at(from_marker(marker, offset)));
      }
    }
  }
  EXPECT_GT(darkest, 240) << "round marker " << marker.id;
}

// Both of a card's markers must point to the middle of its place in the grid.
void expect_cards_in_place(const ScannedPage& page, int columns, int rows) {
  for (int index = 0; index < std::ssize(page.markers); ++index) {
    const int place = index / 2;
    const int row = place / columns;
    const Point middle{63 * (place % columns - (columns - 1) / 2.0), 88 * (row - (rows - 1) / 2.0)};
    EXPECT_LT(length(from_marker(page.markers[index], marker_to_middle_mm) - middle), 2 * tolerance_mm)
        << "marker " << page.markers[index].id;
    expect_white_margin(page, page.markers[index]);
  }
}

void write_game(const ScratchFolder& folder, const std::string& deck) {
  std::filesystem::create_directories(folder / "game/art");
  std::filesystem::create_directories(folder / "game/texts");
  folder.write("game/game.xml",
               game_xml(R"(<objects><zone name="stock"/>)" + deck +
                        R"x(</objects><flow name="f"><action id="a" do="(COLLECT)"/></flow>)x"));
}

TEST(PrintedDeck, HasEachOfThe52MarkersTwiceWhereTheTableExpectsItOnEveryPaper) {
  const ScratchFolder folder;
  for (const auto& [paper, side] : {std::pair{"a4", 3}, {"letter", 3}, {"a3", 4}}) {
    const Pages pages = printed(folder, {"deck", "--paper", paper});
    EXPECT_EQ(ids_on(pages), series(0, 52, 2)) << paper;
    for (const ScannedPage& page : pages) {
      expect_cards_in_place(page, side, side);
    }
  }
}

TEST(PrintedDeck, GivesAGamesFrenchCardsTheStandardMarkers) {
  const ScratchFolder folder;
  write_game(folder, R"(<deck ranks="2 A" suits="H"><face name="joker"/></deck>)");
  EXPECT_THAT(ids_on(printed(folder, {"deck", "game"})), testing::ElementsAre(13, 13, 25, 25, 100, 100));
}

TEST(PrintedDeck, CutsAGamesArtRoundTheMarkersAndPutsNoneOnTheBacks) {
  const ScratchFolder folder;
  const Pages pages = printed(folder, {"deck", "courtiers", "--backs"});
  ASSERT_EQ(pages.size(), 4);
  EXPECT_EQ(ids_on({pages[0], pages[2]}), series(first_own_card_marker, 15, 2));
  EXPECT_THAT(ids_on({pages[1], pages[3]}), testing::IsEmpty());
  expect_cards_in_place(pages[0], 3, 3);
}

TEST(PrintedDeck, HasEachBackBehindItsFace) {
  const ScratchFolder folder;
  write_game(folder, R"(<deck ranks="A" suits="S"/>)");
  const Pages pages = printed(folder, {"deck", "game", "--backs"});
  ASSERT_EQ(pages.size(), 2);
  EXPECT_THAT(pages[1].markers, testing::IsEmpty());
  EXPECT_LT(pages[1].grey_at({63, -88}), 200);
  EXPECT_EQ(pages[1].grey_at({-63, -88}), UINT8_MAX);
}

TEST(PrintedDeck, DrawsPngAndJpegArt) {
  const ScratchFolder folder;
  write_game(folder, R"(<deck><face name="one" art="one.png"/><face name="two" art="two.jpg"/></deck>)");
  for (const char* file : {"game/art/one.png", "game/art/two.jpg"}) {
    folder.output_of({"ffmpeg", "-f", "lavfi", "-i", "color=red:s=50x70", "-frames:v", "1", file});
  }
  constexpr int grey_of_red = 76;
  const ScannedPage page = printed(folder, {"deck", "game"}).at(0);
  EXPECT_NEAR(page.grey_at({-63, -88}), grey_of_red, 5);
  EXPECT_NEAR(page.grey_at({0, -88}), grey_of_red, 5);
}

TEST(PrintedDeck, NamesItsCardsInTheChosenLanguageOrElseInEnglishAndFitsAnyName) {
  const ScratchFolder folder;
  write_game(folder, R"(<deck><face name="wolf"/></deck>)");
  std::string long_text = std::string(60, 'W');
  for (int word = 0; word < 300; ++word) {
    long_text += " lobo";
  }
  folder.write("game/texts/en.json", R"({"value.card.wolf": "Grey wolf"})");
  folder.write("game/texts/pt.json",
               R"({"value.card.wolf": ")" + long_text + R"(", "help.card.wolf": ")" + long_text + R"("})");
  const auto in = [&](const char* language) {
    return printed(folder, {"deck", "game", "--language", language}).at(0);
  };
  const ScannedPage portuguese = in("pt-BR");
  EXPECT_TRUE(in("de").image.pixels == in("en").image.pixels);
  EXPECT_FALSE(portuguese.image.pixels == in("en").image.pixels);
  EXPECT_EQ(portuguese.markers.size(), 2);
  expect_cards_in_place(portuguese, 3, 3);
}

TEST(PrintedStickers, AreTwoForEachCardWithTheirMargins) {
  const Pages pages = printed(ScratchFolder{}, {"deck", "--stickers"});
  EXPECT_EQ(ids_on(pages), series(0, 52, 2));
  for (const Marker& marker : pages.at(0).markers) {
    expect_white_margin(pages[0], marker);
  }
}

TEST(PrintedProps, HaveTheirOwnIdsAtTheChosenSize) {
  const ScratchFolder folder;
  EXPECT_EQ(ids_on(printed(folder, {"props", "--count", "100", "--size", "12"})),
            series(first_prop_marker, 100, 1));
  EXPECT_EQ(ids_on(printed(folder, {"props", "--count", "2", "--size", "100", "--paper", "letter"})),
            series(first_prop_marker, 2, 1));
  const ScannedPage page = printed(folder, {"props", "--count", "1", "--size", "40"}).at(0);
  expect_white_margin(page, page.markers.at(0), 40);
}

TEST(PrintDeckCommand, SaysWhatItCannotPrintAndWritesNothing) {
  const ScratchFolder folder;
  const auto complaint = [&](const std::string& deck) {
    write_game(folder, deck);
    folder.write("game/art/torn.svg", "<svg");
    folder.write("game/art/torn.png", "no picture");
    const Outcome outcome = folder.run({FELTWORK_PROGRAM, "print", "deck", "game", "-o", "out.pdf"});
    EXPECT_EQ(outcome.status, 1);
    return outcome.errors;
  };
  EXPECT_THAT(complaint(R"(<deck><face name="a" art="torn.svg"/></deck>)"),
              HasSubstr("art/torn.svg cannot be"));
  EXPECT_THAT(complaint(R"(<deck><face name="a" art="torn.png"/></deck>)"),
              HasSubstr("art/torn.png cannot be"));
  EXPECT_THAT(complaint(R"(<deck><face name="a" count="301"/></deck>)"), HasSubstr("300 other cards"));
  EXPECT_THAT(complaint(""), HasSubstr("has no cards"));
  EXPECT_EQ(folder.run({FELTWORK_PROGRAM, "print", "deck", "-o", "out.svg"}).status, 2);
  EXPECT_EQ(folder.run({FELTWORK_PROGRAM, "print", "props", "--count", "101", "-o", "out.pdf"}).status, 2);
  EXPECT_FALSE(std::filesystem::exists(folder / "out.pdf"));
}

TEST_F(Serving, GivesDecksStickersAndPropsToPrint) {
  const auto ids_from = [&](const std::string& target) {
    folder.write("out.pdf", client.get(target).text);
    return ids_on(scan(folder, "out.pdf"));
  };
  EXPECT_EQ(ids_from("/api/deck.pdf?game=courtiers&paper=a3&language=el&backs=1"),
            series(first_own_card_marker, 15, 2));
  EXPECT_EQ(ids_from("/api/deck.pdf?game=&stickers=1"), series(0, 52, 2));
  EXPECT_EQ(ids_from("/api/props.pdf"), series(first_prop_marker, 48, 1));
  EXPECT_THAT(ids_from("/api/props.pdf?game=eights&paper=letter&language=pt"), testing::Contains(503));
  EXPECT_EQ(client.get("/api/props.pdf?game=whist").verdict(), "404 no_such_game");
  EXPECT_EQ(client.get("/api/deck.pdf?game=whist").verdict(), "404 no_such_game");
  EXPECT_EQ(client.get("/api/deck.pdf?stickers=perhaps").verdict(), "400 bad_option");
}

}  // namespace
