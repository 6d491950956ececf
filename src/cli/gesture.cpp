// feltwork gesture
#include <CLI/CLI.hpp>
#include <boost/json/serialize.hpp>
#include <iomanip>
#include <iostream>

#include "cli/commands.h"
#include "cli/traces.h"
#include "devices/motion/spotter.h"

namespace feltwork::cli {
namespace {

namespace json = boost::json;
using devices::Match;

struct Options {
  std::string examples;
  std::string traces;
  bool json = false;
  bool stream = false;
};

std::ostream& operator<<(std::ostream& out, const Match& match) {
  return out << match.gesture << ", quality " << match.quality << ", from " << match.start_s << " to "
             << match.end_s << " s";
}

void print_json(const Match& match) {
  std::cout << R"("gesture":)" << json::serialize(json::string{match.gesture}) << R"(,"quality":)"
            << match.quality << R"(,"start_s":)" << match.start_s << R"(,"end_s":)" << match.end_s;
}

void print_recognised(const Options& options, int number, const std::optional<Match>& match) {
  if (options.json) {
    std::cout << R"({"trace":)" << number << ',';
    if (match) {
      print_json(*match);
    } else {
      std::cout << R"("gesture":null,"quality":0)";
    }
    std::cout << "}\n";
  } else if (match) {
    std::cout << "trace " << number << ": " << *match << '\n';
  } else {
    std::cout << "trace " << number << ": no gesture\n";
  }
}

void print_spotted(const Options& options, int number, const std::vector<Match>& found) {
  if (options.json) {
    std::cout << R"({"trace":)" << number << R"(,"found":[)";
    for (const Match& match : found) {
      std::cout << (&match == found.data() ? "{" : ",{");
      print_json(match);
      std::cout << '}';
    }
    std::cout << "]}\n";
    return;
  }
  for (const Match& match : found) {
    print_recognised(options, number, match);
  }
  if (found.empty()) {
    print_recognised(options, number, std::nullopt);
  }
}

void gesture(const Options& options) {
  const auto gestures = std::make_shared<const devices::Gestures>(read_examples(options.examples));
  std::cout << std::fixed << std::setprecision(options.json ? 4 : 2);
  int number = 0;
  for (const auto& [name, trace] : read_traces(options.traces)) {
    if (!options.stream) {
      print_recognised(options, ++number, gestures->recognise(trace));
      continue;
    }
    devices::Spotter spotter{gestures, trace.hz};
    std::vector<Match> found = spotter.take(trace.samples);
    std::ranges::move(spotter.finish(), std::back_inserter(found));
    print_spotted(options, ++number, found);
  }
}

}  // namespace

void add_gesture(CLI::App& program) {
  const auto options = std::make_shared<Options>();
  CLI::App& command =
      *program.add_subcommand("gesture", "Learn gestures from examples, and name them in traces");
  command
      .add_option("--learn", options->examples,
                  "One example a line: {gesture, hz, samples: [[x, y, z]]}, in g")
      ->type_name("EXAMPLES")
      ->required();
  command.add_option("TRACES", options->traces, "One trace a line, likewise; these need no gesture")
      ->required();
  command.add_flag("--stream", options->stream,
                   "Find any number of gestures in each trace, amid other motion");
  command.add_flag("--json", options->json, "Print one JSON object for each trace");
  command.callback([options] { gesture(*options); });
}

}  // namespace feltwork::cli
