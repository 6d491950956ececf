#include "devices/tags.h"

#include <charconv>
#include <utility>

namespace feltwork::devices {
namespace {

constexpr std::size_t longest_tag = 64;
constexpr std::size_t longest_report = 256;  // bytes
constexpr std::int64_t gone_after_ms = 700;
constexpr char start_of_text = 2;
constexpr std::size_t frame_digits = 12;

// Five bytes in hexadecimal, and then their exclusive or.
std::string tag_in_frame(const std::string& digits) {
  unsigned sum = 0;
  for (const char* pair = digits.data(); pair != digits.data() + frame_digits; pair += 2) {
    unsigned byte = 0;
    if (std::from_chars(pair, pair + 2, byte, 16).ptr != pair + 2) {
      return {};
    }
    sum ^= byte;
  }
  return sum == 0 ? tag_from(digits.substr(0, frame_digits - 2)) : "";
}

}  // namespace

std::string tag_from(std::string_view written) {
  std::string tag;
  for (const unsigned char letter : written) {
    if (letter < 0x80 && std::isalnum(letter) != 0) {
      tag += static_cast<char>(std::toupper(letter));
    }
  }
  return tag.size() <= longest_tag ? tag : "";
}

std::vector<std::string> TagReader::take(std::string_view bytes, std::int64_t time_ms) {
  std::vector<std::string> tags;
  for (const char byte : bytes) {
    if (static_cast<unsigned char>(byte) >= ' ') {
      text_.append(text_.size() < longest_report ? 1 : 0, byte);
      continue;
    }
    const std::string text = std::exchange(text_, {});
    const bool was_frame = std::exchange(is_frame_, byte == start_of_text);
    const std::string tag = was_frame && text.size() == frame_digits ? tag_in_frame(text) : tag_from(text);
    if (tag.empty()) {
      continue;
    }
    if (tag != last_ || time_ms - last_read_ms_ > gone_after_ms) {
      tags.push_back(tag);
    }
    last_ = tag;
    last_read_ms_ = time_ms;
  }
  return tags;
}

}  // namespace feltwork::devices
