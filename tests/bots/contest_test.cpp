// Contests between bots, and the order of the levels in them.
#include "bots/contest.h"

#include <gtest/gtest.h>

#include "rules/setup.h"
#include "tests/support/practice_table.h"
#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

using namespace std::chrono_literals;
using bots::Level;

bots::Results results_of(const std::string& id, bots::Contest contest) {
  const rules::SharedDefinition game = catalog().games.at(id).definition;
  while (std::ssize(contest.line_up) < game->min_seats) {
    contest.line_up.push_back(contest.line_up[contest.line_up.size() - 2]);
  }
  return bots::play({game, rules::set_up(*game, static_cast<int>(contest.line_up.size()))}, contest);
}

// The least share of matches that the first is likely to win.
double least_rate(const std::string& id, const bots::Entrant& one, Level other, int matches) {
  return results_of(id, {.line_up = {one, bots::entrant(other)}, .matches = matches})
      .rates.at(one.name)
      .interval()
      .low;
}

TEST(Contest, SwapsSeatsOnTheSameDealsSoThatLuckCancels) {
  const auto first_offer = [](const rules::Game& game, world::Seat seat, rules::Generator&) {
    return game.actions(seat).front();
  };
  bots::Contest contest{.line_up = {{"one", first_offer}, {"twin", first_offer}}, .matches = 40};
  const bots::Results alone = results_of("sueca", contest);
  EXPECT_EQ(alone.rates.at("one").mean(), 0.5);
  contest.threads = 3;
  EXPECT_EQ(results_of("sueca", contest).tally.hash, alone.tally.hash);
  contest.is_duplicate = false;
  EXPECT_NE(results_of("sueca", contest).tally.hash, alone.tally.hash);
}

TEST(Rate, HoldsTheTrueRateInItsIntervalNineteenTimesInTwenty) {
  rules::Generator generator{"rates"};
  for (const std::uint32_t percent : {50U, 70U, 95U}) {
    int held = 0;
    for (int trial = 0; trial < 1000; ++trial) {
      bots::Rate rate;
      for (int deal = 0; deal < 100; ++deal) {
        const int wins = (generator.below(100) < percent ? 1 : 0) + (generator.below(100) < percent ? 1 : 0);
        rate.add_group(wins * bots::Rate::parts_of_a_win, 2);
      }
      held += rate.interval().low <= percent / 100.0 && percent / 100.0 <= rate.interval().high ? 1 : 0;
    }
    EXPECT_NEAR(held, 955, 25) << percent;
  }
}

TEST(Levels, BeginnerStandsBetweenRandomAndEasy) {
  for (const auto& [id, matches] : {std::pair{"courtiers", 1000}, {"counter", 60}, {"sueca", 200}}) {
    EXPECT_GT(least_rate(id, bots::entrant(Level::beginner), Level::random, matches), 0.5) << id;
    EXPECT_GT(least_rate(id, bots::entrant(Level::easy), Level::beginner, matches), 0.5) << id;
  }
}

TEST(Levels, ASearchBeatsEasy) {
  EXPECT_GT(least_rate("courtiers", bots::entrant(Level::strong, {6ms}), Level::easy, 60), 0.5);
}

TEST(Levels, BeginnerSlipsWithACardButNeverWithABid) {
  int slips = 0;
  int bids = 0;
  const auto watched = [&](const rules::Game& game, world::Seat seat, rules::Generator& whim) {
    const rules::Action usual = bots::choose(game, seat, Level::easy, whim);
    rules::Action action = bots::choose(game, seat, Level::beginner, whim);
    EXPECT_TRUE(action == usual || action.verb == "play"_n) << action.verb.text();
    slips += action != usual ? 1 : 0;
    bids += action.verb.text() == "bid" ? 1 : 0;
    return action;
  };
  results_of("pilotta", {.line_up = {{"beginner", watched}, bots::entrant(Level::easy)}, .matches = 10});
  EXPECT_GT(slips, 20);
  EXPECT_GT(bids, 20);
}

}  // namespace
}  // namespace feltwork::tests
