// What a search knows of a deal, and how it guesses the rest.
#include "cards/guessing.h"

#include <gtest/gtest.h>

#include <map>

#include "bots/simulation.h"
#include "cards/tricks.h"
#include "cards/zone.h"
#include "tests/cards/plain_rules.h"
#include "tests/support/sketch.h"

namespace feltwork::cards {
namespace {

using tests::Sketch;

Holding holding(std::string_view maybe, int room) {
  return {0, {}, cards_from(maybe), room};
}

TEST(Dealer, MakesEveryDealThatFitsAsOftenAsAnyOther) {
  // Place 1 has no hearts and place 2 no clubs. With both spades at place 1 there is one way, with a spade
  // and a club four times three, and with both clubs six.
  const Dealer dealer{
      {Holding{}, holding("2S 3S 2C 3C", 2), holding("2S 3S 2H 3H", 2), holding("2S 3S 2C 3C 2H 3H", 2)}};
  constexpr int ways = 19;
  constexpr int each = 1000;
  rules::Generator generator{"dealer"};
  QuickChance chance{generator};
  std::map<std::string, int> counts;
  for (int deal = 0; deal < ways * each; ++deal) {
    const Hands hands = dealer.deal(chance);
    ++counts[to_text(hands[1]) + "/" + to_text(hands[2]) + "/" + to_text(hands[3])];
  }
  EXPECT_EQ(counts.size(), ways);
  for (const auto& [deal, count] : counts) {
    EXPECT_NEAR(count, each, 120) << deal;
  }
}

TEST(Dealer, KnowsWhenNoDealFits) {
  EXPECT_FALSE((Dealer{{Holding{}, holding("2S", 1), holding("2S", 1), holding("2S 2H 3H", 1)}}.can_deal()));
}

// Plays a deal at random, and shows `look` the game before each card, with the cards that have been played.
void through_a_deal(const std::string& game, const std::string& seed, const auto& look) {
  Sketch table = tests::bundled(game, places, {}, seed);
  const auto step = [&](bots::Level level) {
    bots::step(table.game, bots::Players(places, level), table.chance, {&table.events, &table.chance});
  };
  while (!table.game.tree().at("prompt:play")) {
    step(bots::Level::easy);
  }
  std::vector<Play> plays;
  while (table.game.tree().at("prompt:play")) {
    look(table.game, plays);
    const world::Seat seat = rules::turn(table.game.tree());
    rules::Actions offers = table.game.actions(seat);
    std::erase_if(offers, [](const rules::Action& offer) { return offer.verb != "play"_n; });
    const world::Attributes fields = offers[table.chance.below(offers.size())].fields;
    plays.push_back({seat, card_from(fields.text("card"_n)).value()});
    table.act(seat, "play", fields);
  }
}

void expect_course(const rules::Game& game, const std::vector<Play>& plays) {
  const world::Seat seat = rules::turn(game.tree());
  const Course course = course_of(game.view(seat).tree(), seat);
  ASSERT_EQ(course.plays.size(), plays.size());
  for (std::size_t turn = 0; turn < plays.size(); ++turn) {
    EXPECT_EQ(course.seats[course.plays[turn].seat], plays[turn].seat);
    EXPECT_EQ(course.names.plain(course.plays[turn].card), plays[turn].card);
  }
  EXPECT_EQ(course.now.next, 0);
  EXPECT_EQ(course.now.taken.points, trick_rules(game.tree()).points(cards_won(game.tree(), seat % 2)));
}

// Each guess gives the seat its own cards and everyone what they have shown, and makes every play legal.
void expect_fitting_guesses(const rules::Game& game) {
  const world::Seat seat = rules::turn(game.tree());
  const rules::Game view = game.view(seat);
  const Course course = course_of(view.tree(), seat);
  rules::Generator generator{"guesses"};
  QuickChance chance{generator};
  rules::Effort effort{std::chrono::microseconds{20}};
  const Manner manner{course.rules(), usual_knack, {}};
  Guesser guesser{course, dealer_for(view.tree(), course).value(), manner, {}};
  for (const auto& [guess, weight] : guesser.guess(4, effort, chance)) {
    EXPECT_EQ(course.names.plain(guess.hands[0] & course.now.left),
              faces(game.tree(), hand(game.tree(), seat)));
    for (Place place = 0; place < places; ++place) {
      EXPECT_EQ(guess.hands[place].size(), course.start.left.size() / places);
      EXPECT_TRUE(guess.hands[place].has(course.shown[place]));
    }
    Position position = course.start;
    for (const Play play : course.plays) {
      EXPECT_TRUE(
          course.rules().legal(guess.hands[play.seat] & position.left, position.trick).has(play.card));
      position.play(course.rules(), play.card);
    }
  }
}

TEST(Guessing, KnowsEveryPlayAndKeepsToAllThatItShows) {
  for (const std::string game : {"pilotta", "sueca"}) {
    for (int deal = 0; deal < 12; ++deal) {
      SCOPED_TRACE(game + " " + std::to_string(deal));
      through_a_deal(game, std::to_string(deal), [](const rules::Game& now, const std::vector<Play>& plays) {
        expect_course(now, plays);
        expect_fitting_guesses(now);
      });
    }
  }
}

TEST(Guessing, TakesSomeoneWhoLetsARichTrickGoNotToHaveTheAce) {
  const TrickRules rules = plain::suecas_rules(Suit::clubs);
  Course course{Straightening{rules}};
  const auto straight = [&](std::string_view cards) { return course.names.straight(cards_from(cards)); };
  course.start = {.left = course.names.straight(plain::suecas_pack()), .next = 2};
  course.plays = {{2, straight("7H").first()}, {3, straight("2H").first()}};
  const CardSet own = straight("2S 3S 4S 5S 2D 3D 4D 2C 3C 3H");
  const Manner manner{course.rules(), usual_knack, {}};
  const CardSet unseen = course.start.left - own - straight("7H 2H");
  Guesser guesser{course,
                  Dealer{{Holding{0, own}, {0, {}, unseen, 10}, {0, {}, unseen, 9}, {0, {}, unseen, 9}}},
                  manner,
                  {}};
  rules::Generator generator{"ace"};
  QuickChance chance{generator};
  rules::Effort effort;
  double with_the_ace = 0;
  for (const auto& [guess, weight] : guesser.guess(1000, effort, chance)) {
    with_the_ace += guess.hands[3].has(straight("AH")) ? weight : 0;
  }
  EXPECT_GT(with_the_ace, 10) << "people do strange things";
  EXPECT_LT(with_the_ace, 160) << "by the count of the cards it would be 321";
}

// The mean of what places 0 and 2 take, over every way to play at random.
double mean_points(Hands hands, std::vector<Card> trick, Place leader, Suit trump) {
  if (trick.size() == places) {
    const Place winner = after(leader, plain::winner(trick, trump));
    const int points = plain::fast_rules(trump).points(CardSet{trick[0]} | trick[1] | trick[2] | trick[3]);
    return (are_partners(winner, 0) ? points : 0) +
           (hands[0].empty() ? 0 : mean_points(hands, {}, winner, trump));
  }
  const Place place = after(leader, static_cast<int>(trick.size()));
  const CardSet hand = hands[place];
  const CardSet legal = plain::legal(hand, trick, trump);
  double sum = 0;
  for (const Card card : legal) {
    hands[place] = hand - card;
    trick.push_back(card);
    sum += mean_points(hands, trick, leader, trump);
    trick.pop_back();
  }
  return sum / legal.size();
}

TEST(Playouts, AtRandomTakeWhatThePlainRulesGiveOnAverage) {
  constexpr int playouts = 5000;
  rules::Generator generator{"playouts"};
  QuickChance chance{generator};
  for (int ending = 0; ending < 40; ++ending) {
    const Suit trump = suits[ending % suits.size()];
    const Straightening names{plain::fast_rules(trump)};
    const Hands hands = plain::deal(3, generator);
    const Manner manner{names.rules(), usual_knack, {}};
    Guess guess{names.straight(hands)};
    guess.styles.fill(Style::careless);
    const Position start{.left = names.straight(hands[0] | hands[1] | hands[2] | hands[3])};
    double sum = 0;
    for (int playout = 0; playout < playouts; ++playout) {
      sum += play_out(manner, start, guess, chance).points;
    }
    EXPECT_NEAR(sum / playouts, mean_points(hands, {}, 0, trump), 1) << ending;
  }
}

}  // namespace
}  // namespace feltwork::cards
