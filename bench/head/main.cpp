// bench_head [VIDEO or FOLDER]...
//
// Measures the head tracker beside OpenCV's Haar cascade: on a painted face, and then on what it is given. A
// folder holds pictures and a truth.txt, with a line `FILE X Y SIZE` for each. A size of 0 is no face.
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <numbers>
#include <numeric>
#include <sstream>

#include "bench/head/peer.h"
#include "bench/plugin.h"
#include "cli/frames.h"
#include "cli/thread_clock.h"
#include "tests/support/programs.h"
#include "tests/vision/face_scene.h"
#include "vision/head/head_tracker.h"

namespace {

using namespace feltwork;
using vision::ColourView;
using vision::HeadBox;

constexpr double frame_s = 1.0 / 30;
constexpr int frames = 90;
constexpr double longest_detection_ms = 3;
constexpr double longest_tracked_ms = 0.5;
constexpr double least_lead = 10;
constexpr double most_shake_px = 0.3;

bool meets_targets = true;

const std::optional<bench::Plugin>& peer() {
  static const std::vector<std::string> paths{FELTWORK_PEERS};
  static const auto plugin = paths.empty() ? std::nullopt : std::optional(bench::Plugin(paths[0]));
  return plugin;
}

std::optional<HeadBox> peers_find(ColourView frame) {
  std::array<double, 3> face{};
  const bool is_found = peer() && peer()->function<decltype(peer_find)>("peer_find")(
                                      frame.pixels, frame.width, frame.height, face.data());
  return is_found ? std::optional(scenes::head_at(face[0], face[1], face[2])) : std::nullopt;
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values.empty() ? 0 : values[values.size() / 2];
}

double mean(const std::vector<double>& values) {
  return std::reduce(values.begin(), values.end()) / std::max<double>(1, values.size());
}

// What one contender made of some frames.
struct Record {
  std::vector<std::optional<HeadBox>> heads;
  std::vector<double> ms;

  void add(const std::function<std::optional<HeadBox>()>& look) {
    const double start_ms = cli::thread_time_ms();
    heads.push_back(look());
    ms.push_back(cli::thread_time_ms() - start_ms);
  }

  auto found() const {
    return std::ranges::count_if(heads, [](const auto& head) { return head.has_value(); });
  }

  // The root mean square distance from the mean place.
  double shake_px() const {
    vision::Point sum;
    double squares = 0;
    for (const auto& head : heads) {
      sum = sum + head.value_or(HeadBox{}).middle;
      squares += head ? dot(head->middle, head->middle) : 0;
    }
    return std::sqrt(std::max(0.0, squares - dot(sum, sum) / found()) / found());
  }

  // The median distance of a place from the middle of those before and after it, which smooth motion lacks.
  double jitter_px() const {
    std::vector<double> gaps;
    for (std::size_t at = 2; at < heads.size(); ++at) {
      if (heads[at - 2] && heads[at - 1] && heads[at]) {
        gaps.push_back(length(heads[at - 1]->middle - 0.5 * (heads[at - 2]->middle + heads[at]->middle)));
      }
    }
    return median(gaps);
  }
};

struct Race {
  vision::HeadTracker tracker;
  Record ours;
  Record theirs;
  std::vector<int> detections;

  void add(ColourView frame) {
    ours.add([&] { return tracker.track(frame, ours.ms.size() * frame_s); });
    detections.push_back(tracker.detections());
    theirs.add([&] { return peers_find(frame); });
  }

  // Of the frames that ran the network so many times.
  double median_ms(const std::vector<double>& ms, int runs) const {
    std::vector<double> chosen;
    for (std::size_t at = 0; at < ms.size(); ++at) {
      if (detections[at] == runs) {
        chosen.push_back(ms[at]);
      }
    }
    return median(chosen);
  }

  void print_times(const std::vector<double>& ms) const {
    std::cout << "tracked " << median_ms(ms, 0) << " ms, with a detection " << median_ms(ms, 1) << ", mean "
              << mean(ms) << "; the peer takes " << mean(theirs.ms) / mean(ms) << " times as long\n";
  }
};

void measure_rest(const char* name, const scenes::Tint& skin, double light, double noise_levels) {
  scenes::FaceCamera camera(640, 480);
  camera.light = light;
  camera.noise_levels = noise_levels;
  Race race;
  for (int frame = 0; frame < frames; ++frame) {
    race.add(camera.film({{scenes::head_at(330, 230, 150), skin}}));
  }
  std::cout << "At rest, " << name << ": shake " << race.ours.shake_px() << " px in " << race.ours.found()
            << " frames; the peer " << race.theirs.shake_px() << " in " << race.theirs.found() << '\n';
  meets_targets = meets_targets && race.ours.found() == frames && race.ours.shake_px() < most_shake_px;
}

// The lag is the slope of the error against the speed, over whole sways.
void measure_sway() {
  constexpr double turn_a_frame = 2 * std::numbers::pi / 45;
  scenes::FaceCamera camera(640, 480);
  Race race;
  std::string video;
  double moment = 0;
  double squares = 0;
  for (int frame = 0; frame < frames; ++frame) {
    const double phase = turn_a_frame * frame;
    const HeadBox truth = scenes::head_at(320 - 130 * std::cos(phase), 240, 150, -12 * std::cos(phase));
    const ColourView seen = camera.film({{truth}});
    race.add(seen);
    video.append(reinterpret_cast<const char*>(seen.pixels), seen.stride * seen.height);
    const double speed = 130 * turn_a_frame * std::sin(phase);
    moment += speed * (truth.middle.x - race.ours.heads.back().value().middle.x);
    squares += speed * speed;
  }
  std::cout << "Swaying at up to 18 px a frame: lag " << moment / squares << " frames; the peer takes "
            << mean(race.theirs.ms) << " ms\n  native: ";
  race.print_times(race.ours.ms);
  const tests::ScratchFolder folder;
  folder.write("frames", video);
  const std::string script = FELTWORK_SOURCE "/bench/head/time_wasm.mjs";
  std::istringstream times(
      folder.output_of({"node", script, FELTWORK_WASM, FELTWORK_FACE_WEIGHTS, "frames", "640", "480"}));
  std::cout << "  WebAssembly: ";
  race.print_times({std::istream_iterator<double>(times), {}});
  meets_targets = meets_targets && race.median_ms(race.ours.ms, 0) < longest_tracked_ms &&
                  race.median_ms(race.ours.ms, 1) < longest_detection_ms &&
                  (!peer() || mean(race.theirs.ms) > least_lead * mean(race.ours.ms));
}

void measure_video(const std::string& file) {
  Race race;
  cli::ColourFrameReader reader(file);
  for (vision::ColourImage frame; reader.read(frame);) {
    race.add(frame.view());
  }
  std::cout << file << ": seen in " << race.ours.found() << " of " << race.ours.ms.size()
            << " frames, jitter " << race.ours.jitter_px() << " px; the peer " << race.theirs.found() << ", "
            << race.theirs.jitter_px() << " px\n  ";
  race.print_times(race.ours.ms);
}

// A face is found if the answer's middle is within 0.4 of its size, and the sizes are within a factor of 1.6.
void print_score(const Record& record, const std::vector<HeadBox>& truths) {
  int right = 0;
  for (std::size_t at = 0; at < truths.size(); ++at) {
    const std::optional<HeadBox>& head = record.heads[at];
    const double size = truths[at].size();
    const bool is_right = head && length(head->middle - truths[at].middle) < 0.4 * size &&
                          std::max(head->size(), size) < 1.6 * std::min(head->size(), size);
    right += is_right ? 1 : 0;
  }
  std::cout << right << " found, " << record.found() - right << " wrong, " << median(record.ms) << " ms";
}

void measure_photos(const std::filesystem::path& folder) {
  std::ifstream lines(folder / "truth.txt");
  if (!lines) {
    throw std::runtime_error(folder.string() + " has no truth.txt");
  }
  Race race;
  std::vector<HeadBox> truths;
  HeadBox truth;
  for (std::string file; lines >> file >> truth.middle.x >> truth.middle.y >> truth.across.x;) {
    vision::ColourImage photo;
    cli::ColourFrameReader(folder / file).read(photo);
    race.tracker.reset();
    race.add(photo.view());
    truths.push_back(truth);
  }
  std::cout << folder.string() << ", " << truths.size() << " pictures: ";
  print_score(race.ours, truths);
  std::cout << "; the peer ";
  print_score(race.theirs, truths);
  std::cout << '\n';
}

}  // namespace

int main(int count, char** words) try {
  std::cout << std::fixed << std::setprecision(3) << std::unitbuf << "The peer is "
            << (peer() ? peer()->function<decltype(peer_name)>("peer_name")()
                       : "missing: install libopencv-dev and opencv-data")
            << '\n';
  measure_rest("in good light", scenes::brown_skin, 1, 3);
  measure_rest("dark skin in a fifth of the light", scenes::dark_skin, 0.2, 4);
  measure_sway();
  for (const std::string input : std::span(words + 1, count - 1)) {
    std::filesystem::is_directory(input) ? measure_photos(input) : measure_video(input);
  }
  std::cout << (meets_targets ? "" : "\nA target is missed.\n");
} catch (const std::exception& problem) {
  std::cerr << problem.what() << '\n';
  return 1;
}
