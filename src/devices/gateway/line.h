// The gateway protocol's lines as bytes: numbered, checked, and found again after noise.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace feltwork::devices {

constexpr std::size_t longest_line = 1200;  // bytes

struct GatewayLine {
  std::uint16_t number = 0;
  std::string_view words;
};

std::string to_bytes(const GatewayLine& line);

// From one line's bytes, with or without its ending. Nothing if it is damaged.
std::optional<GatewayLine> line_from(std::string_view bytes);

// Whether it is UTF-8 with no control characters.
bool is_plain_text(std::string_view text);

// Cuts a stream into lines.
class LineCutter {
 public:
  // Takes bytes from the front, up to the end of the next line, and gives that line, which lasts until the
  // next call. One that is too long is cut short.
  std::optional<std::string_view> next(std::string_view& bytes);

 private:
  std::string line_;
  bool is_given_ = false;
};

}  // namespace feltwork::devices
