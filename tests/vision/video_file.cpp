#include "tests/vision/video_file.h"

#include <utility>

namespace feltwork::scenes {

VideoFile::VideoFile(const std::filesystem::path& path, const vision::Camera& camera,
                     const vision::Quad& outline_mm)
    : path_(path),
      camera_(camera),
      outline_mm_(outline_mm),
      video_(path, std::ios::binary),
      truth_(std::filesystem::path(path).replace_extension(".json")) {
  video_ << "YUV4MPEG2 W" << camera.width << " H" << camera.height << " F" << frames_per_second
         << ":1 Ip A1:1 C420jpeg\n";
  truth_ << R"({"width":)" << camera.width << R"(,"height":)" << camera.height << R"(,"fps":)"
         << frames_per_second << R"(,"focal_px":)" << camera.focal_px << R"(,"frames":[)";
}

vision::Camera VideoFile::colour_camera() const {
  return {(camera_.width + 1) / 2, (camera_.height + 1) / 2, camera_.focal_px / 2};
}

void VideoFile::add(const std::array<vision::GreyImage, 3>& planes, const vision::Pose& pose, double shown) {
  video_ << "FRAME\n";
  for (const vision::GreyImage& plane : planes) {
    video_.write(reinterpret_cast<const char*>(plane.pixels.data()), std::ssize(plane.pixels));
  }
  truth_ << std::exchange(separator_, ",\n") << R"({"corners":)";
  write_corners(pose, 0);
  truth_ << R"(,"raised":)";
  write_corners(pose, 60);
  truth_ << R"(,"shown":)" << shown << '}';
}

void VideoFile::finish() {
  if (!video_.flush() || !(truth_ << "]}\n" << std::flush)) {
    throw std::runtime_error("cannot write " + path_.string());
  }
}

void VideoFile::write_corners(const vision::Pose& pose, double height_mm) {
  char separator = '[';
  for (const vision::Point corner : outline_mm_) {
    const vision::Point seen = camera_.project(pose({corner.x, corner.y, height_mm}));
    truth_ << std::exchange(separator, ',') << '[' << seen.x << ',' << seen.y << ']';
  }
  truth_ << ']';
}

}  // namespace feltwork::scenes
