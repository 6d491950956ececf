// render_mat_video OUT.y4m [WIDTH HEIGHT [FRAMES [DEGREES]]]
//
// Films the printed mat on a table from a seat DEGREES anticlockwise of its lower edge, with a swaying, noisy
// camera. The sway comes round every 60 frames, so the default video loops without a jump. OUT.json gets the
// truth, as video_file.h describes it.
#include <iostream>

#include "tests/vision/video_file.h"

namespace {

using namespace feltwork;
using namespace feltwork::scenes;

constexpr double noise_levels = 3;

void render(const std::filesystem::path& path, const vision::Camera& camera, int frames, double degrees) {
  const Sheet sheet = printed_mat(print::Paper::a4);
  VideoFile video(path, camera, mat_outline());
  const vision::Camera half = video.colour_camera();
  Generator generator(1);
  for (int frame = 0; frame < frames; ++frame) {
    const vision::Pose pose = pose_at(swaying({.around_degrees = degrees}, 1, frame / frames_per_second));
    std::array<vision::GreyImage, 3> planes{film(sheet, camera, pose)};
    add_noise(planes[0], noise_levels, generator);
    for (int plane = 1; plane < 3; ++plane) {
      planes[plane] = plain_image(half.width, half.height, wood_chroma[plane - 1]);
      paint(planes[plane], sheet.planes[plane], plane_to_image(half, pose) * sheet.to_mat);
    }
    video.add(planes, pose);
  }
  video.finish();
}

}  // namespace

int main(int argc, char** argv) try {
  const auto number = [&](int index, int otherwise) {
    return index < argc ? std::stoi(argv[index]) : otherwise;
  };
  if (argc < 2) {
    throw std::runtime_error("usage: render_mat_video OUT.y4m [WIDTH HEIGHT [FRAMES [DEGREES]]]");
  }
  render(argv[1], phone_camera(number(2, 640), number(3, 480)), number(4, 60), number(5, 0));
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
