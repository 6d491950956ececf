// Nothing that a seat is told may change when the cards hidden from it change places.
//
// A stretch of a match, from a draw of chance on, is played twice with the same inputs: as it was dealt,
// and with faces exchanged among cards that the seat never sees. An exchange that makes another seat's
// move impossible is one that the play itself has ruled out, and is skipped.
#include <boost/json/serialize.hpp>

#include "table/answer.h"
#include "table/outlook.h"
#include "table/recording.h"
#include "tests/games/variants.h"
#include "world/view.h"

namespace feltwork::tests {
namespace {

using world::NodeId;
using world::Viewer;

struct Stretch {
  PracticeTable start;
  std::vector<table::Input> inputs;  // none but the first draws on chance
  std::vector<NodeId> never_seen;
};

Stretch some_stretch(PracticeTable table, bots::Level level, Viewer viewer, rules::Generator& generator) {
  Stretch stretch{table};
  std::set<NodeId> seen;
  for (auto steps = 1 + generator.below(90); steps > 0 && table.state.status() != "over"; --steps) {
    const table::Input input = table.next_input(level, generator);
    const PracticeTable before = table;
    table.take(input);
    if (table.state.generator().position() != before.state.generator().position()) {
      stretch = {before};
      seen.clear();
    }
    stretch.inputs.push_back(input);
    for (const world::Change& node : world::view({}, table.game().tree(), viewer)) {
      if (node.kind != "card"_n || node.set.has("card"_n)) {
        seen.insert(node.id);
      }
    }
  }
  for (const world::Change& node : world::difference({}, table.game().tree())) {
    if (!seen.contains(node.id)) {
      stretch.never_seen.push_back(node.id);
    }
  }
  return stretch;
}

void exchange_faces(table::State& state, const std::vector<NodeId>& cards, int exchanges,
                    rules::Generator& generator) {
  world::Tree tree = state.game.tree();
  for (; exchanges > 0; --exchanges) {
    const NodeId one = cards[generator.below(cards.size())];
    const NodeId other = cards[generator.below(cards.size())];
    const world::Attribute first = *tree[one].find("card"_n);
    const world::Attribute second = *tree[other].find("card"_n);
    tree.set(one, "card"_n, second.value, first.audience);
    tree.set(other, "card"_n, first.value, second.audience);
  }
  state.game = state.game.with(std::move(tree));
}

// The refusals of a seat that tries to play the cards that it cannot see, under faces that it guesses.
std::string refusals(const PracticeTable& table, const Stretch& stretch, world::Seat seat) {
  std::string told;
  for (const NodeId piece : stretch.never_seen) {
    try {
      PracticeTable{table}.act(seat,
                               {"play"_n, {{"piece"_n, piece}, {"card"_n, piece % 2 == 0 ? "AS" : "JH"}}});
      told += "accepted";
    } catch (const rules::Refusal& refusal) {
      told += json::serialize(table::to_json(refusal));
    }
  }
  return told;
}

// All that the viewer is told; nothing if someone else's input is refused.
std::optional<std::string> transcript(const Stretch& stretch, Viewer viewer, int exchanges,
                                      rules::Generator& generator, const table::Catalog& games) {
  const std::string actor = viewer ? PracticeTable::person(*viewer) : PracticeTable::owner;
  PracticeTable table = stretch.start;
  table::Outlook outlook{table.state, viewer};
  std::string told;
  for (const table::Input& input : stretch.inputs) {
    table::Outcome outcome;
    if (!refusal_of([&] { outcome = table::advance(table.state, input, games); }).empty()) {
      return input.actor == actor ? std::optional{told + "refused"} : std::nullopt;
    }
    exchange_faces(outcome.state, stretch.never_seen, std::exchange(exchanges, 0), generator);
    told += world::object_text([&](world::Writer& out) {
      outlook.write_change(out, {table.state, outcome.state, outcome.events});
      table::Outlook{outcome.state, viewer}.write_view(out, outcome.state, table::no_one_present());
    });
    table.keep(input, std::move(outcome));
  }
  return told + table::history(table.records, viewer, games) +
         (viewer ? refusals(table, stretch, *viewer) : "");
}

struct Findings {
  int stretches_with_secrets = 0;
  int compared = 0;
  int leaks = 0;
};

Findings look_for_leaks(const std::string& id, int rounds, const table::Catalog& games) {
  rules::Generator generator{"secrecy"};
  Findings findings;
  for (int round = 0; round < rounds; ++round) {
    const PracticeTable table = table_of_people(id, round, games);
    const auto seat = static_cast<world::Seat>(generator.below(table.state.seat_count() + 1));
    const Viewer viewer = seat < table.state.seat_count() ? Viewer{seat} : world::spectator;
    const Stretch stretch = some_stretch(table, level_for(round), viewer, generator);
    if (stretch.never_seen.size() < 2) {
      continue;
    }
    ++findings.stretches_with_secrets;
    const std::string as_dealt = transcript(stretch, viewer, 0, generator, games).value();
    for (const int exchanges : {1, 1, 2, 4, 40}) {
      if (const auto permuted = transcript(stretch, viewer, exchanges, generator, games)) {
        ++findings.compared;
        findings.leaks += *permuted == as_dealt ? 0 : 1;
      }
    }
  }
  return findings;
}

class Secrecy : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(Bundled, Secrecy, testing::ValuesIn(game_ids()),
                         [](const auto& game) { return game.param; });

TEST_P(Secrecy, NoViewEventErrorOrHistoryDependsOnAHiddenCard) {
  const Findings findings = look_for_leaks(GetParam(), std::max(40, 150 / length_of(GetParam())), catalog());
  EXPECT_EQ(findings.leaks, 0);
  EXPECT_GE(findings.compared, 2 * findings.stretches_with_secrets);
}

TEST(SecrecyCheck, CatchesAGameThatLetsOneBitSlip) {
  table::Catalog leaky = catalog();
  leaky.builtins.steps["pilotta.compare_declarations"].step = +[](const rules::Stage& stage) {
    if (const auto card = stage.tree.at("zone:hand[1]/card")) {
      stage.tell("sighed"_n, {{"deeply"_n, stage.tree[*card].text("card"_n).ends_with("H")}});
    }
  };
  leaky.add_game(leaky.games.at("pilotta").folder);
  EXPECT_GT(look_for_leaks("pilotta", 60, leaky).leaks, 0);
}

}  // namespace
}  // namespace feltwork::tests
