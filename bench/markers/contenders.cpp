#include "bench/markers/contenders.h"

#include <algorithm>
#include <map>
#include <memory>
#include <sstream>
#include <utility>

#include "bench/markers/peer.h"
#include "bench/plugin.h"
#include "cli/thread_clock.h"
#include "tests/support/programs.h"
#include "tests/vision/scene.h"

namespace feltwork::bench {
namespace {

constexpr int max_markers = 1024;

using Detect = std::function<std::vector<vision::Marker>(vision::GreyView)>;

// `prepare` gives a detector for a family, or none. Each frame is copied first, as a camera would deliver it.
Answers time_each(std::span<const Picture> pictures,
                  const std::function<Detect(const vision::Family&)>& prepare) {
  Answers answers;
  const vision::Family* family = nullptr;
  Detect detect;
  vision::GreyImage frame;
  for (const Picture& picture : pictures) {
    if (std::exchange(family, picture.family) != picture.family) {
      detect = prepare(*family);
    }
    std::optional<Answer>& answer = answers.emplace_back();
    if (detect) {
      frame = picture.image;
      const double start_ms = cli::thread_time_ms();
      answer.emplace().markers = detect(frame.view());
      answer->ms = cli::thread_time_ms() - start_ms;
    }
  }
  return answers;
}

vision::Marker marker_from(const PeerMarker& found) {
  const double* xy = found.corners;
  return {found.id, {{{xy[0], xy[1]}, {xy[2], xy[3]}, {xy[4], xy[5]}, {xy[6], xy[7]}}}};
}

Answer read_answer(std::istream& line) {
  Answer answer;
  std::size_t count = 0;
  line >> answer.ms >> count;
  answer.markers.resize(count);
  for (vision::Marker& marker : answer.markers) {
    line >> marker.id;
    for (vision::Point& corner : marker.corners) {
      line >> corner.x >> corner.y;
    }
  }
  return answer;
}

}  // namespace

Contender native_detector() {
  const auto detectors = std::make_shared<std::map<const vision::Family*, vision::MarkerDetector>>();
  const auto prepare = [detectors](const vision::Family& family) -> Detect {
    return std::bind_front(&vision::MarkerDetector::detect,
                           &detectors->try_emplace(&family, family).first->second);
  };
  return {"Feltwork", [=](std::span<const Picture> pictures) { return time_each(pictures, prepare); }};
}

Contender webassembly_detector(const std::string& module) {
  const auto run = [module](std::span<const Picture> pictures) {
    const tests::ScratchFolder folder;
    std::vector<std::string> command{"node", FELTWORK_SOURCE "/bench/markers/time_wasm.mjs", module};
    for (const Picture& picture : pictures) {
      const std::string name = std::to_string(command.size()) + ".pgm";
      folder.write(name, scenes::as_pgm(picture.image));
      command.push_back(std::to_string(picture.family - vision::families().data()) + ":" + name);
    }
    std::istringstream lines(folder.output_of(command));
    Answers answers(pictures.size());
    std::ranges::generate(answers, [&] { return read_answer(lines); });
    return answers;
  };
  return {"Feltwork, WebAssembly", run};
}

Contender peer_detector(const std::string& library) {
  const Plugin plugin(library);
  const auto name = plugin.function<decltype(peer_name)>("peer_name");
  const auto select = plugin.function<decltype(peer_select)>("peer_select");
  const auto detect = plugin.function<decltype(peer_detect)>("peer_detect");
  const auto find = [detect, found = std::vector<PeerMarker>(max_markers)](vision::GreyView frame) mutable {
    std::vector<vision::Marker> markers(
        detect(frame.pixels, frame.width, frame.height, found.data(), max_markers));
    std::transform(found.begin(), found.begin() + std::ssize(markers), markers.begin(), marker_from);
    return markers;
  };
  const auto prepare = [=](const vision::Family& family) {
    return select(std::string(family.name).c_str()) != 0 ? Detect(find) : Detect();
  };
  return {name(), [=](std::span<const Picture> pictures) { return time_each(pictures, prepare); }};
}

}  // namespace feltwork::bench
