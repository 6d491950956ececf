#include <gmock/gmock.h>

#include "bots/contest.h"
#include "cards/dealer.h"
#include "cards/review.h"
#include "pilotta/outlook.h"
#include "pilotta/tests/deals.h"

namespace feltwork::pilotta {
namespace {

using namespace std::chrono_literals;
using testing::StartsWith;

class StrongBot : public Deals {
 public:
  // As in "bid H hint.bid".
  std::string advice(std::optional<world::Seat> seat = {}) const {
    rules::Generator whim{"whim"};
    const auto [action, reason] = bots::advise(table.game(), seat.value_or(table.asked()), whim, {5ms});
    return std::string{action.verb.text()} + " " + action.fields.written("suit"_n) +
           action.fields.written("card"_n) + " " + reason.written("text"_n);
  }

  double likelihood(world::Seat guesser, world::Seat of, std::string_view hand) const {
    const rules::Game view = table.game().view(guesser);
    const Outlook outlook{view.tree(), cards::course_of(view.tree(), guesser)};
    return outlook.likelihood(outlook.place_of(of), cards::cards_from(hand));
  }
};

TEST_F(StrongBot, BidsAGoodHandAndPassesAPoorOneAlsoAloud) {
  deal(one_sided);
  EXPECT_EQ(advice(), "bid H hint.bid");
  deal({"7H 8H 7S QS 7C QC 8D KD", "JH 9H AH 10H AS AC AD 10S", "QH 8S 9S JS 8C 9C 7D 9D",
        "KH KS 10C JC KC 10D JD QD"});
  EXPECT_EQ(advice(), "pass  hint.no_bid");
  deal(one_sided, {{"aloud", true}});
  EXPECT_EQ(advice(0), "contract H hint.bid");
}

TEST_F(StrongBot, BidsOnFourJacksWithNoLongSuit) {
  deal({"JH 7H JS 7S JC 7C JD 7D", "9H AH 10H AS AC AD 10S 8D", "QH 8H 9S QS 8C 9C 9D KD",
        "KH KS 8S 10C QC KC 10D QD"});
  EXPECT_THAT(advice(), StartsWith("bid"));
}

TEST_F(StrongBot, ClosesAContractThatMustFailAndDoubleClosesOneThatCannot) {
  deal(one_sided);
  play("pass H150 pass pass pass");
  EXPECT_EQ(advice(0), "close  hint.close");
  deal(one_sided);
  play("H80 pass pass pass");
  EXPECT_EQ(advice(1), "pass  hint.let_them");
  play("close");
  EXPECT_EQ(advice(0), "double_close  hint.bid");
}

TEST_F(StrongBot, DrawsTrumpsAndClaims) {
  deal(one_sided);
  play("H250 pass pass pass pass pass");
  EXPECT_THAT(advice(), testing::MatchesRegex("play (J|9)H hint.draw_trumps"));
  play("JH 7H 8H KH AS 7S 8S KS");
  EXPECT_EQ(advice(), "claim  hint.claim");
}

TEST_F(StrongBot, ShowsOnlyADeclarationThatCanCount) {
  deal(ordinary, {{"must_show", true}});
  play("H80 pass pass pass pass pass AS 7S JS QS");
  EXPECT_EQ(advice(), "show  hint.show");
  deal(ordinary, {{"must_show", true}});
  play("H80 pass pass pass pass pass 7C AC 9C 8C show 9D AD JD");
  EXPECT_THAT(advice(), StartsWith("play")) << "a run of three, after the other team's run of four";
}

TEST_F(StrongBot, LeavesTricksWithThoseWhoTookThemWhenTheTrumpsAreCorrected) {
  deal(ordinary, {{"aloud", true}});
  table.act(2, {"contract"_n, to_fields({0, cards::Suit::hearts, 80})});
  play("AS 7S JS QS   JH AH 8H 10H");
  table.act(2, {"correct"_n, to_fields({0, cards::Suit::clubs, 80})});
  const cards::Position now = cards::course_of(table.game().view(0).tree(), 0).now;
  EXPECT_EQ(now.next, 0) << "with clubs as trumps, seat 1's ace would have won";
  EXPECT_EQ(now.taken.points, 16 + 23);
  EXPECT_THAT(advice(), testing::AllOf(StartsWith("play"), testing::Not(testing::EndsWith("hint.usual"))));
  for (rules::Generator whim{"whim"}; !game().at("prompt:check");) {
    table.take(table.next_input(bots::Level::easy, whim));
  }
  EXPECT_FALSE(cards::is_played_out(game()));
}

TEST_F(StrongBot, ReadsBidsAndAnnouncements) {
  constexpr std::string_view with_hearts = "JH 9H AH 7H AS 7C 8D 10D";
  constexpr std::string_view without = "7S 9S JS 7H 8C 7C 8D 10D";
  deal(ordinary);
  play("H100 pass");
  EXPECT_GT(likelihood(2, 0, with_hearts), 20 * likelihood(2, 0, without));
  EXPECT_GT(likelihood(2, 1, without), likelihood(2, 1, "JS 9S AS 10S AC 10C AD 7H"));
  play("pass pass pass pass AS 7S");
  EXPECT_GT(likelihood(2, 1, "7S 8S 9S 10S 7C 8D QD KD"), 1000 * likelihood(2, 1, "7S 8S 10S JS 7C 8D QD KD"))
      << "it has announced fifty";
}

TEST_F(StrongBot, BeatsEasyUnderEveryHouseRule) {
  const PracticeTable odd{
      {{"game", "pilotta"}, {"options", {{"shared_cards", 1}, {"must_show", 1}, {"multiply_bid_only", 1}}}}};
  const bots::Entrant strong = bots::entrant(bots::Level::strong, {400us});
  const bots::Entrant easy = bots::entrant(bots::Level::easy);
  const bots::Results results =
      bots::play(odd.game(), {.line_up = {strong, easy, strong, easy}, .matches = 30});
  EXPECT_GT(results.rates.at("strong").mean(), 0.55);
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
