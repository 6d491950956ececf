// feltwork lint
#include <CLI/CLI.hpp>
#include <boost/json/serialize.hpp>
#include <iostream>

#include "cli/bundled.h"
#include "cli/commands.h"
#include "rules/setup.h"
#include "studio/drafts.h"
#include "studio/trial.h"

namespace feltwork::cli {
namespace {

namespace fs = std::filesystem;

struct Options {
  std::string game;
  int matches = 100;
  bool json = false;
};

// Round 0 has the usual house rules, and each later one the next choice of every one of them.
rules::Game laid_out(const rules::SharedDefinition& game, int seats, int round) {
  json::object chosen;
  for (const rules::Option& option : game->options) {
    const std::size_t usual = std::ranges::find(option.choices, option.standard) - option.choices.begin();
    chosen[option.name.text()] = option.choices[(usual + round) % option.choices.size()];
  }
  world::Tree tree = rules::set_up(*game, seats);
  rules::choose_options(tree, *game, chosen);
  return {game, std::move(tree)};
}

// What only play shows: run-time errors, dead ends and leaks, with the fewest seats and the most.
void add_faults_in_play(const rules::SharedDefinition& game, int matches, rules::Problems& problems) {
  constexpr int rounds = 4;
  for (int round = 0; round < rounds; ++round) {
    const int seats = round % 2 == 0 ? game->min_seats : game->max_seats;
    const bots::Level level = round == 0 || round == 3 ? bots::Level::easy : bots::Level::random;
    const studio::TrialPlan plan{level, (matches + round) / rounds, std::to_string(round),
                                 std::chrono::seconds{1}};
    for (studio::Breakdown& breakdown :
         studio::run_trial(laid_out(game, seats, round / 2), plan).breakdowns) {
      if (std::ranges::count(problems, breakdown.problem.place, &rules::Problem::place) == 0 ||
          std::ranges::count(problems, breakdown.problem.fix, &rules::Problem::fix) == 0) {
        breakdown.problem.message += " (in a match of " + std::to_string(seats) + ")";
        problems.push_back(breakdown.problem);
      }
    }
  }
}

void lint(const Options& options) {
  const table::Catalog catalog = bundled_catalog();
  const fs::path folder = game_folder(catalog, options.game);
  rules::Verdict verdict = table::check_draft(table::read_draft(folder), catalog.builtins);
  if (verdict.definition) {
    add_faults_in_play(verdict.definition, options.matches, verdict.problems);
  }
  for (const rules::Problem& problem : verdict.problems) {
    if (options.json) {
      std::cout << json::serialize(studio::to_json(problem)) << '\n';
    } else {
      std::cerr << (folder / "").string() << to_text(problem) << '\n';
    }
  }
  if (!verdict.problems.empty()) {
    const std::size_t count = verdict.problems.size();
    throw std::runtime_error{options.game + ": " + std::to_string(count) +
                             (count == 1 ? " problem" : " problems")};
  }
  if (!options.json) {
    std::cout << verdict.definition->name << ": no problems\n";
  }
}

}  // namespace

void add_lint(CLI::App& program) {
  const auto options = std::make_shared<Options>();
  CLI::App& command =
      *program.add_subcommand("lint", "Find what is wrong with a game, and say how to mend it");
  command.add_option("GAME_FOLDER", options->game, "A game's folder, its game.xml, or a bundled game's id")
      ->required();
  command
      .add_option("--matches", options->matches, "How many matches bots play, to find what only play shows")
      ->check(CLI::Range(0, 1'000'000))
      ->capture_default_str();
  command.add_flag("--json", options->json, "Print one JSON object for each problem");
  command.callback([options] { lint(*options); });
}

}  // namespace feltwork::cli
