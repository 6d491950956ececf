// The objects of a card game.
#include "cards/deck.h"
#include "cards/functions.h"
#include "cards/tricks.h"
#include "cards/zone.h"

namespace feltwork::cards {
namespace {

using enum rules::Field::Type;
using More = rules::Tag::More;

void check_ranking(world::Tree& game, world::NodeId /*ranking*/) {
  trick_rules(game);
}

}  // namespace

rules::Tags card_tags() {
  return {
      {.name = "zone",
       .parents = "objects",
       .purpose = "A place for cards, pieces or dice. A seat's zone called hand is held in the hand.",
       .fields = rules::placed(
           {{"width", number, "In millimetres.", false, "", "63"},
            {"height", number, "In millimetres.", false, "", "88"},
            {"arrange", choice, "How things lie in it.", false, "pile fan row grid thrown", "pile"},
            {"facing", choice,
             "Who sees its cards: up, everyone; down, no one. Left out, only its seat does. Dice in a zone "
             "with no seat or facing lie in the open.",
             false, "up down"},
            {"boxed", on_off, "Whether it stays in the box: screens draw neither it nor what it holds."},
            {"sort", step, "The order in which its seat sees its cards, such as cards.sort."}}),
       .more = More::any,
       .is_named_in_code = true,
       .grows = "team",
       .conceal = cover_cards},
      {.name = "deck",
       .parents = "objects",
       .purpose = "Declares cards: French ones by rank and suit, and others by their faces. COLLECT puts "
                  "them on the table.",
       .fields = {{"name", text, "Tells it from other decks."},
                  {"ranks", text, "Any of 2 3 4 5 6 7 8 9 10 J Q K A."},
                  {"suits", text, "Any of S H D C."},
                  {"packs", number, "How many times over it has each card."},
                  {"zone", text, "Where COLLECT puts it. Left out, the zone called stock."},
                  {"back", art, "The picture on its cards' backs."}},
       .is_named_in_code = true,
       .fixed = "ranks suits packs",
       .furnish = check_deck},
      {.name = "face",
       .parents = "deck",
       .purpose = "A kind of card. Each card with this face has its further attributes, and they are as "
                  "secret as the face.",
       .fields = {{"name", text, "What (CARD card) gives: a word, or a French card such as QS.", true},
                  {"count", number, "How many cards have it.", false, "", "1"},
                  {"art", art, "Its picture, 5 wide by 7 high, with no words."}},
       .more = More::any,
       .fixed = "count",
       .grows = "card rank suit order by shown scanned"},
      {.name = "ranking",
       .parents = "objects",
       .purpose = "The order of cards in a trick, for FOLLOWS and TAKES. Without one, aces are high and suit "
                  "must be followed.",
       .fields = {{"plain", text,
                   "Ranks from the highest down, each with its points if any: A:11 10:10 K:4 9.", false, "",
                   usual_ranking},
                  {"trumps", text, "The same for the trump suit.", false, "", usual_ranking},
                  {"duty", choice, "The most that a player must do.", false, "follow_suit trump overtrump",
                   "follow_suit"}},
       .furnish = check_ranking},
  };
}

}  // namespace feltwork::cards
