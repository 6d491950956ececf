// feltwork see: runs a recogniser over pictures, videos and cameras.
#include <CLI/CLI.hpp>
#include <boost/json.hpp>
#include <future>
#include <iostream>
#include <set>

#include "cli/commands.h"
#include "cli/family_option.h"
#include "cli/frames.h"
#include "cli/recognisers.h"
#include "store/file.h"

namespace feltwork::cli {
namespace {

namespace fs = std::filesystem;

struct Options {
  std::vector<std::string> inputs;
  std::string family;
  std::string picture;
  std::string deck;
  std::string draw_folder;
  std::string svg_folder;
  bool json = false;
};

struct Sighting {
  std::string file;
  int frame = 0;
  int width = 0;
  int height = 0;
  Finding finding;
};

void print_json(const Sighting& seen) {
  std::cout << std::setprecision(3) << R"({"file":)" << boost::json::string(seen.file) << R"(,"frame":)"
            << seen.frame << R"(,"width":)" << seen.width << R"(,"height":)" << seen.height << R"(,"ms":)"
            << seen.finding.ms << ',' << seen.finding.json << "}\n";
}

void print_for_people(const Sighting& seen) {
  std::cout << std::setprecision(1) << seen.file
            << (seen.frame > 0 ? ", frame " + std::to_string(seen.frame) : "") << ": " << seen.finding.summary
            << " in " << seen.width << 'x' << seen.height << ", " << seen.finding.ms << " ms\n"
            << seen.finding.details;
}

template <class Image>
class Run {
 public:
  Run(const Options& options, const Recogniser<Image>& recogniser)
      : options_(options), recogniser_(recogniser) {}

  void look_through(const std::string& file, FramesOf<Image>& reader) {
    for (int frame = 0; reader.read(picture_); ++frame) {
      const Sighting seen{file, frame, picture_.width, picture_.height, recogniser_.look(picture_, frame)};
      (options_.json ? print_json : print_for_people)(seen);
      if (!std::cout.flush()) {
        throw std::system_error(errno, std::generic_category(), "cannot write the results for " + file);
      }
      draw(seen);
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
    std::ostringstream name;
    name << draw_stem_ << '.' << std::setfill('0') << std::setw(5) << seen.frame;
    if (!options_.draw_folder.empty()) {
      write_annotated(fs::path(options_.draw_folder) / (name.str() + ".png"), picture_.view(),
                      seen.finding.labels, seen.finding.drawing);
    }
    if (!options_.svg_folder.empty()) {
      store::write_file(fs::path(options_.svg_folder) / (name.str() + ".svg"), seen.finding.svg);
    }
  }

  const Options& options_;
  const Recogniser<Image>& recogniser_;
  Image picture_;
  std::string draw_stem_;
  std::set<std::string> used_stems_;
};

// Starting ffmpeg takes far longer than looking at a frame, so the next file's starts while this one is read.
template <class Image>
std::future<std::unique_ptr<FramesOf<Image>>> open_ahead(const std::string& input) {
  std::error_code ignored;
  const auto when = fs::is_regular_file(input, ignored) ? std::launch::async : std::launch::deferred;
  return std::async(when, [&input] { return std::make_unique<FramesOf<Image>>(input); });
}

template <class Image>
void see_inputs(const Options& options, const Recogniser<Image>& recogniser) {
  std::error_code error;
  if (!options.draw_folder.empty() && !fs::create_directories(options.draw_folder, error) && error) {
    throw std::system_error(error, "cannot make the folder " + options.draw_folder);
  }
  std::cout << std::fixed << (options.json ? "" : recogniser.preamble);
  Run run(options, recogniser);
  int failures = 0;
  auto next = open_ahead<Image>(options.inputs.front());
  for (std::size_t index = 0; index < options.inputs.size(); ++index) {
    auto reader = std::exchange(next, {});
    if (index + 1 < options.inputs.size()) {
      next = open_ahead<Image>(options.inputs[index + 1]);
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

void add_shared_options(CLI::App& command, Options& options) {
  command.add_option("INPUT", options.inputs, "Pictures, videos, or cameras such as /dev/video0")->required();
  command.add_flag("--json", options.json, "Print one JSON object a frame");
  command.add_option("--draw", options.draw_folder, "Write annotated pictures into this folder")
      ->type_name("DIR");
}

}  // namespace

void add_see(CLI::App& program) {
  CLI::App* see = program.add_subcommand("see", "Find things in pictures and videos")->require_subcommand(1);
  const auto options = std::make_shared<Options>();

  CLI::App* markers = see->add_subcommand("markers", "Find AprilTag and ArUco markers");
  add_family_option(*markers, options->family);
  add_shared_options(*markers, *options);
  markers->callback([options] { see_inputs(*options, marker_recogniser(options->family)); });

  CLI::App* target = see->add_subcommand("target", "Find a flat picture, and follow it through a video");
  target->add_option("--picture", options->picture, "The picture to look for")->required()->type_name("FILE");
  add_shared_options(*target, *options);
  target->callback([options] { see_inputs(*options, target_recogniser(options->picture)); });

  CLI::App* sketch = see->add_subcommand("sketch", "Trace the shapes of a pen drawing");
  sketch->add_option("--svg", options->svg_folder, "Write each page, straightened, as SVG into this folder")
      ->type_name("DIR");
  add_shared_options(*sketch, *options);
  sketch->callback([options] { see_inputs(*options, sketch_recogniser(!options->svg_folder.empty())); });

  CLI::App* cards = see->add_subcommand("cards", "Read ordinary playing cards");
  cards->add_option("--deck", options->deck, "Also read a deck that `feltwork teach` has learnt")
      ->type_name("FILE");
  add_shared_options(*cards, *options);
  cards->callback([options] { see_inputs(*options, card_recogniser(options->deck)); });

  CLI::App* head = see->add_subcommand("head", "Find the viewer's head, and follow it through a video");
  add_shared_options(*head, *options);
  head->callback([options] { see_inputs(*options, head_recogniser()); });
}

}  // namespace feltwork::cli
