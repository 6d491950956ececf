// feltwork see: runs a recogniser over pictures, videos and cameras.
#include <CLI/CLI.hpp>
#include <boost/json.hpp>
#include <future>
#include <iostream>
#include <set>

#include "cli/annotation.h"
#include "cli/commands.h"
#include "cli/family_option.h"
#include "cli/frames.h"
#include "cli/thread_clock.h"
#include "vision/markers/detector.h"

namespace feltwork::cli {
namespace {

namespace fs = std::filesystem;

struct Options {
  std::vector<std::string> inputs;
  std::string family;
  std::string draw_folder;
  bool json = false;
};

struct Sighting {
  std::string file;
  int frame = 0;
  vision::GreyView picture;
  double ms = 0;
  std::vector<vision::Marker> markers;
};

// Written by hand because Boost.JSON prints 1.5 as 1.5E0, and with all its digits.
void print_json(const Sighting& seen, const std::string& family) {
  std::cout << std::setprecision(3) << R"({"file":)" << boost::json::string(seen.file) << R"(,"frame":)"
            << seen.frame << R"(,"width":)" << seen.picture.width << R"(,"height":)" << seen.picture.height
            << R"(,"ms":)" << seen.ms << R"(,"markers":[)";
  const char* comma = "";
  for (const vision::Marker& marker : seen.markers) {
    std::cout << std::exchange(comma, ",") << R"({"id":)" << marker.id << R"(,"family":")" << family
              << R"(","mirrored":)" << std::boolalpha << marker.mirrored << R"(,"corners":)";
    const char* opening = "[[";
    for (const vision::Point corner : marker.corners) {
      std::cout << std::exchange(opening, ",[") << corner.x << ',' << corner.y << ']';
    }
    std::cout << "]}";
  }
  std::cout << "]}\n";
}

void print_for_people(const Sighting& seen, const std::string& family) {
  std::cout << std::setprecision(1) << seen.file
            << (seen.frame > 0 ? ", frame " + std::to_string(seen.frame) : "") << ": " << seen.markers.size()
            << ' ' << family << (seen.markers.size() == 1 ? " marker" : " markers") << " in "
            << seen.picture.width << 'x' << seen.picture.height << ", " << seen.ms << " ms\n";
  for (const vision::Marker& marker : seen.markers) {
    std::cout << "  id " << marker.id << (marker.mirrored ? ", mirrored," : "") << " at";
    for (const vision::Point corner : marker.corners) {
      std::cout << " (" << corner.x << ", " << corner.y << ')';
    }
    std::cout << '\n';
  }
}

class MarkerRun {
 public:
  explicit MarkerRun(const Options& options)
      : options_(options), detector_(*vision::find_family(options.family)) {}

  void look_through(const std::string& file, FrameReader& reader) {
    for (int frame = 0; reader.read(picture_); ++frame) {
      Sighting seen{file, frame, picture_.view()};
      const double start_ms = thread_time_ms();
      seen.markers = detector_.detect(seen.picture);
      seen.ms = thread_time_ms() - start_ms;
      (options_.json ? print_json : print_for_people)(seen, options_.family);
      if (!std::cout.flush()) {
        throw std::system_error(errno, std::generic_category(), "cannot write the results for " + file);
      }
      if (!options_.draw_folder.empty()) {
        draw(seen);
      }
    }
  }

 private:
  // The frame's number is always in the name, so an annotated picture never replaces its own source.
  void draw(const Sighting& seen) {
    if (seen.frame == 0) {
      const std::string stem = fs::path(seen.file).stem();
      draw_stem_ = stem;
      for (int copy = 2; !used_stems_.insert(draw_stem_).second; ++copy) {
        draw_stem_ = stem + "-" + std::to_string(copy);
      }
    }
    std::vector<Label> labels;
    labels.reserve(seen.markers.size());
    for (const vision::Marker& marker : seen.markers) {
      labels.push_back({std::to_string(marker.id), marker.corners});
    }
    std::ostringstream name;
    name << draw_stem_ << '.' << std::setfill('0') << std::setw(5) << seen.frame << ".png";
    write_annotated(fs::path(options_.draw_folder) / name.str(), seen.picture, labels);
  }

  const Options& options_;
  vision::MarkerDetector detector_;
  vision::GreyImage picture_;
  std::string draw_stem_;
  std::set<std::string> used_stems_;
};

// Starting ffmpeg takes far longer than finding markers, so the next file's starts while this one is read.
std::future<std::unique_ptr<FrameReader>> open_ahead(const std::string& input) {
  std::error_code ignored;
  const auto when = fs::is_regular_file(input, ignored) ? std::launch::async : std::launch::deferred;
  return std::async(when, [&input] { return std::make_unique<FrameReader>(input); });
}

void see_markers(const Options& options) {
  std::error_code error;
  if (!options.draw_folder.empty() && !fs::create_directories(options.draw_folder, error) && error) {
    throw std::system_error(error, "cannot make the folder " + options.draw_folder);
  }
  std::cout << std::fixed;
  MarkerRun run(options);
  int failures = 0;
  auto next = open_ahead(options.inputs.front());
  for (std::size_t index = 0; index < options.inputs.size(); ++index) {
    auto reader = std::exchange(next, {});
    if (index + 1 < options.inputs.size()) {
      next = open_ahead(options.inputs[index + 1]);
    }
    try {
      run.look_through(options.inputs[index], *reader.get());
    } catch (const std::runtime_error& problem) {
      if (options.inputs.size() == 1) {
        throw;
      }
      std::cerr << "feltwork: " << problem.what() << '\n';
      ++failures;
    }
  }
  if (failures > 0) {
    throw std::runtime_error(std::to_string(failures) + " of " + std::to_string(options.inputs.size()) +
                             " inputs failed");
  }
}

}  // namespace

void add_see(CLI::App& program) {
  CLI::App* see = program.add_subcommand("see", "Find things in pictures and videos")->require_subcommand(1);
  CLI::App* markers = see->add_subcommand("markers", "Find AprilTag and ArUco markers");
  const auto options = std::make_shared<Options>();
  markers->add_option("INPUT", options->inputs, "Pictures, videos, or cameras such as /dev/video0")
      ->required();
  add_family_option(*markers, options->family);
  markers->add_flag("--json", options->json, "Print one JSON object a frame");
  markers->add_option("--draw", options->draw_folder, "Write annotated pictures into this folder")
      ->type_name("DIR");
  markers->callback([options] { see_markers(*options); });
}

}  // namespace feltwork::cli
