// Writes JSON straight into a text. Every move is written once for the journal and once for each viewer,
// and building a document for each would cost more than the rules do.
#pragma once

#include <boost/container/small_vector.hpp>
#include <boost/json/value.hpp>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace feltwork {
namespace json = boost::json;
}

namespace feltwork::world {

// Text that is JSON already.
struct Raw {
  std::string_view json;
};

class Writer {
 public:
  // Each calls `fill` to write the fields or the items.
  void object(const std::invocable auto& fill) { enclose('{', fill, '}'); }
  void array(const std::invocable auto& fill) { enclose('[', fill, ']'); }

  // Names the value that is written next.
  Writer& key(std::string_view name) {
    value(name);
    put(':');
    return *this;
  }

  void value(std::string_view text);
  void value(const std::string& text) { value(std::string_view{text}); }
  void value(const char* text) { value(std::string_view{text}); }
  void value(bool yes) { value(Raw{yes ? "true" : "false"}); }
  void value(std::nullptr_t) { value(Raw{"null"}); }
  void value(std::integral auto number) { integer(static_cast<std::int64_t>(number)); }
  void value(Raw raw);
  void document(const json::value& parsed);

  void values(const auto& items) {
    array([&] {
      for (const auto& item : items) {
        value(item);
      }
    });
  }

  std::string_view text() const { return {bytes_.data(), size_}; }

 private:
  void integer(std::int64_t number);

  // Where the next byte goes, with room for this many.
  char* room(std::size_t bytes) {
    if (size_ + bytes > bytes_.size()) {
      bytes_.resize(2 * (size_ + bytes), boost::container::default_init);
    }
    return bytes_.data() + size_;
  }

  void put(char byte) {
    *room(1) = byte;
    ++size_;
  }

  void separate() {
    if (const char last = size_ > 0 ? bytes_[size_ - 1] : '['; last != '{' && last != '[' && last != ':') {
      put(',');
    }
  }

  void enclose(char open, const auto& fill, char close) {
    separate();
    put(open);
    fill();
    put(close);
  }

  static constexpr std::size_t usual_bytes = 2048;
  boost::container::small_vector<char, usual_bytes> bytes_{usual_bytes, boost::container::default_init};
  std::size_t size_ = 0;
};

// The object whose fields `fill` writes.
std::string object_text(const std::invocable<Writer&> auto& fill) {
  Writer writer;
  writer.object([&] { fill(writer); });
  return std::string{writer.text()};
}

}  // namespace feltwork::world
