// Worked deals.
#include "cards/real.h"
#include "cards/team.h"
#include "cards/zone.h"
#include "pilotta/declarations.h"
#include "pilotta/offers.h"
#include "pilotta/tests/deals.h"

namespace feltwork::pilotta {
namespace {

constexpr std::string_view ordinary_play =
    "AS 7S JS QS   JH AH 8H 10H   7C AC 9C 8C   10S KS JD 7H   10D KD AD QD   10C JC QH 8S   8D 9D 7D QC   "
    "9S 9H KC KH";

TEST_F(Deals, AnOrdinaryDealIsScoredAsOnPaper) {
  deal(ordinary);
  play("H80 pass H100 pass pass pass pass pass");
  play(ordinary_play);
  // Seats 0 and 2 take 16 + 41 + 16 + 28 + 15 + 22 and the last ten; seat 1 takes 11 + 3.
  EXPECT_EQ(values("line/row[0]"), (ByTeam{148, 14}));
  EXPECT_EQ(values("line/row[1]"), (ByTeam{0, 70}))
      << "the run of four beats the run of three, and carries its partner's";
  EXPECT_EQ(values("line/row[2]"), (ByTeam{20, 0}));
  EXPECT_EQ(values("line"), (ByTeam{27, 8})) << "268 and 84";
}

TEST_F(Deals, AFailedDoubleCloseEndsTheMatch) {
  deal(ordinary);
  play("H170 pass pass pass close double_close");
  play(ordinary_play);
  EXPECT_EQ(values("line"), (ByTeam{0, 169})) << "4 x (162 + 70 + 20 + 170) is 1688";
  EXPECT_EQ(table.game().result(), world::only(1) | world::only(3));
}

TEST_F(Deals, DeclarationsAreAnnouncedThenShownThenCovered) {
  deal(ordinary);
  const auto seen_of_seat_one = [&] {
    return cards::to_text(cards::faces(table.game().view(0).tree(), cards::hand(game(), 1)));
  };
  play("H80 pass pass pass pass pass AS");
  EXPECT_EQ(offer("7S")->fields.count("announces"_n), 50);
  play("7S JS QS JH");
  EXPECT_EQ(seen_of_seat_one(), "");
  play("AH");
  EXPECT_EQ(seen_of_seat_one(), "8S 9S 10S");
  play("8H 10H");
  EXPECT_EQ(seen_of_seat_one(), "");
}

TEST_F(Deals, ByHouseRuleWhatIsNotShownIsLost) {
  deal(ordinary, {{"must_show", true}});
  play("H80 pass pass pass pass pass AS 7S JS QS show JH AH");
  EXPECT_TRUE(table.told("not_shown"_n));
  play("8H 10H");
  EXPECT_EQ(declaration_points(game()), (ByTeam{20, 0}));
}

TEST_F(Deals, ARefusedCardSaysWhy) {
  deal(ordinary);
  play("H80 pass pass pass pass pass QH AH");
  const world::NodeId eight = cards::piece_for(game(), cards::hand(game(), 2), *cards::card_from("8H"));
  try {
    table.act(2, {"play"_n, {{"piece"_n, eight}, {"card"_n, "8H"}}});
    FAIL() << "the nine must be played";
  } catch (const rules::Refusal& refusal) {
    EXPECT_EQ(refusal.reason(), "refusal.overtrump");
  }
}

TEST_F(Deals, ASureClaimTakesTheRestAndMakesCapot) {
  deal(one_sided);
  play("H250 pass pass pass pass pass");
  EXPECT_EQ(offer("claim"), std::nullopt) << "declarations come first";
  play("JH 7H 8H KH AS 7S 8S KS claim");
  EXPECT_EQ(values("line/row[0]"), (ByTeam{250, 0}));
  EXPECT_EQ(values("line"), (ByTeam{72, 0}))
      << "capot, four aces, a run of three, the partner's four queens and the bid";
}

TEST_F(Deals, NoClaimIsOfferedAtATableWithRealCards) {
  deal(one_sided);
  play("H250 pass pass pass pass pass JH 7H 8H KH AS 7S 8S KS");
  ASSERT_NE(offer("claim"), std::nullopt);
  world::Tree real = game();
  real.set(real.at("options").value(), "real_cards"_n, 1);
  cards::set_real_seats(real, world::only(1));
  EXPECT_EQ(offered(table.game().with(real).actions(0), "claim"_n), nullptr);
}

TEST_F(Deals, NoClaimIsOfferedWhileACardCouldLose) {
  deal(ordinary);
  play("H80 pass pass pass pass pass AS 7S JS QS JH AH 8H 10H");
  EXPECT_EQ(offer("claim"), std::nullopt);
}

TEST_F(Deals, FourPassesMoveTheDealOnAndAPasserMayStillBid) {
  deal(ordinary);
  play("pass pass pass pass");
  EXPECT_EQ(cards::token_holder(game(), "dealer"_n), 0);
  EXPECT_EQ(table.asked(), 1);
  play("pass pass pass S80 C90 pass pass pass pass pass");
  EXPECT_EQ(contract(game())->team, 1);
  EXPECT_EQ(table.asked(), 1) << "whoever spoke first leads";
}

TEST_F(Deals, WhatWasBidAloudCanBeCorrectedUntilItIsScored) {
  deal(ordinary, {{"aloud", true}});
  table.act(2, {"contract"_n, to_fields({1, cards::Suit::hearts, 80})});
  play(ordinary_play);
  const Action correction{"correct"_n, to_fields({0, cards::Suit::hearts, 120})};
  EXPECT_EQ(tests::refusal_of([&] { table.act(1, correction); }), "not_your_turn");
  table.act(2, correction);
  table.act(2, {"declarations"_n, {{"team"_n, 1}, {"points"_n, 50}}});
  play("score");
  EXPECT_EQ(values("line"), (ByTeam{29, 6})) << "148 + 20 + 120, and 14 + 50";
  EXPECT_TRUE(table.game().asides(2).empty());
}

}  // namespace
}  // namespace feltwork::pilotta
