#include "bench/targets/contenders.h"

#include <sstream>

#include "bench/plugin.h"
#include "bench/targets/peer.h"
#include "cli/thread_clock.h"
#include "tests/support/programs.h"
#include "tests/vision/following.h"

namespace feltwork::bench {
namespace {

constexpr const char* timing_script = FELTWORK_SOURCE "/bench/targets/time_wasm.mjs";

template <class Work>
double time_ms(Work work) {
  const double start_ms = cli::thread_time_ms();
  work();
  return cli::thread_time_ms() - start_ms;
}

// Each frame is copied first, as a camera would deliver it. The time includes the pose and its filter.
Run run_native(const Job& job) {
  vision::TargetTracker tracker;
  Run run{time_ms([&] { tracker.add(scenes::target_of(job.picture)); })};
  vision::GreyImage frame;
  for (const scenes::Photo& photo : job.frames) {
    frame = photo.image;
    if (!job.is_video) {
      tracker.reset();
    }
    const double time_s = run.answers.size() / scenes::frames_per_second;
    Answer& answer = run.answers.emplace_back();
    answer.ms = time_ms([&] { tracker.track(frame.view(), time_s); });
    if (tracker.view(0).sight == vision::Sight::seen) {
      answer.to_frame = tracker.view(0).to_frame;
    }
  }
  return run;
}

Run run_webassembly(const std::string& module, const Job& job) {
  const tests::ScratchFolder folder;
  std::vector<std::string> command{"node", timing_script, module, job.is_video ? "video" : "stills",
                                   "picture.pgm"};
  folder.write(command.back(), scenes::as_pgm(job.picture));
  for (const scenes::Photo& photo : job.frames) {
    command.push_back(std::to_string(command.size()) + ".pgm");
    folder.write(command.back(), scenes::as_pgm(photo.image));
  }
  std::istringstream numbers(folder.output_of(command));
  Run run{.answers = std::vector<Answer>(job.frames.size())};
  numbers >> run.preparing_ms;
  for (Answer& answer : run.answers) {
    numbers >> answer.ms;
  }
  return run;
}

Run run_peer(const Plugin& plugin, const Job& job) {
  const auto prepare = plugin.function<decltype(peer_prepare)>("peer_prepare");
  const auto find = plugin.function<decltype(peer_find)>("peer_find");
  const auto start_from = plugin.function<decltype(peer_start_from)>("peer_start_from");
  const auto follow = plugin.function<decltype(peer_follow)>("peer_follow");
  Run run{time_ms([&] { prepare(job.picture.pixels.data(), job.picture.width, job.picture.height); })};
  vision::GreyImage frame = job.frames.front().image;
  for (const scenes::Photo& photo : job.frames) {
    if (job.is_video) {
      start_from(frame.pixels.data(), frame.width, frame.height);
    }
    frame = photo.image;
    Answer& answer = run.answers.emplace_back();
    answer.ms = time_ms([&] {
      vision::Homography found;
      if (job.is_video) {
        follow(frame.pixels.data(), frame.width, frame.height);
      } else if (find(frame.pixels.data(), frame.width, frame.height, found.h.data()) != 0) {
        answer.to_frame = found;
      }
    });
  }
  return run;
}

}  // namespace

Contender native_tracker() {
  return {"Feltwork", "Feltwork", run_native};
}

Contender webassembly_tracker(const std::string& module) {
  return {"Feltwork, WebAssembly", "Feltwork, WebAssembly", std::bind_front(run_webassembly, module), false};
}

Contender peer_tracker(const std::string& library) {
  const Plugin plugin(library);
  return {plugin.function<decltype(peer_finder_name)>("peer_finder_name")(),
          plugin.function<decltype(peer_follower_name)>("peer_follower_name")(),
          std::bind_front(run_peer, plugin)};
}

}  // namespace feltwork::bench
