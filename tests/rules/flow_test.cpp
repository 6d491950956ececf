// The flow runner, on a small game with no cards: a hidden die, sealed guesses, and a chance to object.
#include <gmock/gmock.h>

#include <set>

#include "rules/sample.h"
#include "rules/setup.h"

namespace feltwork::rules {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;
using world::only;
using world::root;
using world::Seat;

constexpr const char* guessing = R"(<game id="guess" name="Guess" seats="2 3" start="main">
  <objects><player each="seat" x="0" y="100"/></objects>
  <secret name="die" values="1 2 3 4 5 6"/>
  <secret name="guess" values="1 2 3 4 5 6"/>
  <flow name="main">
    <subflow id="round" flow="round"/>
    <prompt id="object" step="object" close="first"/>
  </flow>
  <flow name="round">
    <chance id="roll" step="roll"/>
    <prompt id="guess" step="guess"/>
    <action id="judge" step="judge"/>
  </flow>
</game>)";

world::Seats all_seats(const Scene& scene) {
  return world::first_seats(seat_count(scene.tree));
}

void judge(const Stage& stage) {
  world::Seats right = 0;
  for (Seat seat = 0; seat < seat_count(stage.tree); ++seat) {
    const int guess = stage.tree[stage.tree.child(root, "player"_n, seat)].count("guess"_n);
    right |= guess == stage.tree[top_frame(stage.tree)].count("die"_n) ? only(seat) : 0;
  }
  set_winners(stage.tree, right);
}

Builtins steps() {
  Builtins builtins = core_builtins();
  builtins.steps["judge"].step = judge;
  builtins.steps["roll"].step = ChanceStep{
      [](const Scene&, Generator& generator) {
        return Action{"roll"_n, {{"die"_n, 1 + generator.below(6)}}};
      },
      [](const Stage& stage, const Action& roll) { stage.set_local("die"_n, roll.fields.count("die"_n)); }};
  builtins.steps["guess"].step = PromptStep{
      all_seats, [](const Scene&, Seat) { return Actions{{"guess"_n, {{"pips"_n, 1}}, {{"pips"_n, 1, 6}}}}; },
      [](const Stage& stage, Seat seat, const Action& guess) {
        stage.tree.set(stage.tree.child(root, "player"_n, seat), "guess"_n, guess.fields.count("pips"_n),
                       only(seat));
      }};
  builtins.steps["object"].step =
      PromptStep{all_seats, [](const Scene&, Seat) { return Actions{{"object"_n}, {"pass"_n}}; },
                 [](const Stage&, Seat, const Action&) {}};
  return builtins;
}

Game started(const std::string& source = guessing) {
  const SharedDefinition definition = read_definition({{"game.xml", source}}, steps());
  Game game{definition, set_up(*definition, 3)};
  game.start();
  return game;
}

Game rolled(int die) {
  Game game = started();
  game.apply_chance({"roll"_n, {{"die"_n, die}}});
  return game;
}

Action guess(int pips) {
  return {"guess"_n, {{"pips"_n, pips}}};
}

Game guessed() {
  Game game = rolled(4);
  game.apply(2, guess(4));
  game.apply(0, guess(1));
  game.apply(1, guess(4));
  return game;
}

std::string edited(const std::string& from, const std::string& to) {
  std::string source = guessing;
  return source.replace(source.find(from), from.size(), to);
}

TEST(Flow, RestsAtChanceUntilRealDiceOrTheGeneratorAnswer) {
  Game game = started();
  EXPECT_EQ(game.prompt()->asks, Prompt::Asks::chance);
  EXPECT_TRUE(game.actions(0).empty());
  EXPECT_THROW(game.end_pause(), Refusal);
  Generator generator{"seed"};
  game.apply_chance(game.draw(generator));
  EXPECT_EQ(game.prompt()->seats, world::first_seats(3));
}

TEST(Flow, APromptToAllStaysOpenUntilEachHasAnsweredOnce) {
  Game game = rolled(4);
  const std::int64_t serial = game.prompt()->serial;
  game.apply(2, guess(4));
  EXPECT_EQ(game.prompt()->serial, serial);
  EXPECT_EQ(game.prompt()->seats, only(0) | only(1));
  EXPECT_THROW(game.apply(2, guess(5)), Refusal);
}

TEST(Flow, APromptThatClosesAtTheFirstWaitsThroughPasses) {
  Game game = guessed();
  EXPECT_EQ(game.default_action(1).verb, "pass"_n);
  game.apply(1, {"pass"_n});
  EXPECT_EQ(game.result(), std::nullopt);
  game.apply(2, {"object"_n});
  EXPECT_EQ(game.result(), only(1) | only(2));
  EXPECT_EQ(game.prompt(), std::nullopt);
}

TEST(Flow, ABoundedFieldTakesNothingOutsideItsBounds) {
  Game game = rolled(4);
  EXPECT_THROW(game.apply(0, guess(7)), Refusal);
  EXPECT_THROW(game.apply(0, {"guess"_n, {{"pips"_n, "3"}}}), Refusal);
  EXPECT_THROW(game.apply(0, {"guess"_n, {{"pips"_n, 3}, {"die"_n, 3}}}), Refusal);
}

TEST(Flow, LocalsAreHiddenAndASampleDrawsThemFromTheirDomains) {
  Game game = rolled(4);
  game.apply(1, guess(2));
  const Game seen = game.view(0);
  EXPECT_FALSE(seen.tree()[top_frame(seen.tree())].find("die"_n)->value.known());
  Generator generator{"seed"};
  std::set<int> dice;
  for (int round = 0; round < 100; ++round) {
    const Game guessed = sample(seen, generator);
    dice.insert(guessed.tree()[top_frame(guessed.tree())].count("die"_n));
    ASSERT_TRUE(guessed.view(0).tree() == seen.tree());
  }
  EXPECT_EQ(dice, (std::set{1, 2, 3, 4, 5, 6}));
}

TEST(Flow, ASecretWithNoDomainCannotBeSampled) {
  Game game = started(edited(R"(name="die")", R"(name="other")"));
  Generator generator{"seed"};
  game.apply_chance(game.draw(generator));
  EXPECT_THAT([&] { sample(game.view(0), generator); },
              ThrowsMessage<std::runtime_error>(HasSubstr("'die' has no declared domain")));
}

TEST(Flow, AnEndlessLoopOrRecursionEndsWithAnError) {
  const std::string roll = R"(<chance id="roll" step="roll"/>)";
  EXPECT_THAT([&] { started(edited(roll, R"(<action id="spin" step="judge" next="spin"/>)")); },
              ThrowsMessage<std::runtime_error>(HasSubstr("loops")));
  EXPECT_THAT([&] { started(edited(roll, R"(<subflow id="again" flow="round"/>)")); },
              ThrowsMessage<std::runtime_error>(HasSubstr("too deeply")));
}

TEST(Definition, ReadsTheSameWithAByteOrderMarkAndCarriageReturns) {
  std::string saved = "\xEF\xBB\xBF";
  for (const char letter : std::string_view{guessing}) {
    saved += letter == '\n' ? "\r\n" : std::string{letter};
  }
  EXPECT_TRUE(started(saved).tree() == started().tree());
}

TEST(SetUp, TurnsEachSeatsObjectsAnticlockwise) {
  const Game game = started();
  const world::Node& second = game.tree()[*game.tree().at("player[1]")];
  EXPECT_EQ(second.count("x"_n), 87);
  EXPECT_EQ(second.count("y"_n), -50);
  EXPECT_EQ(second.count("angle"_n), 120);
}

}  // namespace
}  // namespace feltwork::rules
