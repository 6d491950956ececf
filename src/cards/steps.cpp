#include "cards/steps.h"

#include "cards/deck.h"
#include "cards/holdings.h"
#include "cards/sorting.h"
#include "cards/team.h"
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
  const world::Attribute* packets = stage.arguments.find("packets"_n);
  if (packets == nullptr) {
    throw std::invalid_argument{"cards.deal needs packets"};
  }
  const world::Value& sizes = packets->value;
  deal(stage, sizes.text().empty() ? std::to_string(sizes.integer()) : std::string{sizes.text()});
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
    .answer = shuffle,
};

}  // namespace

void add_steps(rules::Builtins& builtins) {
  builtins.steps.insert({
      {"cards.unpack", {"Puts the declared deck in the stock.", unpack_step}},
      {"cards.collect", {"Returns every card to the stock.", collect_step}},
      {"cards.shuffle", {"Shuffles the stock.", shuffle_step}},
      {"cards.deal", {"Deals `packets`, such as 3 2 3, starting with the seat whose turn it is.", deal_step}},
      {"cards.in_hands", {"Whether the seat whose turn it is has cards left.", cards_in_hands}},
      {"trick.complete", {"Whether every seat has played to the trick.", trick_complete_step}},
      {"trick.gather", {"Gives the trick to its winner, who leads next.", gather}},
      {"trick.sweep", {"Gives all the remaining tricks to the seat on lead.", sweep}},
      {"trick.sort", {"Sorts a hand by suit, red and black alternating.", sort_hand}},
  });
  builtins.samplers.push_back(sample_faces);
}

}  // namespace feltwork::cards
