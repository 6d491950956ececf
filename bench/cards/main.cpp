// Times the card reader on whole frames, natively and in WebAssembly, and its networks beside each peer's
// runtime.
#include <CLI/CLI.hpp>
#include <iomanip>
#include <iostream>
#include <random>

#include "bench/cards/peer.h"
#include "bench/plugin.h"
#include "bench/timing.h"
#include "cli/frames.h"
#include "tests/support/programs.h"
#include "vision/cards/card_reader.h"

namespace {

using namespace feltwork;
using bench::median_ms;

constexpr double longest_native_ms = 10;  // for a frame of 720p or less
constexpr double longest_wasm_ms = 25;
constexpr double least_lead = 2;

bool time_frame(const std::string& name, const vision::ColourImage& frame) {
  vision::CardReader reader;
  std::size_t cards = 0;
  const double native_ms = median_ms([&] { cards = reader.read(frame.view()).size(); });
  const tests::ScratchFolder folder;
  folder.write("frame", {frame.pixels.begin(), frame.pixels.end()});
  const std::string script = FELTWORK_SOURCE "/bench/cards/time_wasm.mjs";
  const std::string weights = FELTWORK_SOURCE "/src/vision/cards/cards.weights";
  const double wasm_ms =
      std::stod(folder.output_of({"node", script, FELTWORK_WASM, weights, "frame",
                                  std::to_string(frame.width), std::to_string(frame.height)}));
  std::cout << name << ", " << frame.width << 'x' << frame.height << ", " << cards << " cards: " << native_ms
            << " ms, and " << wasm_ms << " in WebAssembly\n";
  return frame.width * frame.height > 1280 * 720 ||
         (native_ms < longest_native_ms && wasm_ms < longest_wasm_ms);
}

struct Job {
  const char* name;
  int network, batch, width, height;
};

// About what a 720p frame of a trick asks of each network.
constexpr std::array jobs{Job{"finder, 640x360", 0, 1, 640, 360}, Job{"finder, 320x180", 0, 1, 320, 180},
                          Job{"aligner, 32 patches", 1, 32, 24, 24}, Job{"namer, 12 patches", 2, 12, 40, 40}};

// The inputs run from last to first, so that the result is the first's, as the peer's is.
float run_ours(vision::Network& network, const Job& job, const std::vector<float>& inputs) {
  const int run = job.width * network.inputs();
  float result = 0;
  for (int index = job.batch - 1; index >= 0; --index) {
    const vision::Tensor input = network.input(job.width, job.height);
    for (int y = 0; y < job.height; ++y) {
      std::copy_n(&inputs[(index * job.height + y) * run], run, input.at(0, y));
    }
    result = *network.run().values;
  }
  return result;
}

bool race(const bench::Plugin& peer) {
  std::span<const std::uint8_t> bytes = vision::bundled_card_weights();
  std::array networks{*vision::Network::take(bytes), *vision::Network::take(bytes),
                      *vision::Network::take(bytes)};
  std::mt19937 generator(1);
  std::array<double, 2> totals{};
  std::cout << "\nBeside " << peer.function<decltype(peer_name)>("peer_name")() << ":\n";
  for (const Job& job : jobs) {
    vision::Network& network = networks[job.network];
    std::vector<vision::Convolution> layers;
    std::ranges::transform(network.layers(), std::back_inserter(layers), &vision::Layer::convolution);
    std::vector<float> inputs(static_cast<std::size_t>(job.batch) * job.width * job.height *
                              layers[0].inputs);
    std::ranges::generate(inputs, [&] { return std::normal_distribution<float>()(generator); });
    peer.function<decltype(peer_prepare)>("peer_prepare")(layers.data(), layers.size(), inputs.data(),
                                                          job.batch, job.width, job.height);
    std::array<float, 2> results{};
    const double ours = median_ms([&] { results[0] = run_ours(network, job, inputs); });
    const double theirs = median_ms([&] { results[1] = peer.function<decltype(peer_run)>("peer_run")(); });
    if (std::abs(results[0] - results[1]) > 0.001) {
      throw std::runtime_error(std::string("the peer's output differs for the ") + job.name);
    }
    std::cout << "  " << job.name << ": " << ours << " ms against " << theirs << '\n';
    totals = {totals[0] + ours, totals[1] + theirs};
  }
  std::cout << "  in all: " << totals[0] << " ms against " << totals[1] << ", " << totals[1] / totals[0]
            << " times as fast\n";
  return totals[1] >= least_lead * totals[0];
}

}  // namespace

int main(int count, char** words) try {
  CLI::App program("Times the card reader");
  std::vector<std::string> pictures;
  std::vector<std::string> peers{FELTWORK_PEERS};
  std::vector<std::string> more_peers;
  program.add_option("PICTURE", pictures, "Photos, or videos whose first frames are taken");
  program.add_option("--peer", more_peers, "A library with the interface of bench/cards/peer.h");
  CLI11_PARSE(program, count, words);
  peers.insert(peers.end(), more_peers.begin(), more_peers.end());
  std::cout << std::fixed << std::setprecision(2);
  bool meets_targets = true;
  for (const std::string& picture : pictures) {
    vision::ColourImage frame;
    cli::ColourFrameReader(picture).read(frame);
    meets_targets = time_frame(picture, frame) && meets_targets;
  }
  for (const std::string& peer : peers) {
    meets_targets = race(bench::Plugin(peer)) && meets_targets;
  }
  std::cout << (meets_targets ? "" : "\nA target is missed.\n");
} catch (const std::exception& problem) {
  std::cerr << problem.what() << '\n';
  return 1;
}
