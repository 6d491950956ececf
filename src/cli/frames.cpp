#include "cli/frames.h"

#include <strings.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <system_error>

#include "cli/jpeg_end.h"
#include "cli/orientation.h"

namespace feltwork::cli {
namespace {

constexpr unsigned video4linux_major = 81;

// By EXIF orientation, from 1.
constexpr std::array uprighting_filters{"null",        "hflip",       "hflip,vflip", "vflip",
                                        "transpose=0", "transpose=1", "transpose=3", "transpose=2"};

// What precedes each frame's pixels in ffmpeg's PAM output.
struct FrameHeader {
  int width = 0;
  int height = 0;
  int channels = 0;  // grey and perhaps alpha, or four
};

[[noreturn]] void fail(const std::string& cause) {
  throw std::runtime_error(cause);
}

[[noreturn]] void fail_too_large() {
  fail("the picture is too large: the limit is " + std::to_string(vision::max_pixels / 1'000'000) +
       " megapixels, and " + std::to_string(vision::max_side_px) + " pixels a side");
}

template <class Step>
auto naming(const std::filesystem::path& path, Step step) {
  try {
    return step();
  } catch (const std::runtime_error& problem) {
    fail(path.string() + ": " + problem.what());
  }
}

bool has_bytes_at(std::FILE* file, off_t offset, std::string_view expected) {
  std::string bytes(expected.size(), '\0');
  return pread(fileno(file), bytes.data(), bytes.size(), offset) > 0 && bytes == expected;
}

// Phones append previews and depth maps to a JPEG, which ffmpeg would otherwise take for further frames.
bool is_still_jpeg(const std::filesystem::path& path, std::FILE* file) {
  return has_bytes_at(file, 0, "\xff\xd8") && strncasecmp(path.extension().c_str(), ".mjp", 4) != 0;
}

std::vector<std::string> input_options(const std::filesystem::path& path, std::FILE* file) {
  struct stat status{};
  fstat(fileno(file), &status);
  if (S_ISCHR(status.st_mode) && major(status.st_rdev) == video4linux_major) {
    return {"-f", "video4linux2", "-i", "/dev/stdin"};
  }
  if (S_ISFIFO(status.st_mode)) {
    return {"-protocol_whitelist", "pipe", "-i", "pipe:0"};
  }
  if (!S_ISREG(status.st_mode)) {
    fail(S_ISDIR(status.st_mode) ? "it is a folder, not a picture" : "it is neither a file nor a camera");
  }
  if (status.st_size == 0) {
    fail("the file is empty");
  }
  std::vector<std::string> options{"-protocol_whitelist", "file", "-i", "file:/dev/stdin"};
  if (is_still_jpeg(path, file)) {
    options.insert(options.begin(), {"-f", "image2", "-c:v", "mjpeg"});
  }
  return options;
}

std::optional<FrameHeader> read_header(std::FILE* stream) {
  FrameHeader header;
  std::array<char, 64> line{};
  while (std::fgets(line.data(), line.size(), stream) != nullptr) {
    if (std::strcmp(line.data(), "ENDHDR\n") == 0) {
      return header;
    }
    std::sscanf(line.data(), "WIDTH %9d", &header.width);
    std::sscanf(line.data(), "HEIGHT %9d", &header.height);
    std::sscanf(line.data(), "DEPTH %9d", &header.channels);
  }
  return std::nullopt;
}

std::uint8_t over_white(int level, int alpha) {
  return UINT8_MAX - (UINT8_MAX - level) * alpha / UINT8_MAX;
}

bool read_pixels(std::FILE* stream, int channels, vision::GreyImage& frame) {
  if (channels == 1) {
    return std::fread(frame.pixels.data(), 1, frame.pixels.size(), stream) == frame.pixels.size();
  }
  std::vector<std::array<std::uint8_t, 2>> row(frame.width);
  for (int y = 0; y < frame.height; ++y) {
    if (std::fread(row.data(), sizeof row[0], row.size(), stream) != row.size()) {
      return false;
    }
    for (int x = 0; x < frame.width; ++x) {
      const auto [grey, alpha] = row[x];
      frame.row(y)[x] = over_white(grey, alpha);
    }
  }
  return true;
}

bool read_pixels(std::FILE* stream, int /*channels*/, vision::ColourImage& frame) {
  if (std::fread(frame.pixels.data(), 1, frame.pixels.size(), stream) != frame.pixels.size()) {
    return false;
  }
  for (std::size_t at = 0; at < frame.pixels.size(); at += vision::colour_bytes) {
    const std::span colours{&frame.pixels[at], 3};
    if (const std::uint8_t alpha = frame.pixels[at + 3]; alpha != UINT8_MAX) {
      std::ranges::transform(colours, colours.begin(), [&](int level) { return over_white(level, alpha); });
    }
  }
  return true;
}

// ffmpeg's first line says most. It starts with the name of a decoder or of our stand-in for the file.
[[noreturn]] void explain(const std::string& complaint) {
  if (complaint.find("Picture size") != std::string::npos) {
    fail_too_large();
  }
  std::string line = complaint.substr(0, complaint.find('\n'));
  for (const std::string prefix_end : {"] ", "/dev/stdin: ", "pipe:0: "}) {
    const std::size_t found = line.rfind(prefix_end);
    line.erase(0, found == std::string::npos ? 0 : found + prefix_end.size());
  }
  fail("cannot be read as a picture or a video" + (line.empty() ? "" : " (ffmpeg: " + line + ")"));
}

}  // namespace

template <class Image>
FramesOf<Image>::FramesOf(std::filesystem::path path) : path_(std::move(path)) {
  naming(path_, [this] { start(); });
}

template <class Image>
bool FramesOf<Image>::read(Image& frame) {
  return naming(path_, [&] { return read_frame(frame); });
}

// We open the file and ffmpeg inherits it, so no name can pass for an option, a pattern or an address.
template <class Image>
void FramesOf<Image>::start() {
  const File file(std::fopen(path_.c_str(), "rbe"));
  if (!file) {
    fail(std::generic_category().message(errno));
  }
  std::vector<std::string> arguments = input_options(path_, file.get());
  lacks_jpeg_end_ = is_still_jpeg(path_, file.get()) && !has_jpeg_end(file.get());
  const int orientation = stored_orientation(file.get());
  arguments.insert(arguments.begin(),
                   {"-nostdin", "-v", "error", "-max_pixels", std::to_string(vision::max_pixels)});
  if (orientation != 1) {
    arguments.insert(arguments.begin(), "-noautorotate");  // later versions of ffmpeg would turn it too
  }
  const std::string format = std::is_same_v<Image, vision::GreyImage> ? "gray|ya8" : "rgba";
  const std::string filters = uprighting_filters.at(orientation - 1) + (",format=" + format);
  arguments.insert(arguments.end(), {"-map", "0:v:0", "-vf", filters, "-fps_mode", "passthrough", "-threads",
                                     "1", "-c:v", "pam", "-f", "image2pipe", "pipe:1"});
  ffmpeg_.emplace(std::move(arguments), file.get());
}

template <class Image>
bool FramesOf<Image>::read_frame(Image& frame) {
  if (const auto header = read_header(ffmpeg_->output())) {
    if (header->width <= 0 || header->height <= 0 ||
        !vision::within_size_limit(header->width, header->height)) {
      fail_too_large();
    }
    frame.resize(header->width, header->height);
    if (read_pixels(ffmpeg_->output(), header->channels, frame)) {
      has_given_frame_ = true;
      return true;
    }
  }
  const auto [failed, complaint] = ffmpeg_->finish();
  if (failed || !has_given_frame_) {
    explain(complaint);
  }
  // ffmpeg fills in what is missing, and its complaints alone mean little: it makes some about intact files
  // too.
  if (lacks_jpeg_end_ && !complaint.empty()) {
    fail("the picture is cut short, and only its start was read");
  }
  return false;
}

template class FramesOf<vision::GreyImage>;
template class FramesOf<vision::ColourImage>;

}  // namespace feltwork::cli
