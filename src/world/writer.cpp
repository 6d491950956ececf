#include "world/writer.h"

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <charconv>

namespace feltwork::world {

void Writer::value(std::string_view text) {
  const std::size_t start = size_;
  separate();
  char* next = room(text.size() + 2);
  *next++ = '"';
  for (const char byte : text) {
    if (static_cast<unsigned char>(byte) < ' ' || byte == '"' || byte == '\\') {
      size_ = start;
      value(Raw{json::serialize(json::string_view{text})});
      return;
    }
    *next++ = byte;
  }
  *next = '"';
  size_ += text.size() + 2;
}

void Writer::value(Raw raw) {
  separate();
  std::ranges::copy(raw.json, room(raw.json.size()));
  size_ += raw.json.size();
}

void Writer::document(const json::value& parsed) {
  value(Raw{json::serialize(parsed)});
}

void Writer::integer(std::int64_t number) {
  constexpr std::size_t longest = 20;
  separate();
  char* first = room(longest);
  size_ += std::to_chars(first, first + longest, number).ptr - first;
}

}  // namespace feltwork::world
