// When bots move, and how much they may search.
#include <gmock/gmock.h>

#include <set>

#include "rules/sample.h"
#include "table/thought.h"
#include "tests/support/practice_table.h"

namespace feltwork::table {
namespace {

using namespace std::chrono_literals;
using rules::Effort;
using tests::PracticeTable;

// The states in which a bot is to play a card, through one deal.
std::vector<State> turns_of_a_deal(const char* pace) {
  PracticeTable table{{{"game", "sueca"}, {"pace", pace}}};
  table.start_with(0);
  std::vector<State> turns;
  while (!table.game().tree().at("prompt:result")) {
    if (table.game().tree().at("prompt:play")) {
      turns.push_back(table.state);
    }
    table.tick();
  }
  return turns;
}

Millis pause_in(const State& state) {
  return input_for(*next_due(state), state).time - state.settings().integer("opened"_n);
}

TEST(BotsPause, IsShortForALastCardAndLongForAFirstLeadAndVaries) {
  const std::vector<State> turns = turns_of_a_deal("normal");
  ASSERT_EQ(turns.size(), 40);
  std::set<Millis> last_trick;
  for (const State& turn : std::span{turns}.last(4)) {
    last_trick.insert(pause_in(turn));
  }
  EXPECT_THAT(last_trick, testing::Each(testing::AllOf(testing::Ge(480), testing::Le(840))));
  EXPECT_GT(last_trick.size(), 1);
  EXPECT_THAT(pause_in(turns.front()), testing::AllOf(testing::Ge(1080), testing::Le(1890)));
}

TEST(BotsPause, GoesByThePace) {
  const Millis normal = pause_in(turns_of_a_deal("normal").front());
  EXPECT_EQ(pause_in(turns_of_a_deal("instant").front()), 0);
  EXPECT_EQ(pause_in(turns_of_a_deal("quick").front()), normal / 2);
  EXPECT_EQ(pause_in(turns_of_a_deal("slow").front()), normal * 2);
}

TEST(BotsPause, IsTheSameWhateverTheHiddenCardsAre) {
  rules::Generator chance{"other hands"};
  int with_another_choice = 0;
  for (const State& turn : turns_of_a_deal("normal")) {
    State other = turn;
    other.game = rules::sample(turn.game.view(world::spectator), chance);
    const world::Seat seat = next_due(turn)->seat;
    with_another_choice += other.game.actions(seat).size() != turn.game.actions(seat).size() ? 1 : 0;
    EXPECT_EQ(pause_in(other), pause_in(turn));
  }
  EXPECT_GT(with_another_choice, 5);
}

TEST(BotsThought, OutlastsChatButNotAChangeOfLevelOrPaceOrAPause) {
  const auto outlasts = [](const std::vector<std::pair<std::string, json::object>>& commands) {
    PracticeTable table{{{"game", "sueca"}, {"pace", "normal"}}};
    table.start_with(0);
    table.tick();
    const Thought thought{table.state, next_due(table.state)->seat};
    table.time += 100;
    for (const auto& [kind, body] : commands) {
      table.command(PracticeTable::owner, kind, body);
    }
    return thought.holds(table.state, *next_due(table.state));
  };
  EXPECT_TRUE(outlasts({{"chat", {{"message", "Hurry up"}}}}));
  EXPECT_FALSE(outlasts({{"configure", {{"level", "strong"}}}}));
  EXPECT_FALSE(outlasts({{"configure", {{"pace", "instant"}}}}));
  EXPECT_FALSE(outlasts({{"pause", {}}, {"resume", {}}}));
}

class Searches : public testing::Test {
 public:
  void add(Effort::Work until_deadline, int count = 1) {
    for (int each = 0; each < count; ++each) {
      queue.add(start + until_deadline, [this](Effort effort) { given = effort; });
    }
  }
  Effort run_after(Effort::Work waiting) {
    queue.run_next(start + waiting);
    return given;
  }

  SearchQueue::Time start = Effort::Clock::now() + 1h;
  SearchQueue queue{2};
  Effort given;
};

TEST_F(Searches, OneAloneHasTheUsualEffort) {
  add(450ms);
  EXPECT_EQ(run_after(0ms).left(), Effort::usual);
}

TEST_F(Searches, TheEffortShrinksWithTheQueueAndWithTheWait) {
  add(400ms, 39);
  EXPECT_EQ(run_after(0ms).left(), 20ms);
  EXPECT_EQ(run_after(361ms).left(), 2ms);
  EXPECT_TRUE(run_after(401ms).is_spent());
}

TEST_F(Searches, TheNearestDeadlineGoesFirst) {
  add(900ms);
  add(120ms);
  EXPECT_EQ(run_after(0ms).left(), 80ms);
}

}  // namespace
}  // namespace feltwork::table
