// feltwork simulate
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <boost/json/serialize.hpp>
#include <chrono>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <mutex>
#include <thread>

#include "bots/contest.h"
#include "cli/bundled.h"
#include "cli/commands.h"
#include "cli/thread_clock.h"
#include "rules/setup.h"
#include "table/recording.h"

namespace feltwork::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double percent = 100;
constexpr int usual_matches = 1000;
constexpr int usual_matches_in_an_arena = 10;

struct Options {
  std::string game;
  int matches = 0;
  std::uint64_t seed = 1;
  int seats = 0;
  std::vector<std::string> bots{"easy"};
  std::vector<std::string> house_rules;
  int think_ms = static_cast<int>(rules::Effort::usual.count());
  int threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
  std::string record;
  bool has_fixed_seats = false;
  bool json = false;
};

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

json::object house_rules(const Options& options) {
  json::object chosen;
  for (const std::string& rule : options.house_rules) {
    const std::size_t equals = rule.find('=');
    chosen[rule.substr(0, equals)] =
        equals == std::string::npos ? 1 : world::to_json(world::read_value(rule.substr(equals + 1)));
  }
  return chosen;
}

// The CPU time that one level's moves took.
class Thinking {
 public:
  bots::Entrant timed(bots::Entrant entrant) {
    entrant.choose = [this, choose = entrant.choose](const rules::Game& game, world::Seat seat,
                                                     rules::Generator& whim) {
      const double start = thread_time_ms();
      rules::Action action = choose(game, seat, whim);
      const double taken = thread_time_ms() - start;
      const std::scoped_lock lock{mutex_};
      ++moves_;
      total_ms_ += taken;
      longest_ms_ = std::max(longest_ms_, taken);
      return action;
    };
    return entrant;
  }

  double mean_ms() const { return moves_ > 0 ? total_ms_ / static_cast<double>(moves_) : 0; }
  double longest_ms() const { return longest_ms_; }

 private:
  std::mutex mutex_;
  std::int64_t moves_ = 0;
  double total_ms_ = 0;
  double longest_ms_ = 0;
};

using Thinkers = std::map<std::string, Thinking>;  // by level, for those that search

// A short list goes round the table again, so "easy,random" sets one team against the other.
std::vector<bots::Entrant> line_up(const Options& options, int seats, Thinkers& thinkers) {
  if (std::ssize(options.bots) > seats) {
    throw CLI::ValidationError{"--bots", "names more bots than there are seats"};
  }
  std::vector<bots::Entrant> each;
  for (int seat = 0; seat < seats; ++seat) {
    const bots::Level level = bots::level_from(options.bots[seat % options.bots.size()]).value();
    const bots::Entrant entrant = bots::entrant(level, {std::chrono::milliseconds{options.think_ms}});
    each.push_back(level >= bots::Level::medium ? thinkers[entrant.name].timed(entrant) : entrant);
  }
  return each;
}

// A line on a terminal's standard error, which is wiped at the end.
class Progress {
 public:
  Progress(int matches, Clock::time_point start) : matches_{matches}, start_{start} {}
  Progress(const Progress&) = delete;
  ~Progress() { std::cerr << (is_shown_ ? wipe : ""); }

  void show(int played) {
    std::cerr << wipe << played << " of " << matches_ << " matches";
    if (played > 0) {
      std::cerr << ", " << std::lround(seconds_since(start_) * (matches_ - played) / played) << " s to go";
    }
    is_shown_ = true;
  }

 private:
  static constexpr const char* wipe = "\r\033[K";

  int matches_;
  Clock::time_point start_;
  bool is_shown_ = false;
};

struct Report {
  const bots::Contest& contest;
  const bots::Results& results;
  const Thinkers& thinkers;
  double seconds;

  double share_of(const std::string& level) const {
    return static_cast<double>(std::ranges::count(contest.line_up, level, &bots::Entrant::name)) /
           static_cast<double>(contest.line_up.size());
  }
};

void print_json(const Report& report) {
  const bots::Results& results = report.results;
  json::object levels;
  for (const auto& [level, rate] : results.rates) {
    json::object line{{"rate", rate.mean()},
                      {"low", rate.interval().low},
                      {"high", rate.interval().high},
                      {"share", report.share_of(level)}};
    if (const auto thinking = report.thinkers.find(level); thinking != report.thinkers.end()) {
      line["mean_ms"] = thinking->second.mean_ms();
      line["longest_ms"] = thinking->second.longest_ms();
    }
    levels[level] = std::move(line);
  }
  std::cout << json::serialize(json::object{
                   {"matches", report.contest.matches},
                   {"wins", json::array(results.tally.wins.begin(), results.tally.wins.end())},
                   {"moves", results.tally.moves},
                   {"seconds", report.seconds},
                   {"hash", world::to_text(results.tally.hash)},
                   {"rotations", report.contest.rotations()},
                   {"wins_by_seat", json::array(results.wins_by_seat.begin(), results.wins_by_seat.end())},
                   {"draws", results.draws},
                   {"levels", std::move(levels)}})
            << '\n';
}

void print_levels(const Report& report) {
  if (report.results.rates.size() > 1) {
    for (const auto& [level, rate] : report.results.rates) {
      std::cout << "  " << level << " won " << percent * rate.mean() << "% (95% interval "
                << percent * rate.interval().low << " to " << percent * rate.interval().high << ") with "
                << percent * report.share_of(level) << "% of the seats\n";
    }
  }
  for (const auto& [level, thinking] : report.thinkers) {
    std::cout << "  " << level << " thought for " << thinking.mean_ms() << " ms a move, and "
              << thinking.longest_ms() << " at most\n";
  }
}

void print_text(const Report& report) {
  const bots::Contest& contest = report.contest;
  const bots::Results& results = report.results;
  std::cout << std::fixed << std::setprecision(2) << contest.matches << " matches and " << results.tally.moves
            << " moves in " << report.seconds << " s" << std::setprecision(1);
  if (contest.rotations() > 1) {
    std::cout << ", each deal " << contest.rotations() << " times with the seats swapped";
  }
  std::cout << '\n';
  print_levels(report);
  for (std::size_t seat = 0; seat < results.wins_by_seat.size(); ++seat) {
    std::cout << "  seat " << seat + 1
              << (contest.rotations() > 1 ? "" : " (" + contest.line_up[seat].name + ")") << " won "
              << results.wins_by_seat[seat] << ", or "
              << percent * results.wins_by_seat[seat] / contest.matches << "%\n";
  }
  if (results.draws > 0) {
    std::cout << "  " << results.draws << " drawn\n";
  }
  std::cout << "hash " << world::to_text(results.tally.hash) << '\n';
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
  const int seats = options.seats > 0 ? options.seats
                                      : std::clamp(static_cast<int>(options.bots.size()),
                                                   definition->min_seats, definition->max_seats);
  if (options.matches == 0) {
    options.matches = definition->has_object("arena") ? usual_matches_in_an_arena : usual_matches;
  }
  world::Tree laid_out = rules::set_up(*definition, seats);
  rules::choose_options(laid_out, *definition, house_rules(options));
  if (!options.record.empty()) {
    record(options, catalog, *definition, seats);
  }
  Thinkers thinkers;
  const bots::Contest contest{line_up(options, seats, thinkers), options.seed, options.matches,
                              options.threads, !options.has_fixed_seats};
  const Clock::time_point start = Clock::now();
  const bots::Results results = [&] {
    Progress progress{options.matches, start};
    bots::Contest watched = contest;
    if (isatty(STDERR_FILENO) != 0) {
      watched.show_progress = [&](int played) { progress.show(played); };
    }
    return bots::play({definition, laid_out}, watched);
  }();
  (options.json ? print_json : print_text)({contest, results, thinkers, seconds_since(start)});
}

}  // namespace

void add_simulate(CLI::App& program) {
  const auto options = std::make_shared<Options>();
  CLI::App& command = *program.add_subcommand("simulate", "Let bots play whole matches");
  command.add_option("GAME", options->game, "A bundled game's id, or a game's folder")->required();
  command.add_option("--matches", options->matches, "How many [1000, or 10 with an arena]")
      ->check(CLI::Range(1, 1'000'000'000));
  command.add_option("--seed", options->seed, "The same seed gives the same matches")->capture_default_str();
  command
      .add_option("--seats", options->seats,
                  "How many play [one for each of --bots, or the fewest that the game takes]")
      ->check(CLI::Range(1, world::most_seats));
  command.add_option("--bots", options->bots, "A level for each seat, repeated round the table [easy]")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->check(CLI::IsMember(std::vector<std::string>(bots::level_names.begin(), bots::level_names.end())));
  command.add_flag("--fixed-seats", options->has_fixed_seats,
                   "Keep each bot in its seat, and play each deal once");
  command.add_option("--rule", options->house_rules, "A house rule, as NAME or NAME=VALUE")
      ->allow_extra_args(false);
  command.add_option("--think-ms", options->think_ms, "The longest that strong may search for a move")
      ->capture_default_str()
      ->check(CLI::Range(0, 3'600'000));
  command.add_option("--threads", options->threads, "How many matches at once [one for each core]")
      ->check(CLI::Range(1, 1024));
  command.add_option("--record", options->record,
                     "Also write a match on the first one's deals to this file, for replay");
  command.add_flag("--json", options->json, "Print one JSON object");
  command.callback([options] { simulate(*options); });
}

}  // namespace feltwork::cli
