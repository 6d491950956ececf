// A board game's tokens and boards, as a camera would find them on paper.
#include <gmock/gmock.h>

#include "print/game_props.h"
#include "tests/print/pages.h"
#include "tests/support/practice_table.h"

namespace feltwork::print {
namespace {

PropKit caves_kit(const std::string& language) {
  const table::Listing& caves = tests::catalog().games.at("caves");
  return game_props(*caves.definition, caves.folder, language);
}

TEST(Miniatures, AreEveryMarkedPieceByItsNameAndEachMapOnce) {
  const Miniatures set = caves_kit("pt").miniatures;
  ASSERT_EQ(set.tokens.size(), 24U);
  EXPECT_EQ(set.tokens[0].title + " " + set.tokens[0].art, "Capitão art/captain.svg");
  EXPECT_NE(set.tokens[4].colour, set.tokens[16].colour);
  ASSERT_EQ(set.boards.size(), 3U);
  EXPECT_EQ(set.boards[1].art + " " + set.boards[1].squares[3], "art/grotto.svg art/rock.svg");
}

TEST(Miniatures, ArePrintedWithEveryMarkerTrueToSizeOnATokenThatFitsASquare) {
  PropKit kit = caves_kit("en");
  kit.miniatures.boards = {{{440, 88}, 10, 2}};
  const tests::ScratchFolder folder;
  folder.write("props.pdf", prop_kit_pdf(kit, Paper::a4));
  const std::vector<tests::ScannedPage> pages = tests::scan(folder, "props.pdf");
  ASSERT_EQ(pages.size(), 3U + 1U);
  std::map<int, vision::Point> corners;
  for (const tests::ScannedPage& page : pages) {
    for (const vision::Marker& marker : page.markers) {
      EXPECT_NEAR(length(marker.corners[1] - marker.corners[0]), token_marker_mm, 0.3);
      corners[marker.id] = marker.corners[0];
    }
  }
  ASSERT_EQ(corners.size(), 24U);
  EXPECT_EQ(corners.rbegin()->first, 543);
  EXPECT_NEAR(length(corners.at(521) - corners.at(520)), 43, 0.3);
}

}  // namespace
}  // namespace feltwork::print
