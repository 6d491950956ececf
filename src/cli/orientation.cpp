#include "cli/orientation.h"

#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <string>

namespace feltwork::cli {
namespace {

constexpr int upright = 1;
constexpr int last_orientation = 8;
constexpr int orientation_tag = 0x112;
constexpr int max_chunks = 100'000;

// Reads at any offset. Beyond the end there are zeros.
struct Bytes {
  int descriptor;
  bool big_endian = false;

  std::string text(std::int64_t offset, std::size_t size) const {
    std::string bytes(size, '\0');
    return pread(descriptor, bytes.data(), size, offset) < 0 ? std::string(size, '\0') : bytes;
  }

  std::int64_t number(std::int64_t offset, std::size_t size) const {
    std::string bytes = text(offset, size);
    if (!big_endian) {
      std::ranges::reverse(bytes);
    }
    std::int64_t value = 0;
    for (const char byte : bytes) {
      value = value << 8 | static_cast<unsigned char>(byte);
    }
    return value;
  }
};

// EXIF data is laid out as a TIFF file is: a header, then a directory of 12-byte entries.
int from_tiff(Bytes file, std::int64_t start) {
  start += file.text(start, 4) == "Exif" ? 6 : 0;
  file.big_endian = file.text(start, 2) == "MM";
  if (file.number(start + 2, 2) != '*') {
    return upright;
  }
  const std::int64_t directory = start + file.number(start + 4, 4);
  const std::int64_t end = directory + 2 + 12 * file.number(directory, 2);
  for (std::int64_t entry = directory + 2; entry < end; entry += 12) {
    if (file.number(entry, 2) == orientation_tag) {
      const auto value = static_cast<int>(file.number(entry + 8, 2));
      return value >= upright && value <= last_orientation ? value : upright;
    }
  }
  return upright;
}

// PNG and WebP are both lists of chunks, each with a name and a size in its first 8 bytes.
int from_chunks(Bytes file, bool is_png) {
  file.big_endian = is_png;
  std::int64_t chunk = is_png ? 8 : 12;
  for (int count = 0; count < max_chunks; ++count) {
    const std::string name = file.text(chunk + (is_png ? 4 : 0), 4);
    const std::int64_t size = file.number(chunk + (is_png ? 0 : 4), 4);
    if (name == "eXIf" || name == "EXIF") {
      return from_tiff(file, chunk + 8);
    }
    if (name[0] == '\0') {
      break;
    }
    chunk += 8 + size + (is_png ? 4 : size % 2);  // a checksum, or padding
  }
  return upright;
}

}  // namespace

int stored_orientation(std::FILE* file) {
  const Bytes bytes{fileno(file)};
  const bool is_png = bytes.text(1, 3) == "PNG";
  if (is_png || bytes.text(8, 4) == "WEBP") {
    return from_chunks(bytes, is_png);
  }
  return bytes.text(0, 2) == "II" || bytes.text(0, 2) == "MM" ? from_tiff(bytes, 0) : upright;
}

}  // namespace feltwork::cli
