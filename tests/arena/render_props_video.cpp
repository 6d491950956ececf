// Films still props round the printed mat from a camera on a stand. OUT.json gets the truth of the mat, as
// video_file.h describes it. Places are the arena's: x to the right, y away from the reader.
#include <CLI/CLI.hpp>
#include <iostream>

#include "tests/arena/props_scene.h"
#include "tests/vision/video_file.h"

namespace {

using namespace feltwork;
using namespace feltwork::scenes;

constexpr double noise_levels = 2;

void render(const std::string& path, PropCamera camera, const std::vector<Prop>& props, int frames) {
  VideoFile video(path, camera.lens(), mat_outline());
  const vision::Camera half = video.colour_camera();
  const vision::GreyImage clean = camera.filmed(props);
  Generator generator(1);
  for (int frame = 0; frame < frames; ++frame) {
    std::array planes{clean, plain_image(half.width, half.height, 120),
                      plain_image(half.width, half.height, 136)};
    add_noise(planes[0], noise_levels, generator);
    video.add(planes, camera.pose());
  }
  video.finish();
}

}  // namespace

int main(int argc, char** argv) try {
  CLI::App program{"Films props round the mat"};
  std::string out;
  std::pair size{1280, 720};
  int frames = 6;
  Viewpoint viewpoint{620, 40};
  std::vector<std::array<double, 4>> marked;
  std::vector<std::array<double, 5>> unmarked;
  program.add_option("OUT", out, "A .y4m file")->required();
  program.add_option("--size", size, "In pixels");
  program.add_option("--frames", frames);
  program.add_option("--distance-mm", viewpoint.distance_mm, "From the mat's middle");
  program.add_option("--tilt", viewpoint.tilt_degrees, "From straight above");
  program.add_option("--prop", marked,
                     "MARKER X Y DEGREES: a fold-up prop, or from 520 a tile. Name the farthest first.");
  program.add_option("--book", unmarked, "X Y WIDTH DEPTH HEIGHT: a box with no marker");
  CLI11_PARSE(program, argc, argv);
  std::vector<Prop> props;
  props.reserve(unmarked.size() + marked.size());
  for (const auto& [x, y, width, depth, height] : unmarked) {
    props.push_back({.size{width, depth, height}, .stance{{x, y}}});
  }
  for (const auto& [marker, x, y, degrees] : marked) {
    props.push_back(
        (marker < 520 ? folded_prop : tile)(static_cast<int>(marker), {x, y, 0, arena::radians_of(degrees)}));
  }
  render(out, {phone_camera(size.first, size.second), viewpoint}, props, frames);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
