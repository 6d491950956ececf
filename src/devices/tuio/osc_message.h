// Reads the arguments of one OSC message in order, by their type tags.
//
// oscpack's own reader is not used for this: version 1.1.0 trusts the sizes of blobs and of a bundle's
// elements, so that one datagram can crash or hang it.
#pragma once

#include <bit>
#include <boost/endian/conversion.hpp>
#include <cstdint>
#include <string_view>

namespace feltwork::devices {

// A read that finds another type, or too few bytes, gives an empty value and spoils the message.
class OscMessage {
 public:
  explicit OscMessage(std::string_view bytes) : rest_{bytes} {
    address_ = take_text();
    tags_ = take_text();
    take_tag(',');
  }

  std::string_view address() const { return address_; }
  bool is_sound() const { return is_sound_; }
  bool has_more() const { return is_sound_ && !tags_.empty(); }

  std::int32_t integer() { return take_tag('i') ? take<std::int32_t>() : 0; }
  std::uint64_t time() { return take_tag('t') ? take<std::uint64_t>() : 0; }
  std::string_view text() { return take_tag('s') ? take_text() : std::string_view{}; }

  // Senders in scripting languages write whole numbers as integers, and others as doubles.
  float number() {
    if (tags_.starts_with('i')) {
      return static_cast<float>(integer());
    }
    if (tags_.starts_with('d')) {
      take_tag('d');
      return static_cast<float>(std::bit_cast<double>(take<std::uint64_t>()));
    }
    return take_tag('f') ? std::bit_cast<float>(take<std::uint32_t>()) : 0;
  }

 private:
  static constexpr std::size_t word_bytes = 4;

  bool require(bool condition) {
    is_sound_ = is_sound_ && condition;
    return is_sound_;
  }

  bool take_tag(char tag) {
    if (require(tags_.starts_with(tag))) {
      tags_.remove_prefix(1);
    }
    return is_sound_;
  }

  template <class Integer>
  Integer take() {
    if (!require(rest_.size() >= sizeof(Integer))) {
      return 0;
    }
    const auto* bytes = reinterpret_cast<const unsigned char*>(rest_.data());
    rest_.remove_prefix(sizeof(Integer));
    return boost::endian::endian_load<Integer, sizeof(Integer), boost::endian::order::big>(bytes);
  }

  // One to four zeros end a text and fill its last word.
  std::string_view take_text() {
    std::size_t end = word_bytes;
    while (end <= rest_.size() && rest_[end - 1] != '\0') {
      end += word_bytes;
    }
    if (!require(end <= rest_.size())) {
      return {};
    }
    std::size_t length = end - word_bytes;
    while (rest_[length] != '\0') {
      ++length;
    }
    const std::string_view text = rest_.substr(0, length);
    rest_.remove_prefix(end);
    return text;
  }

  std::string_view rest_;
  std::string_view address_;
  std::string_view tags_;
  bool is_sound_ = true;
};

}  // namespace feltwork::devices
