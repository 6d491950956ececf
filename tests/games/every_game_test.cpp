// The checks that a game gets by being in games/.
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <fstream>
#include <numeric>

#include "bots/simulation.h"
#include "rules/sample.h"
#include "store/file.h"
#include "table/recording.h"
#include "tests/games/variants.h"

namespace feltwork::tests {
namespace {

class EveryGame : public testing::TestWithParam<std::string> {
 public:
  static std::filesystem::path folder() { return catalog().games.at(GetParam()).folder; }

  // Plays a match among people, and calls `look` after each input.
  static PracticeTable played(
      int round, const std::function<void(const PracticeTable&)>& look = [](const auto&) {}) {
    PracticeTable table = table_of_people(GetParam(), round);
    rules::Generator whim{"whim"};
    while (table.state.status() != "over" && !HasFatalFailure()) {
      table.take(table.next_input(level_for(round), whim));
      look(table);
    }
    return table;
  }
};

INSTANTIATE_TEST_SUITE_P(Bundled, EveryGame, testing::ValuesIn(game_ids()),
                         [](const auto& game) { return game.param; });

TEST_P(EveryGame, RandomMatchesEndWithAWinner) {
  const int matches = 100 / length_of(GetParam());
  for (int round = 0; round < 30; ++round) {
    const PracticeTable table{variant(GetParam(), round)};
    const bots::Tally tally =
        bots::simulate(table.game(), bots::Players(table.state.seat_count(), bots::Level::random), round,
                       matches, 1, bots::Physics::imagined);
    EXPECT_GE(std::reduce(tally.wins.begin(), tally.wins.end()), matches);
  }
}

TEST_P(EveryGame, ReplayAndReopeningGiveTheSameHash) {
  for (int round = 0; round < 6; ++round) {
    std::string snapshot;
    const PracticeTable table = played(round, [&](const PracticeTable& now) {
      snapshot = now.state.version == 20 ? table::snapshot_of(now.state, {}) : snapshot;
    });
    const store::Journal tail{snapshot,
                              {table.records.begin() + (snapshot.empty() ? 0 : 20), table.records.end()}};
    for (const table::State& state :
         {table::replay(table.records, catalog()), table::reopen({{}, table.records}, catalog()).state,
          table::reopen(tail, catalog()).state}) {
      EXPECT_EQ(world::hash(state.game.tree()), world::hash(table.game().tree()));
      EXPECT_TRUE(state.table == table.state.table);
    }
  }
}

// After a deliberate change of rules, run with FELTWORK_REWRITE=1 and read the difference.
TEST_P(EveryGame, PlaysAsItsGoldenPlaythroughDoes) {
  std::string playthrough;
  const PracticeTable table = played(0, [&](const PracticeTable& now) {
    const json::value events = world::to_json(now.events);
    for (const json::value& event : events.as_array()) {
      playthrough += json::serialize(event) + "\n";
    }
  });
  playthrough += "hash " + world::to_text(world::hash(table.game().tree())) + "\n";
  const std::filesystem::path golden = folder() / "tests" / "golden.txt";
  if (std::getenv("FELTWORK_REWRITE") != nullptr) {
    std::ofstream{golden} << playthrough;
  }
  EXPECT_EQ(playthrough, store::read_file(golden));
}

void expect_a_faithful_sample(const rules::Game& game, world::Seat seat, rules::Generator& generator,
                              int& different) {
  const rules::Game seen = game.view(seat);
  const rules::Game guessed = rules::sample(seen, generator);
  ASSERT_TRUE(guessed.view(seat).tree() == seen.tree());
  ASSERT_TRUE(guessed.actions(seat) == game.actions(seat) && seen.actions(seat) == game.actions(seat));
  ASSERT_TRUE(guessed.asides(seat) == game.asides(seat) && guessed.obstacles(seat) == game.obstacles(seat));
  different += guessed.tree() == game.tree() ? 0 : 1;
}

TEST_P(EveryGame, ASampleGivesTheSeatTheSameViewAndActionsAndPlaysToTheEnd) {
  rules::Generator generator{"samples"};
  int different = 0;
  bool has_secrets = false;
  for (int round = 0; round < 8; ++round) {
    played(round, [&](const PracticeTable& now) {
      for (world::Seat seat = 0; seat < now.state.seat_count(); ++seat) {
        expect_a_faithful_sample(now.game(), seat, generator, different);
      }
      has_secrets = has_secrets || !(now.game().view(0).tree() == now.game().tree());
      if (now.state.version % 7 == 0) {
        for (rules::Game guessed = rules::sample(now.game().view(0), generator); !guessed.result();) {
          bots::step(guessed, bots::Players(now.state.seat_count(), bots::Level::random), generator,
                     {nullptr, &generator});
        }
      }
    });
  }
  EXPECT_EQ(different > 0, has_secrets);
}

std::set<std::string> parameters_in(const json::value& text) {
  const std::string written = text.is_string() ? std::string{text.get_string()} : "";
  std::set<std::string> found;
  for (std::size_t open = written.find('{'); open != std::string::npos; open = written.find('{', open + 1)) {
    found.insert(written.substr(open + 1, written.find('}', open) - open - 1));
  }
  return found;
}

// The keys that screens will look up in this position.
void add_text_keys(const rules::Game& game, std::set<std::string>& keys) {
  for (const world::Change& node : world::difference({}, game.tree())) {
    if (node.set.has("text"_n)) {
      keys.emplace(node.set.text("text"_n));
    } else if (node.kind == "prompt"_n && node.set.integer("seats"_n) != 0) {
      keys.insert({"prompt." + std::string{node.name->text()} + ".you",
                   "prompt." + std::string{node.name->text()} + ".other"});
    }
  }
  for (world::Seat seat = 0; seat < rules::seat_count(game.tree()); ++seat) {
    for (const rules::Actions& offers : {game.actions(seat), game.asides(seat)}) {
      for (const rules::Action& offer : offers) {
        keys.insert("action." + std::string{offer.verb.text()});
      }
    }
    for (const rules::Obstacle& obstacle : game.obstacles(seat)) {
      keys.emplace(obstacle.reason);
    }
  }
}

TEST_P(EveryGame, HasEveryTextInEveryLanguage) {
  std::set<std::string> keys{"name", "about", "rules"};
  for (const rules::Option& option : catalog().games.at(GetParam()).definition->options) {
    keys.insert("option." + std::string{option.name.text()});
  }
  for (int round = 0; round < 12; ++round) {
    played(round, [&](const PracticeTable& now) { add_text_keys(now.game(), keys); });
  }
  const auto texts = [&](const std::string& language) {
    return json::parse(store::read_file(folder() / "texts" / (language + ".json"))).as_object();
  };
  const json::object english = texts("en");
  for (const std::string& key : keys) {
    EXPECT_TRUE(english.contains(key)) << key;
  }
  for (const json::object& other : {texts("el"), texts("pt")}) {
    EXPECT_EQ(other.size(), english.size());
    for (const auto& [key, text] : english) {
      EXPECT_TRUE(other.contains(key) && parameters_in(other.at(key)) == parameters_in(text)) << key;
    }
  }
}

}  // namespace
}  // namespace feltwork::tests
