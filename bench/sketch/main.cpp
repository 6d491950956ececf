// Reads rendered pages beside each peer, and then times photos and awkward frames.
#include <CLI/CLI.hpp>
#include <iomanip>
#include <iostream>

#include "bench/plugin.h"
#include "bench/sketch/peer.h"
#include "bench/timing.h"
#include "cli/frames.h"
#include "tests/support/programs.h"
#include "tests/vision/drawing_scene.h"
#include "vision/sketch/sketch_reader.h"

namespace {

using namespace feltwork;
using vision::ColourImage;
using Counts = std::pair<int, int>;  // fixed and movable

constexpr int rounds = 3;
constexpr int wasm_frames = 15;
constexpr double longest_ms = 2;
constexpr double least_exact = 0.98;
constexpr double least_lead = 2;

struct Contender {
  std::string name;
  std::function<Counts(const ColourImage&)> read;
  std::vector<double> times;
  int exact = 0;
};

Contender ours() {
  return {"Feltwork", [reader = std::make_shared<vision::SketchReader>()](const ColourImage& frame) {
            const auto& shapes = reader->read(frame.view()).shapes;
            const auto fixed = std::ranges::count_if(shapes, &vision::DrawnShape::is_fixed);
            return Counts(fixed, std::ssize(shapes) - fixed);
          }};
}

Contender peer_from(const std::string& library) {
  const bench::Plugin plugin(library);
  return {plugin.function<decltype(peer_name)>("peer_name")(),
          [read = plugin.function<decltype(peer_read)>("peer_read")](const ColourImage& frame) {
            Counts counts;
            read(frame.pixels.data(), frame.width, frame.height, &counts.first, &counts.second);
            return counts;
          }};
}

bool race(std::vector<Contender>& contenders, unsigned first_seed, int pages, int width) {
  const tests::ScratchFolder folder;
  std::vector<std::string> wasm{"node", FELTWORK_SOURCE, FELTWORK_WASM, std::to_string(width),
                                std::to_string(width * 3 / 4)};
  wasm[1] += "/bench/sketch/time_wasm.mjs";
  for (int page = 0; page < pages; ++page) {
    scenes::Generator generator(first_seed + page);
    const scenes::Doodle doodle = scenes::invent_doodle(generator);
    const ColourImage frame = scenes::photograph(doodle, generator, width, width * 3 / 4).image;
    for (Contender& contender : contenders) {
      Counts counts;
      contender.times.push_back(bench::median_ms([&] { counts = contender.read(frame); }, rounds));
      contender.exact += counts == Counts(doodle.fixed, doodle.movable) ? 1 : 0;
    }
    if (page < wasm_frames) {
      folder.write(wasm.emplace_back(std::to_string(page)), {frame.pixels.begin(), frame.pixels.end()});
    }
  }
  const double our_ms = bench::at_rank(contenders[0].times, 0.5);
  bool meets_targets = our_ms < longest_ms && contenders[0].exact >= least_exact * pages;
  std::cout << pages << " rendered pages, " << width << " pixels wide:\n";
  for (const Contender& contender : contenders) {
    const double ms = bench::at_rank(contender.times, 0.5);
    std::cout << "  " << contender.name << ": " << contender.exact << " exact, median " << ms << " ms ("
              << ms / our_ms << " times), 99th percentile " << bench::at_rank(contender.times, 0.99) << '\n';
    meets_targets = meets_targets && (&contender == contenders.data() || ms >= least_lead * our_ms);
  }
  std::cout << "  WebAssembly: median " << folder.output_of(wasm);
  return meets_targets;
}

void time_frame(std::span<const Contender> contenders, const std::string& name, const ColourImage& frame) {
  std::cout << name << ", " << frame.width << 'x' << frame.height;
  for (const Contender& contender : contenders) {
    Counts counts;
    const double ms = bench::median_ms([&] { counts = contender.read(frame); });
    std::cout << "; " << contender.name << ' ' << counts.first << " fixed and " << counts.second
              << " movable in " << ms << " ms";
  }
  std::cout << '\n';
}

void time_awkward_frames(std::span<const Contender> contenders) {
  scenes::Generator generator(1);
  time_frame(contenders, "a blank page", scenes::photograph({}, generator).image);
  time_frame(contenders, "ten thousand specks", scenes::scan(scenes::specks(10'000, 0.6), 640));
  time_frame(contenders, "ten thousand dots", scenes::scan(scenes::specks(10'000, 1.6), 1280));
  time_frame(contenders, "no page", scenes::patchwork(640, 480, generator));
  time_frame(contenders, "a large photo",
             scenes::photograph(scenes::invent_doodle(generator), generator, 2048, 1536).image);
}

}  // namespace

int main(int count, char** words) try {
  CLI::App program("Times and scores the sketch reader");
  std::vector<std::string> pictures;
  std::vector<std::string> peers{FELTWORK_PEERS};
  std::vector<std::string> more_peers;
  unsigned seed = 30'000;
  int pages = 1000;
  int width = 640;
  program.add_option("PICTURE", pictures, "Photos to time as well");
  program.add_option("--peer", more_peers, "A library with the interface of bench/sketch/peer.h");
  program.add_option("--seed", seed, "Of the first rendered page");
  program.add_option("--pages", pages)->check(CLI::PositiveNumber);
  program.add_option("--width", width)->check(CLI::Range(128, 8000));
  CLI11_PARSE(program, count, words);
  peers.insert(peers.end(), more_peers.begin(), more_peers.end());
  std::vector contenders{ours()};
  std::ranges::transform(peers, std::back_inserter(contenders), peer_from);
  std::cout << std::fixed << std::setprecision(2);
  const bool meets_targets = race(contenders, seed, pages, width);
  time_awkward_frames(contenders);
  for (const std::string& picture : pictures) {
    ColourImage frame;
    cli::ColourFrameReader(picture).read(frame);
    time_frame(contenders, picture, frame);
  }
  std::cout << (meets_targets ? "" : "\nA target is missed.\n");
} catch (const std::exception& problem) {
  std::cerr << problem.what() << '\n';
  return 1;
}
