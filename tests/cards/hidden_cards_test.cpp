// Faces that a seat has not seen, and faces that not even the host has.
#include <gtest/gtest.h>

#include <bit>

#include "cards/deck.h"
#include "cards/holdings.h"
#include "cards/sorting.h"
#include "cards/tricks.h"
#include "cards/zone.h"
#include "rules/sample.h"
#include "tests/support/practice_table.h"

namespace feltwork::cards {
namespace {

using tests::PracticeTable;

// A deal with hearts as trumps, ready for the first lead. With `real`, nobody has told the host any face.
rules::Game ready_to_lead(bool real, const std::string& seed = "seed") {
  PracticeTable table{{{"game", "pilotta"}, {"options", {{"aloud", 1}}}}, seed};
  table.start_with(4);
  table.take(
      {.kind = "chance", .body = real ? json::object{{"action", {{"verb", "shuffle"}}}} : json::object{}});
  table.act(0, {"contract"_n, {{"suit"_n, "H"}, {"points"_n, 80}, {"team"_n, 0}, {"stake"_n, 1}}});
  return table.game();
}

CardSet offered_cards(const rules::Game& game, world::Seat seat) {
  CardSet cards;
  for (const rules::Action& action : game.view(seat).actions(seat)) {
    cards |= cards_from(action.fields.text("card"_n));
  }
  return cards;
}

void play_face(rules::Game& game, world::Seat seat, std::string_view card) {
  const rules::Actions offers = game.actions(seat);
  game.apply(seat,
             offers.at(std::ranges::find(offers, card,
                                         [](const auto& offer) { return offer.fields.text("card"_n); }) -
                       offers.begin()));
  if (game.prompt()->asks == rules::Prompt::Asks::clock) {
    game.end_pause();
  }
}

TEST(RealCards, TheMoveSuppliesTheFaceAndPlayRulesFacesOut) {
  rules::Game game = ready_to_lead(true);
  EXPECT_EQ(offered_cards(game, 0).size(), 32);
  play_face(game, 0, "AS");
  EXPECT_EQ(offered_cards(game, 1).size(), 31);
  play_face(game, 1, "7C");  // so neither spades nor trumps
  play_face(game, 2, "7S");
  play_face(game, 3, "8S");
  play_face(game, 0, "AD");
  EXPECT_FALSE(offered_cards(game, 1).meets(CardSet{Suit::spades} | Suit::hearts));
  EXPECT_EQ(to_text(played_by(game.tree(), 0)), "AS AD");
}

TEST(RealCards, AnyRunOfOfferedPlaysEndsInAScoredDeal) {
  rules::Generator generator{"real"};
  for (int round = 0; round < 100; ++round) {
    rules::Game game = ready_to_lead(true);
    while (tricks_taken(game.tree()) < 8) {
      const world::Seat seat = std::countr_zero(game.prompt()->seats);
      const CardSet cards = offered_cards(game, seat);
      ASSERT_FALSE(cards.empty());
      play_face(game, seat, to_text(shuffled(cards, generator).front()));
    }
    game.apply(0, {"score"_n});
    EXPECT_EQ((cards_won(game.tree(), 0) | cards_won(game.tree(), 1)).size(), 32);
    EXPECT_TRUE(game.tree().at("sheet/line"));
  }
}

TEST(Shuffle, RefusesAnOrderThatIsNotTheDeck) {
  PracticeTable table;
  table.start_with(4);
  const auto shuffle_to = [&](const char* faces) {
    table.take({.kind = "chance", .body = {{"action", {{"verb", "shuffle"}, {"faces", faces}}}}});
  };
  EXPECT_EQ(tests::refusal_of([&] { shuffle_to("AS AS"); }), "illegal_action");
  EXPECT_EQ(tests::refusal_of([&] { shuffle_to("AS KS"); }), "illegal_action");
}

TEST(Holdings, NeverRuleOutTheTruthAndASampleKeepsToThem) {
  rules::Generator generator{"holdings"};
  int ruled_out = 0;
  for (int round = 0; round < 60; ++round) {
    rules::Game game = ready_to_lead(false, std::to_string(round));
    while (tricks_taken(game.tree()) < 7) {
      const rules::Game guessed = rules::sample(game.view(0), generator);
      const Holdings known = holdings(game.tree(), 0);
      for (const Holding& holding : known.zones) {
        for (const rules::Game* version : {&std::as_const(game), &guessed}) {
          const CardSet there = faces(version->tree(), holding.zone);
          ASSERT_TRUE(there.has(holding.sure) && (holding.sure | holding.maybe).has(there));
        }
        ruled_out += holding.room > 0 && holding.maybe != known.unplaced ? 1 : 0;
      }
      const world::Seat seat = std::countr_zero(game.prompt()->seats);
      play_face(game, seat, to_text(shuffled(offered_cards(game, seat), generator).front()));
    }
  }
  EXPECT_GT(ruled_out, 1000);
}

TEST(Sorting, PutsTrumpsFirstAndAlternatesColours) {
  const auto sorted = [](const char* held) {
    world::Tree tree = ready_to_lead(false).tree();
    const world::NodeId zone = hand(tree, 0);
    tree.remove_children(zone, "card"_n);
    for (const Card card : cards_from(held)) {
      tree.add(zone, "card"_n, {}, {{"card"_n, to_text(card)}});
    }
    std::string text;
    for (const world::NodeId piece : sort_hand(tree, zone)) {
      text += to_text(*face(tree, piece)) + " ";
    }
    return text;
  };
  EXPECT_EQ(sorted("AH 9H JH KS 10S 7D 8C"), "JH 9H AH 8C 7D 10S KS ");
  EXPECT_EQ(sorted("7H 7S 7C"), "7C 7H 7S ");
  EXPECT_EQ(sorted("7H 7D 7S"), "7H 7S 7D ");
}

}  // namespace
}  // namespace feltwork::cards
