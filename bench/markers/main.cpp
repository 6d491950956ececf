// Prints the marker detector's figures beside its peers', and the steadiness of the tracked mat.
#include <CLI/CLI.hpp>
#include <cstdio>

#include "bench/markers/contenders.h"
#include "tests/vision/steadiness.h"

namespace {

using namespace feltwork;
using namespace feltwork::bench;

// Each picture's median time over the rounds.
Answers medians(std::vector<Answers> rounds) {
  Answers result = rounds.front();
  for (std::size_t picture = 0; picture < result.size(); ++picture) {
    if (result[picture]) {
      std::ranges::sort(rounds, {}, [&](const Answers& round) { return round[picture]->ms; });
      result[picture]->ms = rounds[rounds.size() / 2][picture]->ms;
    }
  }
  return result;
}

// A contender is judged on the pictures whose family it knows, and compared with ours on the same ones.
void print_row(const std::string& name, std::span<const Picture> pictures, const Answers& answers,
               const Answers& ours) {
  Tally tally;
  int judged = 0;
  double ms = 0;
  double our_ms = 0;
  for (std::size_t index = 0; index < pictures.size(); ++index) {
    if (answers[index]) {
      tally.judge(pictures[index], answers[index]->markers);
      ++judged;
      ms += answers[index]->ms;
      our_ms += ours[index]->ms;
    }
  }
  if (judged > 0) {
    std::printf("%-24s %8d %5d/%-5d %5d %9.3f %8.2f %10.2f\n", name.c_str(), judged, tally.found,
                tally.labelled, tally.wrong, tally.error_sum_px / std::max(1, tally.found), ms / judged,
                ms / our_ms);
  }
}

// The contenders take turns, so that a change in the machine's load falls on all of them.
void compare(const std::string& title, std::span<const Picture> pictures,
             std::span<const Contender> contenders, int rounds) {
  std::vector<std::vector<Answers>> runs(contenders.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t index = 0; index < contenders.size(); ++index) {
      runs[index].push_back(contenders[index].run(pictures));
    }
  }
  std::printf("\nMarkers: %s\n%-24s %8s %11s %5s %9s %8s %10s\n", title.c_str(), "", "pictures", "found   ",
              "false", "corner px", "ms", "times ours");
  for (std::size_t index = 0; index < contenders.size(); ++index) {
    print_row(contenders[index].name, pictures, medians(runs[index]), medians(runs.front()));
  }
}

void print_steadiness() {
  const vision::Camera wide = scenes::phone_camera(1280, 720);
  const std::vector<std::pair<const char*, scenes::Take>> takes{
      {"still", {}},
      {"still, 1280x720", {.camera = wide}},
      {"still, straight above", {.viewpoint{.tilt_degrees = 0}}},
      {"still, low and far", {.viewpoint{.distance_mm = 500, .tilt_degrees = 60}}},
      {"still, near half hidden", {.covered_degrees = 270}},
      {"still, left half hidden", {.covered_degrees = 180}},
      {"still, very noisy", {.noise_levels = 20}},
      {"creeping", {.sway = 0.1}},
      {"in a hand", {.sway = 1}},
      {"in a hand, 1280x720", {.camera = wide, .sway = 1}},
      {"swung about", {.sway = 8}},
  };
  const scenes::Sheet sheet = scenes::printed_mat(print::Paper::a4);
  std::printf(
      "\nThe mat, at 640x480 from a seat unless stated (targets: shake under 0.2 px, lag under a frame)\n");
  std::printf("%-24s %5s %9s %9s %11s %9s %11s %8s\n", "", "lost", "error px", "shake px", "unfiltered",
              "px/frame", "lag frames", "focal %");
  for (const auto& [name, take] : takes) {
    const scenes::Steadiness result = scenes::track_take(sheet, take);
    std::printf("%-24s %5d %9.3f %9.3f %11.3f %9.2f %11.3f %8.2f\n", name, result.lost_frames,
                result.error_px, result.shake_px, result.raw_shake_px, result.speed_px, result.lag_frames,
                100 * result.focal_error);
  }
}

// The build says which peers it could make.
std::vector<Contender> gather_contenders(std::vector<std::string> peers, bool with_built_peers) {
  std::vector<Contender> contenders{native_detector()};
  if (std::filesystem::exists(FELTWORK_WASM)) {
    contenders.push_back(webassembly_detector(FELTWORK_WASM));
  }
  if (with_built_peers) {
    const std::vector<std::string> built{FELTWORK_PEERS};
    peers.insert(peers.begin(), built.begin(), built.end());
  }
  std::ranges::transform(peers, std::back_inserter(contenders), peer_detector);
  return contenders;
}

}  // namespace

int main(int argc, char** argv) try {
  CLI::App program{"Compares marker detectors on one thread, and measures the mat's tracking.",
                   "bench_markers"};
  std::vector<std::string> folders;
  std::vector<std::string> peers;
  int rounds = 5;
  bool quick = false;
  program.add_option("FOLDER", folders, "Pictures with a truth.json; by default, rendered scenes");
  program.add_option("--peer", peers, "A further detector: see peer.h")
      ->type_name("LIBRARY.so")
      ->allow_extra_args(false);
  program.add_option("--rounds", rounds, "Each picture's median time counts")->check(CLI::PositiveNumber);
  program.add_flag("--quick", quick, "Leave out AprilTag, OpenCV and the mat");
  CLI11_PARSE(program, argc, argv);

  const std::vector<Contender> contenders = gather_contenders(peers, !quick);
  if (folders.empty()) {
    compare("rendered scenes", render_pictures(), contenders, rounds);
  }
  for (const std::string& folder : folders) {
    compare(folder, load_pictures(folder), contenders, rounds);
  }
  std::printf("Targets: ArUco Nano at least 2 times ours; WebAssembly at most 2.5.\n");
  if (!quick) {
    print_steadiness();
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_markers: %s\n", error.what());
  return 1;
}
