#include "devices/gateway/line.h"

#include <boost/crc.hpp>
#include <boost/locale/utf.hpp>
#include <charconv>
#include <cstdio>
#include <utility>

namespace feltwork::devices {
namespace {

constexpr std::size_t check_bytes = 5;  // a star and four digits

std::uint16_t crc_of(std::string_view text) {
  boost::crc_ccitt_false_t crc;
  crc.process_bytes(text.data(), text.size());
  return crc.checksum();
}

}  // namespace

std::string to_bytes(const GatewayLine& line) {
  std::string bytes = std::to_string(line.number).append(" ").append(line.words);
  char check[check_bytes + 2];
  std::snprintf(check, sizeof check, "*%04X\n", crc_of(bytes));
  return bytes.append(check);
}

std::optional<GatewayLine> line_from(std::string_view bytes) {
  bytes = bytes.substr(0, bytes.find_last_not_of("\r\n") + 1);
  if (bytes.size() <= check_bytes || bytes.size() > longest_line ||
      bytes[bytes.size() - check_bytes] != '*') {
    return std::nullopt;
  }
  const std::string_view text = bytes.substr(0, bytes.size() - check_bytes);
  std::uint16_t crc = 0;
  GatewayLine line;
  const auto [space, error] = std::from_chars(text.begin(), text.end(), line.number);
  if (std::from_chars(text.end() + 1, bytes.end(), crc, 16).ptr != bytes.end() || crc != crc_of(text) ||
      error != std::errc{} || space == text.end() || *space != ' ') {
    return std::nullopt;
  }
  line.words = {space + 1, text.end()};
  return line;
}

bool is_plain_text(std::string_view text) {
  namespace utf = boost::locale::utf;
  for (const char* at = text.begin(); at != text.end();) {
    const utf::code_point letter = utf::utf_traits<char>::decode(at, text.end());
    if (letter < ' ' || letter == '\x7f' || letter == utf::illegal || letter == utf::incomplete) {
      return false;
    }
  }
  return true;
}

std::optional<std::string_view> LineCutter::next(std::string_view& bytes) {
  constexpr std::size_t most_kept = longest_line + 2;
  if (std::exchange(is_given_, false)) {
    line_.clear();
  }
  const std::size_t end = bytes.find('\n');
  line_.append(bytes.substr(0, std::min(end, most_kept - line_.size())));
  is_given_ = end != std::string_view::npos;
  bytes.remove_prefix(is_given_ ? end + 1 : bytes.size());
  return is_given_ ? std::optional<std::string_view>{line_} : std::nullopt;
}

}  // namespace feltwork::devices
