// Worked deals, played through a table from a stacked deck.
#include <gtest/gtest.h>

#include <boost/algorithm/string/join.hpp>

#include "bots/simulation.h"
#include "cards/team.h"
#include "cards/zone.h"
#include "pilotta/declarations.h"
#include "tests/support/practice_table.h"

namespace feltwork::pilotta {
namespace {

using rules::Action;
using tests::PracticeTable;
using Hands = std::array<std::string_view, seats>;

// Seat 0 has belote in hearts and a run of three in them; seat 1 has a run of four spades.
constexpr Hands ordinary{"JH QH KH 7H AS 7C 8D 10D", "7S 8S 9S 10S AH AC 9D KD", "9H 8H KS JS 10C 9C AD 7D",
                         "10H QS 8C JC QC KC JD QD"};
constexpr Hands one_sided{"JH 9H AH 10H AS AC AD 10S", "7H 7S 9S JS 7C 9C 7D 9D", "8H QH 8S QS 8C QC 8D QD",
                          "KH KS 10C JC KC 10D JD KD"};

class Deals : public testing::Test {
 public:
  void deal(Hands hands, const json::object& options = {}) {
    table = PracticeTable{{{"game", "pilotta"}, {"options", options}}};
    table.start_with(seats);
    std::vector<std::string> stock;
    for (const int packet : {3, 2, 3}) {
      for (int card = 0; card < packet * seats; ++card) {
        stock.emplace(stock.begin(), world::take_word(hands[card / packet]));
      }
    }
    table.take(
        {.kind = "chance", .body = {{"action", {{"verb", "shuffle"}, {"faces", boost::join(stock, " ")}}}}});
  }

  std::optional<Action> offer(std::string_view word) const {
    for (const Action& action : table.game().actions(table.asked())) {
      if (action.fields.text("card"_n) == word || action.verb.text() == word) {
        return action;
      }
    }
    return std::nullopt;
  }

  // Each word is a card, a verb, or a bid such as H90, for whoever is asked.
  void play(std::string_view words) {
    for (std::string_view word = world::take_word(words); !word.empty(); word = world::take_word(words)) {
      const Action bid{"bid"_n,
                       {{"suit"_n, word.substr(0, 1)}, {"points"_n, world::read_value(word.substr(1))}}};
      table.act(table.asked(), offer(word).value_or(bid));
      table.settle();
    }
  }

  ByTeam values(const std::string& path) const {
    const world::Node& node = game()[game().at("sheet/" + path).value()];
    return {node.count("value0"_n), node.count("value1"_n)};
  }

  const world::Tree& game() const { return table.game().tree(); }

  PracticeTable table;
};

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

TEST(EasyBot, MakesMostOfItsContracts) {
  int made = 0;
  int deals = 0;
  PracticeTable table{{{"game", "pilotta"}, {"options", {{"target", 401}}}}};
  for (int match = 0; match < 10; ++match) {
    rules::Generator generator{std::to_string(match)};
    rules::Game game = table.game();
    world::Events events;
    for (game.start(); !game.result();) {
      bots::step(game, bots::Players(seats, bots::Level::easy), generator, {&events, &generator});
    }
    made += static_cast<int>(std::ranges::count(events, "made"_n, &world::Event::kind));
    deals += static_cast<int>(std::ranges::count(events, "shuffled"_n, &world::Event::kind));
  }
  EXPECT_GT(made, deals * 65 / 100) << deals;
}

// The other team bids as well as it does, and only plays its cards at random.
TEST(EasyBot, OutplaysRandomCards) {
  constexpr int matches = 300;
  int won = 0;
  for (int match = 0; match < matches; ++match) {
    rules::Generator generator{std::to_string(match)};
    rules::Game game = PracticeTable{}.game();
    for (game.start(); !game.result();) {
      const bots::Level other = game.tree().at("prompt:play") ? bots::Level::random : bots::Level::easy;
      bots::step(game, {bots::Level::easy, other, bots::Level::easy, other}, generator,
                 {nullptr, &generator});
    }
    won += world::includes(*game.result(), 0) ? 1 : 0;
  }
  EXPECT_GT(won, matches * 65 / 100);
}

}  // namespace
}  // namespace feltwork::pilotta
