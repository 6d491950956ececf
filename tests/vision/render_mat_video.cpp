// render_mat_video OUT.y4m [WIDTH HEIGHT [FRAMES [DEGREES]]]
//
// Films the printed mat on a table from a seat DEGREES anticlockwise of its lower edge, with a swaying, noisy
// camera. The sway comes round every 60 frames, so the default video loops without a jump. OUT.json gets the
// truth: {width, height, fps, focal_px, frames: [{corners, raised}]}. `corners` are the mat's far left, far
// right, near right and near left as it is read, in pixels; `raised` are the points 60 mm above them.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "tests/vision/mat_scene.h"

namespace {

using namespace feltwork;
using namespace feltwork::scenes;

constexpr double noise_levels = 3;
constexpr std::array wood_chroma{108, 148};

void write_plane(std::ostream& video, const vision::GreyImage& plane) {
  video.write(reinterpret_cast<const char*>(plane.pixels.data()), std::ssize(plane.pixels));
}

void write_frame(std::ostream& video, const Sheet& sheet, const vision::Camera& camera,
                 const vision::Pose& pose, Generator& generator) {
  vision::GreyImage luma = film(sheet, camera, pose);
  add_noise(luma, noise_levels, generator);
  video << "FRAME\n";
  write_plane(video, luma);
  const vision::Camera half{(camera.width + 1) / 2, (camera.height + 1) / 2, camera.focal_px / 2};
  for (int plane = 0; plane < 2; ++plane) {
    vision::GreyImage chroma = plain_image(half.width, half.height, wood_chroma[plane]);
    paint(chroma, sheet.planes[plane + 1], mat_to_image(half, pose) * sheet.to_mat);
    write_plane(video, chroma);
  }
}

void write_corners(std::ostream& truth, const vision::Camera& camera, const vision::Pose& pose,
                   double height_mm) {
  char separator = '[';
  for (const vision::Point corner : mat_outline()) {
    const vision::Point seen = camera.project(pose({corner.x, corner.y, height_mm}));
    truth << separator << '[' << seen.x << ',' << seen.y << ']';
    separator = ',';
  }
  truth << ']';
}

bool render(const std::filesystem::path& path, const vision::Camera& camera, int frames, double degrees) {
  const Sheet sheet = printed_mat(print::Paper::a4);
  std::ofstream video(path, std::ios::binary);
  std::ofstream truth(std::filesystem::path(path).replace_extension(".json"));
  video << "YUV4MPEG2 W" << camera.width << " H" << camera.height << " F" << frames_per_second
        << ":1 Ip A1:1 C420jpeg\n";
  truth << R"({"width":)" << camera.width << R"(,"height":)" << camera.height << R"(,"fps":)"
        << frames_per_second << R"(,"focal_px":)" << camera.focal_px << R"(,"frames":[)";
  Generator generator(1);
  for (int frame = 0; frame < frames; ++frame) {
    const vision::Pose pose = pose_at(swaying({.around_degrees = degrees}, 1, frame / frames_per_second));
    write_frame(video, sheet, camera, pose, generator);
    truth << (frame == 0 ? "\n" : ",\n") << R"({"corners":)";
    write_corners(truth, camera, pose, 0);
    truth << R"(,"raised":)";
    write_corners(truth, camera, pose, 60);
    truth << '}';
  }
  return video.flush() && truth << "]}\n" << std::flush;
}

}  // namespace

int main(int argc, char** argv) try {
  const auto number = [&](int index, int otherwise) {
    return index < argc ? std::stoi(argv[index]) : otherwise;
  };
  if (argc < 2) {
    throw std::runtime_error("usage: render_mat_video OUT.y4m [WIDTH HEIGHT [FRAMES [DEGREES]]]");
  }
  if (!render(argv[1], phone_camera(number(2, 640), number(3, 480)), number(4, 60), number(5, 0))) {
    throw std::runtime_error(std::string("cannot write ") + argv[1]);
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
