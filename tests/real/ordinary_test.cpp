// Cards without markers: votes, what the game knows, and questions. The cameras here look straight down, at a
// pixel to the millimetre.
#include <gmock/gmock.h>

#include "surface/marked_cards.h"
#include "tests/real/filmed_deal.h"
#include "tests/real/watching.h"

namespace feltwork::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using vision::Point;
using vision::SeenCard;

constexpr Point picture_px{600, 600};
constexpr Point south{0, 60};
constexpr Point east{90, 0};
constexpr Point north{0, -60};
constexpr Point west{-90, 0};

SeenCard sure(const std::string& face, Point place = {}) {
  return seen_card({{face, 0.995}}, place);
}

SeenCard torn(const std::string& likelier, const std::string& other, Point place = {}) {
  return seen_card({{likelier, 0.6}, {other, 0.39}}, place);
}

class Watched : public WatchedTable {
 public:
  explicit Watched(world::Seats guests = 0b1111, const std::string& game = "sueca")
      : WatchedTable{{{"game", game}, {"options", {{"real_cards", 1}}}, {"pace", "normal"}}, guests} {
    calibrate("test", surface::corners_of(picture_px));
  }

  json::object see(const std::vector<SeenCard>& cards, int frames = 20, bool is_scanning = false) {
    json::object answer;
    for (; frames > 0; --frames) {
      answer = show({.size = picture_px, .cards = cards}, is_scanning);
    }
    return answer;
  }

  void scan(std::string_view faces) {
    for (const std::string_view face : world::words_of(faces)) {
      see({sure(std::string{face})}, 8, true);
    }
    tap("done");
    tap("trump", "D");
  }

  void tap_all(std::string_view faces) {
    for (const std::string_view face : world::words_of(faces)) {
      tap("play", std::string{face});
    }
  }

  // As "0: AS 4S".
  std::string asking() const {
    const world::Node* node = question();
    return node != nullptr ? node->written("seat"_n) + ": " + node->written("faces"_n) : "";
  }

  std::string live_text() const { return world::json_text(live, world::spectator); }
};

class Ordinary : public testing::Test {
 public:
  void SetUp() override { table.tap("trump", "D"); }

  Watched table;
};

TEST_F(Ordinary, ACardGlowsAndThenIsPlayedOnce) {
  const json::object answer = table.see({sure("AS", {10, -20}), seen_card({{"KH", 0.15}}, east)}, 3);
  EXPECT_EQ(answer.at("cards"), json::parse(R"([{"card": "AS"}, {}])"));
  EXPECT_THAT(table.live_text(), HasSubstr(R"("kind":"thing","angle":0,"x":10,"y":-20})"));
  EXPECT_THAT(table.played, IsEmpty());
  table.see({sure("AS", {10, -20}), seen_card({{"KH", 0.15}}, east)}, 60);
  EXPECT_THAT(table.played, ElementsAre("0:AS"));
  EXPECT_EQ(table.asking(), "");
}

TEST_F(Ordinary, GoodFramesOutvoteAPoorOne) {
  table.see({sure("AS")}, 7);
  table.see({torn("4S", "AS")}, 1);
  table.see({sure("AS")}, 7);
  EXPECT_THAT(table.played, ElementsAre("0:AS"));
}

TEST_F(Ordinary, ManyFramesThatAreAllUnsureAreNoCertainty) {
  table.see({seen_card({{"AS", 0.8}, {"4S", 0.15}, {"AC", 0.05}}, {10, -20})}, 300);
  EXPECT_THAT(table.played, IsEmpty());
  EXPECT_EQ(table.asking(), "0: AS 4S AC");
  EXPECT_EQ(table.question()->count("y"_n), -20);
  EXPECT_EQ(table.question()->integer("prompt"_n), table.state.prompt_number());
}

TEST_F(Ordinary, ACardWhoseFaceFlickersIsOneCardAndIsAskedAbout) {
  for (int round = 0; round < 20; ++round) {
    table.see({sure("AS")}, 2);
    table.see({sure("4S")}, 1);
  }
  EXPECT_THAT(table.played, IsEmpty());
  EXPECT_EQ(table.asking(), "0: AS 4S");
}

TEST_F(Ordinary, AQuestionGoesWhenItIsAnsweredAndTheCardKeepsThatFace) {
  table.see({torn("AS", "4S")});
  table.tap("play", "4S");
  table.see({torn("AS", "4S")});
  EXPECT_EQ(table.asking(), "");
  EXPECT_THAT(table.live_text(), HasSubstr(R"("card":"4S")"));
  table.see({torn("AS", "4S", east)}, 40);
  EXPECT_EQ(table.asking(), "");
  EXPECT_THAT(table.played, ElementsAre("0:4S"));
}

TEST_F(Ordinary, AQuestionOutlastsAPassingHandButNotItsCard) {
  table.see({torn("AS", "4S")});
  table.see({}, 20);
  EXPECT_EQ(table.asking(), "0: AS 4S");
  table.see({}, 20);
  EXPECT_EQ(table.asking(), "");
}

TEST_F(Ordinary, AQuestionGoesWhenTheCardBecomesSure) {
  table.see({torn("AS", "4S")}, 60);
  table.see({sure("4S")}, 90);
  EXPECT_THAT(table.played, ElementsAre("0:4S"));
  EXPECT_EQ(table.asking(), "");
}

TEST_F(Ordinary, CardsThatComeDuringAQuestionWaitTheirTurns) {
  std::vector<SeenCard> lying{torn("AS", "4S", south)};
  table.see(lying, 40);
  lying.push_back(sure("2S", east));
  table.see(lying, 40);
  lying.insert(lying.begin(), sure("3S", north));
  table.see(lying, 150);
  EXPECT_THAT(table.played, IsEmpty());
  table.tap("play", "AS");
  table.see(lying, 3);
  EXPECT_THAT(table.played, ElementsAre("0:AS", "1:2S", "2:3S"));
}

TEST_F(Ordinary, SomethingThatWasAskedAboutInVainIsLetBe) {
  const SeenCard clutter = seen_card({{"7C", 0.3}, {"7S", 0.2}}, west);
  table.see({clutter}, 60);
  table.see({clutter, sure("AS", {0, 100})});
  EXPECT_EQ(table.asking(), "0: 7C 7S AS");
  table.tap("play", "AS");
  table.see({clutter, sure("AS", {0, 100}), sure("2S", east)});
  EXPECT_THAT(table.played, ElementsAre("0:AS", "1:2S"));
  EXPECT_EQ(table.asking(), "");
}

TEST_F(Ordinary, WhatCannotComeDecidesBetweenFaces) {
  table.see({torn("3S", "8S", south)});
  table.see({torn("3S", "8S", south), seen_card({{"5S", 0.7}, {"3S", 0.29}}, east)});
  EXPECT_THAT(table.played, ElementsAre("0:3S", "1:5S"));
}

TEST_F(Ordinary, ACardOfAnotherDeckIsNotTakenForItsNearest) {
  table.see({seen_card({{"8S", 0.95}, {"3S", 0.049}})}, 90);
  EXPECT_THAT(table.played, IsEmpty());
  EXPECT_THAT(table.asking(), testing::StartsWith("0: 3S"));
}

TEST_F(Ordinary, APlayedCardThatTurnsUpAgainIsNotTakenForItsNearest) {
  table.tap_all("AS 2S 3S 4S KS 5S 6S 7S AH");
  table.see({}, 1);
  for (const char* face : {"AH", "KS", "AS"}) {
    table.see({seen_card({{face, 0.995}, {"AC", 0.004}})}, 40);
    EXPECT_EQ(table.asking(), "") << face;
    table.see({}, 70);
  }
  EXPECT_EQ(table.played.size(), 9);
}

TEST_F(Ordinary, APlayedCardThatIsHalfCoveredAndMisreadIsNotPlayedAgain) {
  table.see({sure("7S")});
  SeenCard covered = sure("2S");
  covered.anchors.pop_back();
  table.see({covered}, 150);
  EXPECT_THAT(table.played, ElementsAre("0:7S"));
  EXPECT_EQ(table.asking(), "");
}

TEST_F(Ordinary, ALoneIndexOnACardIsPartOfItUnlessItComesLaterAndIsPlain) {
  const auto lone = [](const std::string& face, double chance, Point place) {
    SeenCard card = seen_card({{face, chance}}, place);
    card.anchors.pop_back();
    return card;
  };
  table.see({sure("7S"), lone("4S", 0.995, {30, 30})});
  table.see({sure("7S"), lone("4S", 0.995, {30, 30}), lone("5S", 0.6, {10, 50})}, 40);
  EXPECT_EQ(table.asking(), "");
  table.see({sure("7S"), lone("2S", 0.995, {40, 10})});
  EXPECT_THAT(table.played, ElementsAre("0:7S"));
  EXPECT_THAT(table.asking(), testing::StartsWith("1: 2S"));
}

TEST_F(Ordinary, AnIndexThatPeepsFromUnderALaterCardIsAskedAbout) {
  SeenCard under = sure("4S", {30, 30});
  under.anchors.pop_back();
  table.see({under}, 6);
  table.see({under, sure("7S")});
  EXPECT_THAT(table.played, IsEmpty());
  EXPECT_THAT(table.asking(), testing::StartsWith("0: 4S"));
}

TEST_F(Ordinary, ACardFromTheNextSeatIsNotTakenForOneThatWasMissed) {
  table.see({sure("AS", 2 * south)}, 1);
  table.see({sure("AS", south)});
  table.see({sure("AS", south), sure("2S", 2 * north)}, 1);
  table.see({sure("AS", south), sure("2S", north)});
  EXPECT_THAT(table.played, ElementsAre("0:AS"));
  EXPECT_EQ(table.asking(), "1: 2S");
  table.tap("play", "3S");
  table.see({sure("AS", south), sure("2S", north)}, 2);
  EXPECT_THAT(table.played, ElementsAre("0:AS", "1:3S", "2:2S"));
}

TEST_F(Ordinary, TwoCardsThatComeTogetherFromNowhereAreAskedAbout) {
  table.see({sure("AS", east), sure("2S", west)});
  EXPECT_THAT(table.asking(), testing::AnyOf("0: AS 2S", "0: 2S AS"));
  table.tap("play", "2S");
  table.see({sure("AS", east), sure("2S", west)}, 2);
  EXPECT_THAT(table.played, ElementsAre("0:2S", "1:AS"));
}

TEST_F(Ordinary, ACardThatIsCoveredAtOnceIsAskedAboutBeforeTheNext) {
  table.see({sure("AS")}, 2);
  table.see({sure("2S", {20, 20})});
  EXPECT_THAT(table.asking(), testing::StartsWith("0: AS"));
}

TEST_F(Ordinary, ACardThatWasSnatchedBackIsNotRevivedByAGlimpseOfTheNext) {
  table.see({sure("QD")}, 6);
  table.see({}, 20);
  table.see({seen_card({{"KH", 0.3}})}, 1);
  table.see({sure("KH", east)});
  EXPECT_THAT(table.played, ElementsAre("0:KH"));
}

TEST_F(Ordinary, ACardLaidExactlyOnAnotherIsAskedAbout) {
  table.see({sure("7S")});
  table.see({sure("2S")});
  EXPECT_THAT(table.asking(), testing::StartsWith("1: 2S"));
}

TEST_F(Ordinary, ARenounceIsCaughtButNotSuspectedLightly) {
  table.tap_all("AS 2H 3S 4S KS");
  Watched doubtful = table;
  doubtful.see({seen_card({{"5C", 0.87}, {"5S", 0.12}})});
  EXPECT_EQ(doubtful.played.back(), "1:5C");
  table.see({seen_card({{"5S", 0.995}, {"5C", 0.004}})});
  EXPECT_EQ(table.position(), "renounce");
}

TEST_F(Ordinary, ACorrectedCardKeepsItsTrueFaceWhenItIsMoved) {
  table.see({sure("AS")});
  table.command(PracticeTable::owner, "correct");
  table.see({sure("AS")});
  table.tap("play", "4S");
  table.see({sure("AS")}, 2);
  table.see({sure("AS", east)}, 40);
  EXPECT_THAT(table.played, ElementsAre("0:AS", "0:4S"));
}

TEST_F(Ordinary, AMarkedCardThatIsAlsoReadByItsIndexIsOneCard) {
  const vision::Marker marker{marker_of("AS"),
                              surface::corners_of({22, 22}, -1 * surface::marker_to_middle_mm)};
  for (int frame = 0; frame < 40; ++frame) {
    table.show({.size = picture_px, .markers = {marker}, .cards = {{sure("4S")}}});
  }
  table.see({sure("4S")}, 30);
  EXPECT_THAT(table.played, ElementsAre("0:AS"));
}

TEST_F(Ordinary, TwoCamerasPlayACardOnceAndAskIfTheyDisagree) {
  table.calibrate("other", surface::corners_of(picture_px, {6, 4}));
  const auto both = [&](const SeenCard& one, const SeenCard& other) {
    for (int frame = 0; frame < 40; ++frame) {
      table.eye.look(table.state, {"station", "other", {.size = picture_px, .cards = {{other}}}}, table.time);
      table.see({one}, 1);
    }
  };
  both(sure("AS", south), seen_card({{"AS", 0.9}, {"4S", 0.09}}, south));
  EXPECT_EQ(table.asking(), "");
  both(sure("3S", east), seen_card({{"8S", 0.7}, {"3S", 0.29}}, east));
  EXPECT_THAT(table.played, ElementsAre("0:AS"));
  EXPECT_THAT(table.asking(), testing::StartsWith("1: 3S"));
}

TEST(OrdinaryTrump, IsShownToTheCameraAndCanBePlayedLater) {
  Watched table;
  std::vector<SeenCard> lying{torn("2D", "2H", west)};
  table.see(lying);
  EXPECT_EQ(table.asking(), "3: 2D 2H");
  table.tap("turn_up", "2D");
  for (const SeenCard& card : {sure("AS", south), sure("2S", east), sure("3S", north)}) {
    lying.push_back(card);
    table.see(lying, 40);
  }
  EXPECT_EQ(table.played.size(), 3);
  lying[0] = torn("2D", "2H", {-40, 0});
  table.see(lying);
  EXPECT_EQ(table.played.back(), "3:2D");
}

TEST(OrdinaryPilotta, TakesOnlyWhatTheSeatMayHold) {
  Watched table{0b1111, "pilotta"};
  table.tap("contract", "H");
  table.tap_all("AS 7C 7S 8S AD");
  table.see({torn("KD", "KH")});  // a heart would have had to trump the first trick
  EXPECT_EQ(table.played.back(), "1:KD");
}

TEST(OrdinaryScan, TakesOnlyACardThatIsPlainAndAlone) {
  Watched table{0b1101};
  const auto scan = [&](const std::vector<SeenCard>& cards) { return table.see(cards, 40, true).at("scan"); };
  const json::value unsure = json::parse(R"({"seat": 1, "count": 0, "of": 10, "unsure": true})");
  EXPECT_EQ(scan({seen_card({{"3S", 0.93}, {"8S", 0.06}})}), unsure);
  EXPECT_EQ(scan({sure("AS"), sure("KS", east)}), unsure);
  EXPECT_EQ(scan({sure("9S")}), unsure);
  table.see({sure("4S")}, 3, true);
  EXPECT_EQ(scan({sure("AS")}), json::parse(R"({"seat": 1, "count": 1, "of": 10})"));
  scan({sure("KS")});
  EXPECT_EQ(scan({sure("AS")}).at("count"), 2);
}

TEST(OrdinarySecrets, NoQuestionOrAnswerDependsOnAScannedHand) {
  Watched with_the_ace{0b1101};
  Watched without{0b1101};
  with_the_ace.scan("AS 7S KS 2H 3H 4H 2C 3C 2D 3D");
  without.scan("QS 7S KS 2H 3H 4H 2C 3C 2D 3D");
  EXPECT_EQ(with_the_ace.see({torn("4S", "AS")}), without.see({torn("4S", "AS")}));
  EXPECT_EQ(with_the_ace.asking(), "0: 4S AS");
  EXPECT_EQ(with_the_ace.live_text(), without.live_text());

  with_the_ace.see({}, 70);
  with_the_ace.see({sure("AS")});
  EXPECT_EQ(with_the_ace.asking(), "0: ");
  EXPECT_THAT(with_the_ace.live_text(), Not(HasSubstr("AS")));
}

TEST(OrdinaryCamera, IsToldWhetherCardsAreWanted) {
  const auto wants = [](const char* game, int real_cards) {
    const PracticeTable table{{{"game", game}, {"options", {{"real_cards", real_cards}}}}};
    return table::Eye{}.look(table.state, {"station", "test", {picture_px}}, 0).contains("wants_cards");
  };
  EXPECT_TRUE(wants("sueca", 1));
  EXPECT_TRUE(wants("pilotta", 1));
  EXPECT_FALSE(wants("sueca", 0));
  EXPECT_FALSE(wants("sueca", 2));
  EXPECT_FALSE(wants("courtiers", 1));
}

TEST(OrdinaryCamera, IsTooFarSoonerThanForMarkersUnlessTheCardsAreLargeEnough) {
  Watched table;
  table.calibrate("test", surface::corners_of(0.8 * picture_px));
  EXPECT_EQ(table.show({picture_px}).at("hints"), json::array{});
  EXPECT_EQ(table.see({}, 1).at("hints"), json::array{"far"});
  EXPECT_EQ(table.see({sure("AS")}, 1).at("hints"), json::array{});
}

// The camera is calibrated by four taps, over a plain cloth.
TEST(OrdinaryFilm, IsReadThroughTheRealReader) {
  const RealDeal deal = real_deal(2, 2);
  DeckArt deck{"kennard"};
  const Reading reading =
      read_from_film(deal, 3, deck, {.width = 960, .height = 540, .frames_per_second = 10});
  EXPECT_TRUE(reading.was_trump_read);
  EXPECT_EQ(reading.played, plays_of(deal));
  EXPECT_THAT(reading.wrong, IsEmpty());
  EXPECT_THAT(reading.missed, IsEmpty());
  EXPECT_THAT(reading.not_offered, IsEmpty());
  EXPECT_LE(reading.asked.size(), 1);
}

}  // namespace
}  // namespace feltwork::tests
