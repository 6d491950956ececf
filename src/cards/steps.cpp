#include "cards/steps.h"

#include <algorithm>

#include "cards/deck.h"
#include "cards/functions.h"
#include "cards/holdings.h"
#include "cards/real.h"
#include "cards/renounce.h"
#include "cards/sorting.h"
#include "cards/team.h"
#include "cards/trick_bot.h"
#include "cards/tricks.h"
#include "cards/zone.h"

namespace feltwork::cards {

using rules::Scene;
using rules::Stage;

namespace {

void unpack_step(const Stage& stage) {
  unpack(stage.tree);
}

void collect_step(const Stage& stage) {
  collect(stage.tree);
}

void deal_step(const Stage& stage) {
  const std::string packets = stage.arguments.written("packets"_n);
  for (const std::string_view size : world::words_of(packets)) {
    deal(stage, world::read_value(size).integer());
  }
}

bool cards_in_hands(const Scene& scene) {
  return !scene.tree[hand(scene.tree, turn(scene.tree))].children.empty();
}

bool trick_complete_step(const Scene& scene) {
  return trick_complete(scene.tree);
}

constexpr rules::ChanceStep shuffle_step{
    .draw = [](const Scene& scene,
               rules::Generator& generator) { return draw_shuffle(scene.tree, generator); },
    .answer = take_shuffle,
};

}  // namespace

void add_steps(rules::Builtins& builtins) {
  builtins.steps.insert({
      {"cards.unpack", {"Puts the declared deck in the stock.", unpack_step}},
      {"cards.collect", {"Returns every card to the stock.", collect_step}},
      {"cards.shuffle", {"Shuffles the stock.", shuffle_step}},
      {"cards.deal",
       {"Deals `packets`, such as 3 2 3, starting with the seat whose turn it is.", deal_step, "packets"}},
      {"cards.in_hands", {"Whether the seat whose turn it is has cards left.", cards_in_hands}},
      {"cards.sort", {"Sorts a hand by suit and rank, or as its deck lists the faces.", sort_cards}},
      {"trick.complete", {"Whether every seat has played to the trick.", trick_complete_step}},
      {"trick.gather", {"Gives the trick to its winner, who leads next.", gather}},
      {"trick.sweep", {"Gives all the remaining tricks to the seat on lead.", sweep}},
      {"trick.sort", {"Sorts a hand of one French pack by the game's ranking, trumps first.", sort_hand}},
  });
  add_play_step(builtins);
  add_trick_bot(builtins);
  add_real_card_steps(builtins);
  builtins.functions.push_back(card_functions());
  builtins.functions.push_back(notice_functions());
  builtins.hooks.push_back({"PLAYED", "CARD PLAYER",
                            "After PLAY has laid a card. PLAYER is blank if it came from no seat's zone."});
  builtins.traits.push_back(card_trait);
  std::ranges::move(card_tags(), std::back_inserter(builtins.tags));
  builtins.samplers.push_back(sample_faces);
}

}  // namespace feltwork::cards
