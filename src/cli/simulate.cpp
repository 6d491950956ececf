// feltwork simulate
#include <CLI/CLI.hpp>
#include <boost/json/serialize.hpp>
#include <chrono>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <thread>

#include "bots/simulation.h"
#include "cli/bundled.h"
#include "cli/commands.h"
#include "rules/setup.h"
#include "table/recording.h"

namespace feltwork::cli {
namespace {

constexpr int usual_matches = 1000;
constexpr int usual_matches_in_an_arena = 10;

struct Options {
  std::string game;
  int matches = 0;
  std::uint64_t seed = 1;
  int seats = 0;
  std::vector<std::string> bots{"easy"};
  std::vector<std::string> house_rules;
  int think_ms = 0;
  int threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
  std::string record;
  bool json = false;
};

json::object house_rules(const Options& options) {
  json::object chosen;
  for (const std::string& rule : options.house_rules) {
    const std::size_t equals = rule.find('=');
    chosen[rule.substr(0, equals)] =
        equals == std::string::npos ? 1 : world::to_json(world::read_value(rule.substr(equals + 1)));
  }
  return chosen;
}

// A short list goes round the table again, so "easy,random" sets one team against the other.
std::vector<bots::Level> levels(const Options& options, int seats) {
  if (std::ssize(options.bots) > seats) {
    throw CLI::ValidationError{"--bots", "names more bots than there are seats"};
  }
  std::vector<bots::Level> each(seats);
  for (int seat = 0; seat < seats; ++seat) {
    each[seat] = bots::level_from(options.bots[seat % options.bots.size()]).value();
  }
  return each;
}

void report(const Options& options, const bots::Tally& tally, double seconds) {
  if (options.json) {
    std::cout << json::serialize(json::object{{"matches", options.matches},
                                              {"wins", json::array(tally.wins.begin(), tally.wins.end())},
                                              {"moves", tally.moves},
                                              {"seconds", seconds},
                                              {"hash", world::to_text(tally.hash)}})
              << '\n';
    return;
  }
  std::cout << std::fixed << std::setprecision(2) << options.matches << " matches and " << tally.moves
            << " moves in " << seconds << " s\n"
            << std::setprecision(1);
  for (std::size_t seat = 0; seat < tally.wins.size(); ++seat) {
    std::cout << "  seat " << seat + 1 << " (" << options.bots[seat % options.bots.size()] << ") won "
              << tally.wins[seat] << ", or " << 100.0 * tally.wins[seat] / options.matches << "%\n";
  }
  std::cout << "hash " << world::to_text(tally.hash) << '\n';
}

void record(const Options& options, const table::Catalog& catalog, const rules::Definition& game, int seats) {
  if (options.bots.size() > 1) {
    throw CLI::ValidationError{"--record", "takes one level of bots for the whole table"};
  }
  const json::object request{{"game", game.id},
                             {"seats", seats},
                             {"options", house_rules(options)},
                             {"level", options.bots.front()}};
  const std::string lines =
      table::as_lines(table::record_bots(catalog, request, bots::match_seed(options.seed, 0)));
  if (!(std::ofstream{options.record, std::ios::binary} << lines << std::flush)) {
    throw std::system_error{errno, std::generic_category(), options.record};
  }
}

void simulate(Options options) {
  table::Catalog catalog = bundled_catalog();
  const rules::SharedDefinition definition = catalog.add_game(game_folder(catalog, options.game)).definition;
  const int seats = options.seats > 0 ? options.seats : definition->min_seats;
  if (options.matches == 0) {
    options.matches = definition->has_object("arena") ? usual_matches_in_an_arena : usual_matches;
  }
  world::Tree laid_out = rules::set_up(*definition, seats);
  rules::choose_options(laid_out, *definition, house_rules(options));
  if (!options.record.empty()) {
    record(options, catalog, *definition, seats);
  }
  const bots::Players players = levels(options, seats);
  const auto start = std::chrono::steady_clock::now();
  const bots::Tally tally =
      bots::simulate({definition, laid_out}, players, options.seed, options.matches, options.threads);
  report(options, tally, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}

}  // namespace

void add_simulate(CLI::App& program) {
  const auto options = std::make_shared<Options>();
  CLI::App& command = *program.add_subcommand("simulate", "Let bots play whole matches");
  command.add_option("GAME", options->game, "A bundled game's id, or a game's folder")->required();
  command.add_option("--matches", options->matches, "How many [1000, or 10 with an arena]")
      ->check(CLI::Range(1, 1'000'000'000));
  command.add_option("--seed", options->seed, "The same seed gives the same matches")->capture_default_str();
  command.add_option("--seats", options->seats, "How many play [the fewest that the game takes]")
      ->check(CLI::Range(1, world::most_seats));
  command.add_option("--bots", options->bots, "A level for each seat, repeated round the table [easy]")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->check(CLI::IsMember({"random", "easy"}));
  command.add_option("--rule", options->house_rules, "A house rule, as NAME or NAME=VALUE")
      ->allow_extra_args(false);
  command
      .add_option("--think-ms", options->think_ms,
                  "The longest that a bot may search; random and easy do not")
      ->check(CLI::Range(0, 3'600'000));
  command.add_option("--threads", options->threads, "How many matches at once [one for each core]")
      ->check(CLI::Range(1, 1024));
  command.add_option("--record", options->record,
                     "Also write a match on the first one's deals to this file, for replay");
  command.add_flag("--json", options->json, "Print one JSON object");
  command.callback([options] { simulate(*options); });
}

}  // namespace feltwork::cli
