// The frames of a picture, a video or a camera, turned as a viewer shows them.
#pragma once

#include <filesystem>
#include <optional>

#include "cli/ffmpeg.h"
#include "vision/colour.h"

namespace feltwork::cli {

// Both functions throw a std::runtime_error that names the file and the cause.
template <class Image>
class FramesOf {
 public:
  // Takes a local file, a named pipe, or a camera such as /dev/video0. Decoding starts at once.
  explicit FramesOf(std::filesystem::path path);

  // False after the last frame. Transparent parts are laid over white.
  bool read(Image& frame);

 private:
  void start();
  bool read_frame(Image& frame);

  std::filesystem::path path_;
  std::optional<Ffmpeg> ffmpeg_;
  bool has_given_frame_ = false;
  bool lacks_jpeg_end_ = false;
};

using FrameReader = FramesOf<vision::GreyImage>;
using ColourFrameReader = FramesOf<vision::ColourImage>;

}  // namespace feltwork::cli
