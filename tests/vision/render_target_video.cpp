// Films a print of any picture on a table, with a swaying, noisy camera. video_file.h describes the files.
#include <CLI/CLI.hpp>
#include <iostream>
#include <sstream>

#include "tests/support/programs.h"
#include "tests/vision/picture_scene.h"
#include "tests/vision/video_file.h"

namespace {

using namespace feltwork;
using namespace feltwork::scenes;

constexpr std::array skin_chroma{110, 152};

// The luma, and the blue and red differences, each on a stage of its own.
std::array<Stage, 3> stages_for(const std::filesystem::path& picture, double width_mm) {
  const tests::ScratchFolder folder;
  std::istringstream video(
      folder.output_of({"ffmpeg", "-v", "error", "-i", std::filesystem::absolute(picture), "-frames:v", "1",
                        "-pix_fmt", "yuv444p", "-f", "yuv4mpegpipe", "-"}));
  std::string line;
  std::getline(video, line);
  int width = 0;
  int height = 0;
  if (std::sscanf(line.c_str(), "YUV4MPEG2 W%5d H%5d", &width, &height) != 2 || !std::getline(video, line)) {
    throw std::runtime_error("cannot read " + picture.string());
  }
  std::array<Stage, 3> stages;
  for (int plane = 0; plane < 3; ++plane) {
    vision::GreyImage image = plain_image(width, height, 0);
    video.read(reinterpret_cast<char*>(image.pixels.data()), std::ssize(image.pixels));
    if (plane > 0) {
      stages[plane] = {
          .wood = 1.0 * wood_chroma[plane - 1], .skin = 1.0 * skin_chroma[plane - 1], .shaded = false};
    }
    stages[plane].layers.emplace_back(std::move(image), width_mm);
  }
  return stages;
}

void render(const std::array<Stage, 3>& stages, const Script& script, int frames, const std::string& path) {
  VideoFile video(path, script.camera, stages[0].layers[0].corners_mm());
  Script colour = script;
  colour.camera = video.colour_camera();
  for (int frame = 0; frame < frames; ++frame) {
    const Shot shot = shot_of(stages[0], script, frame);
    video.add({shot.image, shot_of(stages[1], colour, frame).image, shot_of(stages[2], colour, frame).image},
              shot.pose, shot.shown);
  }
  video.finish();
}

}  // namespace

int main(int argc, char** argv) try {
  CLI::App program{
      "Films a picture. The sway comes round every 60 frames, so such a video loops without a jump."};
  std::string picture;
  std::string out;
  std::pair size{640, 480};
  int frames = 60;
  double width_mm = print_width_mm;
  std::tuple<double, double, int, int> finger;
  Script script;
  program.add_option("PICTURE", picture)->required();
  program.add_option("OUT", out, "NAME.y4m; NAME.json gets the truth")->required();
  program.add_option("--size", size, "The frame's width and height")->check(CLI::Range(16, 4096));
  program.add_option("--frames", frames);
  program.add_option("--width-mm", width_mm, "Of the print")->check(CLI::PositiveNumber);
  program.add_option("--distance-mm", script.viewpoint.distance_mm);
  program.add_option("--tilt", script.viewpoint.tilt_degrees, "Degrees from straight above");
  program.add_option("--around", script.viewpoint.around_degrees, "Degrees anticlockwise of the lower edge");
  program.add_option("--sway", script.sway, "About so many pixels a frame");
  program.add_option("--noise", script.sensor.noise_levels, "In grey levels");
  program.add_flag("--hands", script.hands, "A hand passes every two seconds");
  program.add_flag("--look-away", script.looks_away, "Swing away and back in every third second");
  program.add_flag("--flicker", script.flicker, "The light changes in steps");
  const auto* touches = program.add_option("--finger", finger, "X and Y in mm, and the first and last frame");
  CLI11_PARSE(program, argc, argv);
  script.camera = phone_camera(size.first, size.second);
  if (touches->count() > 0) {
    const auto [x, y, first, last] = finger;
    script.finger = {{x, y}, first, last};
  }
  render(stages_for(picture, width_mm), script, frames, out);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
