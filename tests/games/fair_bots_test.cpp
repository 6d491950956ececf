// No bot's choice may change when the cards hidden from it change places.
#include "bots/search.h"
#include "bots/simulation.h"
#include "tests/games/variants.h"
#include "world/view.h"

namespace feltwork::tests {
namespace {

using namespace std::chrono_literals;
using Chooser = std::function<rules::Advice(const rules::Game&, world::Seat, rules::Generator&)>;

constexpr int fewest_positions = 40;
constexpr int moves_between_positions = 4;  // on average

rules::Game with_hidden_cards_permuted(const rules::Game& game, world::Seat seat,
                                       rules::Generator& generator) {
  world::Tree tree = game.tree();
  std::vector<world::NodeId> cards;
  std::vector<world::Value> faces;
  for (const world::Change& node : world::difference({}, tree)) {
    if (const world::Attribute* face = tree[node.id].find("card"_n);
        node.kind == "card"_n && !world::seen(*face, seat).known()) {
      cards.push_back(node.id);
      faces.push_back(face->value);
    }
  }
  generator.shuffle(faces);
  for (std::size_t place = 0; place < cards.size(); ++place) {
    tree.set(cards[place], "card"_n, faces[place], tree[cards[place]].find("card"_n)->audience);
  }
  return game.with(std::move(tree));
}

struct Position {
  rules::Game dealt;
  rules::Game permuted;
  world::Seat seat;
};

// Each offers a choice, and they come from two tables or more.
std::vector<Position> positions_in(const std::string& id) {
  rules::Generator generator{"positions"};
  std::vector<Position> found;
  for (int round = 0; round < 2 || std::ssize(found) < fewest_positions; ++round) {
    const auto enough = std::ssize(found) + fewest_positions / 2;
    rules::Game game = table_of_people(id, round).game();
    const bots::Players players(rules::seat_count(game.tree()), level_for(round));
    for (; !game.result() && std::ssize(found) < enough;
         bots::step(game, players, generator, {nullptr, &generator})) {
      const world::Seat seat = std::countr_zero(game.prompt()->seats);
      if (game.prompt()->seats != 0 && generator.below(moves_between_positions) == 0 &&
          game.actions(seat).size() > 1) {
        found.push_back({game, with_hidden_cards_permuted(game, seat, generator), seat});
      }
    }
  }
  return found;
}

// A bot that drew more or less on its chance has seen something too, even if it came to the same move.
int choices_changed(const std::vector<Position>& positions, const Chooser& choose) {
  return static_cast<int>(std::ranges::count_if(positions, [&](const Position& position) {
    rules::Generator one{"whim"};
    rules::Generator other{"whim"};
    const rules::Advice first = choose(position.dealt, position.seat, one);
    const rules::Advice second = choose(position.permuted, position.seat, other);
    return first.action != second.action || first.reason != second.reason ||
           one.position() != other.position();
  }));
}

std::vector<std::string> turn_based_games() {
  std::vector<std::string> ids = game_ids();
  std::erase_if(ids, [](const auto& id) { return catalog().games.at(id).definition->has_object("arena"); });
  return ids;
}

class FairBots : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(Bundled, FairBots, testing::ValuesIn(turn_based_games()),
                         [](const auto& game) { return game.param; });

TEST_P(FairBots, NoLevelsChoiceAndNoHintDependsOnAHiddenCard) {
  const std::vector<Position> positions = positions_in(GetParam());
  const auto permuted = std::ranges::count_if(
      positions, [](const Position& position) { return position.dealt.tree() != position.permuted.tree(); });
  EXPECT_EQ(permuted > fewest_positions / 2, positions.front().dealt.definition().has_object("deck"));
  for (const std::string_view name : bots::level_names) {
    const bots::Level level = bots::level_from(name).value();
    const rules::Effort effort{level == bots::Level::medium ? 40ms : 4ms};
    const Chooser bot = [&](const rules::Game& game, world::Seat seat, rules::Generator& whim) {
      return rules::Advice{bots::choose(game, seat, level, whim, effort)};
    };
    EXPECT_EQ(choices_changed(positions, bot), 0) << name;
  }
  const Chooser hint = [](const rules::Game& game, world::Seat seat, rules::Generator& whim) {
    return bots::advise(game, seat, whim, {4ms});
  };
  EXPECT_EQ(choices_changed(positions, hint), 0);
}

TEST(FairBotsCheck, CatchesASearchThatIsGivenTheWholeGame) {
  const Chooser peeker = [](const rules::Game& game, world::Seat seat, rules::Generator& whim) {
    return bots::search(game, seat, {4ms}, whim);
  };
  for (const char* id : {"courtiers", "eights"}) {
    EXPECT_GT(choices_changed(positions_in(id), peeker), 3) << id;
  }
}

}  // namespace
}  // namespace feltwork::tests
