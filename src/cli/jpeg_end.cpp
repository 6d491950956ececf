#include "cli/jpeg_end.h"

#include <unistd.h>

#include <array>
#include <cstdint>
#include <string>

namespace feltwork::cli {
namespace {

constexpr std::uint8_t marker = 0xff;
constexpr std::uint8_t start_of_scan = 0xda;
constexpr int max_segments = 100'000;

// A segment is a marker, its kind, and a size that counts its own two bytes. Spare markers may lie between.
off_t first_scan(int descriptor) {
  off_t offset = 2;
  std::array<std::uint8_t, 4> head{};
  for (int count = 0;
       count < max_segments && pread(descriptor, head.data(), head.size(), offset) == std::ssize(head) &&
       head[0] == marker && head[1] != start_of_scan;
       ++count) {
    offset += head[1] == marker ? 1 : 2 + (head[2] << 8 | head[3]);
  }
  return offset;
}

}  // namespace

bool has_jpeg_end(std::FILE* file) {
  std::string block(std::size_t{1} << 16, '\0');
  for (off_t offset = first_scan(fileno(file));;) {
    const ssize_t size = pread(fileno(file), block.data(), block.size(), offset);
    if (size < 2) {
      return false;
    }
    if (std::string_view(block.data(), size).find("\xff\xd9") != std::string_view::npos) {
      return true;
    }
    offset += size - 1;
  }
}

}  // namespace feltwork::cli
