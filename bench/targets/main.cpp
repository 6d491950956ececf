// Prints the figures of finding and tracking pictures, beside those of the peers.
#include <CLI/CLI.hpp>
#include <cstdio>

#include "bench/targets/contenders.h"
#include "bench/targets/presses.h"
#include "tests/vision/following.h"

namespace {

using namespace feltwork;
using namespace feltwork::bench;

constexpr double solved_px = 5;
constexpr double wrong_px = 50;
constexpr int video_frames = 100;

struct Options {
  std::vector<std::string> folders;
  std::vector<std::string> peers{FELTWORK_PEERS};
  std::string pictures;
  int photos = 25;
  int videos = 3;
  int buttons = 4;
  int rounds = 3;
};

struct Tally {
  int frames = 0;
  int present = 0;
  int solved = 0;
  int wrong = 0;
  double ms = 0;
  double slowest_preparing_ms = 0;

  // Each frame's median time over the rounds counts.
  void add(const Job& job, std::vector<Run> rounds) {
    for (std::size_t index = 0; index < job.frames.size(); ++index) {
      std::ranges::sort(rounds, {}, [&](const Run& run) { return run.answers[index].ms; });
      const auto& [taken_ms, found] = rounds[rounds.size() / 2].answers[index];
      const auto& truth = job.frames[index].truth;
      const double error_px =
          found && truth ? scenes::corner_error_px(job.picture, *found, *truth) : INFINITY;
      ++frames;
      present += truth.has_value();
      solved += error_px < solved_px;
      wrong += found && !(error_px < wrong_px);
      ms += taken_ms;
    }
    std::ranges::sort(rounds, {}, &Run::preparing_ms);
    slowest_preparing_ms = std::max(slowest_preparing_ms, rounds[rounds.size() / 2].preparing_ms);
  }
};

// The contenders take turns, so that a change in the machine's load falls on all of them.
void race(const Job& job, std::span<const Contender> contenders, int rounds, std::span<Tally> tallies) {
  std::vector<std::vector<Run>> runs(contenders.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t index = 0; index < contenders.size(); ++index) {
      runs[index].push_back(contenders[index].run(job));
    }
  }
  for (std::size_t index = 0; index < contenders.size(); ++index) {
    tallies[index].add(job, runs[index]);
  }
}

void compare_finding(const std::string& title, std::span<const Job> jobs,
                     std::span<const Contender> contenders, int rounds) {
  std::vector<Tally> tallies(contenders.size());
  for (const Job& job : jobs) {
    race(job, contenders, rounds, tallies);
  }
  std::printf("\nFinding: %s, %d frames\n%-24s %9s %6s %8s %11s %20s\n", title.c_str(), tallies[0].frames, "",
              "solved", "wrong", "ms", "times ours", "slowest prepare, ms");
  for (std::size_t index = 0; index < contenders.size(); ++index) {
    const Tally& tally = tallies[index];
    const bool judged = contenders[index].gives_homographies;
    const std::string solved = std::to_string(tally.solved) + "/" + std::to_string(tally.present);
    std::printf("%-24s %9s %6s %8.2f %11.2f %20.0f\n", contenders[index].finder_name.c_str(),
                judged ? solved.c_str() : "", judged ? std::to_string(tally.wrong).c_str() : "",
                tally.ms / tally.frames, tally.ms / tallies[0].ms, tally.slowest_preparing_ms);
  }
}

std::vector<std::pair<const char*, scenes::Script>> scripts() {
  return {
      {"still", {.sway = 0, .sensor{.noise_levels = 5}}},
      {"still, straight above", {.viewpoint{.tilt_degrees = 0}, .sway = 0, .sensor{.noise_levels = 5}}},
      {"still, low and far", {.viewpoint{500, 60}, .sway = 0, .sensor{.noise_levels = 5}}},
      {"still, dim", {.sway = 0, .sensor{.light = 0.25}}},
      {"in a hand", {}},
      {"hands pass, light jumps", {.sway = 2, .hands = true, .flicker = true}},
      {"swung about, hands pass", {.sway = 10, .hands = true}},
      {"looks away, hands pass", {.sway = 2, .hands = true, .looks_away = true}},
  };
}

// Counts are summed over the pictures. Errors are those of the worst picture.
void print_tracking(const char* name, const scenes::Script& script,
                    std::span<const vision::GreyImage> pictures, std::span<const Contender> contenders,
                    int rounds) {
  std::vector<Tally> tallies(contenders.size());
  scenes::Following sum;
  double error_px = 0;
  double shake_px = 0;
  for (const vision::GreyImage& picture : pictures) {
    const std::vector<scenes::Shot> shots = shots_of(scenes::table_with(picture), script, video_frames);
    const scenes::Following one = scenes::follow(scenes::target_of(picture), script.camera, shots);
    sum = {sum.showing + one.showing, sum.tracked + one.tracked, sum.misplaced + one.misplaced,
           std::max(sum.longest_gap, one.longest_gap)};
    error_px = std::max(error_px, one.errors.error_px());
    shake_px = std::max(shake_px, one.errors.shake_px());
    Job job{.picture = picture, .is_video = true};
    for (const scenes::Shot& shot : shots) {
      job.frames.push_back({shot.image});
    }
    race(job, contenders, rounds, tallies);
  }
  std::printf("%-24s %5d/%-5d %5d %4d %9.3f %9.3f", name, sum.tracked, sum.showing, sum.misplaced,
              sum.longest_gap, error_px, shake_px);
  for (const Tally& tally : tallies) {
    std::printf(" %12.3f ms %5.2fx", tally.ms / tally.frames, tally.ms / tallies[0].ms);
  }
  std::printf("\n");
  std::fflush(stdout);
}

void measure(const Options& options) {
  std::vector<Contender> contenders{native_tracker()};
  if (std::filesystem::exists(FELTWORK_WASM)) {
    contenders.push_back(webassembly_tracker(FELTWORK_WASM));
  }
  std::ranges::transform(options.peers, std::back_inserter(contenders), peer_tracker);
  for (const std::string& folder : options.folders) {
    compare_finding(folder, load_jobs(folder), contenders, options.rounds);
  }
  const std::vector<vision::GreyImage> pictures = load_pictures(options.pictures);
  if (options.photos > 0) {
    compare_finding("rendered prints in clutter", render_jobs(pictures, options.photos, false), contenders,
                    options.rounds);
    compare_finding("the clutter alone", render_jobs(pictures, options.photos, true), contenders,
                    options.rounds);
  }
  if (options.buttons > 0) {
    print_presses(pictures, options.buttons);
  }
  if (options.videos > 0) {
    std::printf("\nTracking at 640x480 without a gyroscope, the first frame's search included\n");
    std::printf("%-24s %11s %5s %4s %9s %9s", "", "tracked  ", "wrong", "gap", "error px", "shake px");
    for (const Contender& contender : contenders) {
      std::printf(" %22s", contender.follower_name.c_str());
    }
    std::printf("\n");
    for (const auto& [name, script] : scripts()) {
      print_tracking(name, script,
                     std::span(pictures).first(std::min<std::size_t>(options.videos, pictures.size())),
                     contenders, options.rounds);
    }
  }
  std::printf(
      "\nTargets: none wrong; 95%% of the prints; 99%% tracked, with gaps of 3 frames at most and a shake "
      "under 0.1 px "
      "when still;\nORB and LK at least 2 times ours; WebAssembly at most 2.5, and preparing under 1000 "
      "ms.\n");
}

}  // namespace

int main(int argc, char** argv) try {
  CLI::App program{"Compares the finding and tracking of pictures on one thread.", "bench_targets"};
  Options options;
  program.add_option("FOLDER", options.folders, "Photos with a truth.json");
  program.add_option("--pictures", options.pictures, "Render the pictures in this folder, not paintings");
  program.add_option("--photos", options.photos, "Rendered scenes for each picture")
      ->check(CLI::NonNegativeNumber);
  program.add_option("--videos", options.videos, "How many of the pictures to film")
      ->check(CLI::NonNegativeNumber);
  program.add_option("--buttons", options.buttons, "Tried on each picture")->check(CLI::NonNegativeNumber);
  program.add_option("--rounds", options.rounds, "Each frame's median time counts")
      ->check(CLI::PositiveNumber);
  program.add_option("--peer", options.peers, "In place of OpenCV: see peer.h")
      ->type_name("LIBRARY.so")
      ->allow_extra_args(false);
  CLI11_PARSE(program, argc, argv);
  measure(options);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_targets: %s\n", error.what());
  return 1;
}
