// TUIO packets written from the specifications, with none of the program's code.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace feltwork::tests {

struct OscArgument {
  OscArgument(char type, std::string content) : tag{type}, bytes{std::move(content)} {}
  OscArgument(int value) : OscArgument{'i', word(value)} {}
  OscArgument(float value) : OscArgument{'f', word(std::bit_cast<std::uint32_t>(value))} {}
  OscArgument(const char* text) : OscArgument{'s', padded(text)} {}

  static std::string word(std::uint32_t value) {
    return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
            static_cast<char>(value)};
  }

  static std::string padded(const std::string& text) { return text + std::string(4 - text.size() % 4, '\0'); }

  char tag;
  std::string bytes;
};

inline const OscArgument at_once{'t', OscArgument::word(0) + OscArgument::word(1)};

inline std::string message(const std::string& address, const std::vector<OscArgument>& arguments) {
  std::string tags = ",";
  std::string bytes;
  for (const OscArgument& argument : arguments) {
    tags += argument.tag;
    bytes += argument.bytes;
  }
  return OscArgument::padded(address) + OscArgument::padded(tags) + bytes;
}

inline std::string after_its_length(const std::string& bytes) {
  return OscArgument::word(bytes.size()) + bytes;
}

inline std::string bundle(const std::vector<std::string>& elements) {
  std::string bytes = OscArgument::padded("#bundle") + at_once.bytes;
  for (const std::string& element : elements) {
    bytes += after_its_length(element);
  }
  return bytes;
}

struct Placed {
  int session = 0;
  int symbol = 0;
  float x = 0;
};

// A TUIO 1.1 frame of objects, all at half height and upright.
inline std::string objects_frame(int number, const std::vector<int>& alive, const std::vector<Placed>& placed,
                                 const char* source = "table") {
  const std::string profile = "/tuio/2Dobj";
  std::vector<OscArgument> sessions{"alive"};
  sessions.insert(sessions.end(), alive.begin(), alive.end());
  std::vector<std::string> messages{message(profile, {"source", source}), message(profile, sessions)};
  for (const auto& [session, symbol, x] : placed) {
    messages.push_back(message(profile, {"set", session, symbol, x, 0.5F, 0.F, 0.F, 0.F, 0.F, 0.F, 0.F}));
  }
  messages.push_back(message(profile, {"fseq", number}));
  return bundle(messages);
}

// These two tell of the same object, cursor and blob.
inline std::string everything_in_tuio1() {
  return bundle(
      {message("/tuio/2Dobj", {"alive", 1}),
       message("/tuio/2Dobj", {"set", 1, 7, 0.25F, 0.5F, 1.5F, 0.F, 0.F, 0.F, 0.F, 0.F}),
       message("/tuio/2Dobj", {"fseq", 1}), message("/tuio/2Dcur", {"alive", 2}),
       message("/tuio/2Dcur", {"set", 2, 0.1F, 0.2F, 0.F, 0.F, 0.F}), message("/tuio/2Dcur", {"fseq", 1}),
       message("/tuio/2Dblb", {"alive", 1}),
       message("/tuio/2Dblb", {"set", 1, 0.7F, 0.6F, 0.5F, 0.2F, 0.1F, 0.015F, 0.F, 0.F, 0.F, 0.F, 0.F}),
       message("/tuio/2Dblb", {"fseq", 1})});
}

inline std::string tuio2_start(int number) {
  return message("/tuio2/frm", {number, at_once, (640 << 16) | 480, "table"});
}

inline std::string everything_in_tuio2() {
  return bundle({tuio2_start(1), message("/tuio2/tok", {1, 0, 7, 0.25F, 0.5F, 1.5F}),
                 message("/tuio2/sym", {1, 0, 7, "fidtrk/18", "0122212221221221111"}),
                 message("/tuio2/ptr", {2, 0, 3, 0.1F, 0.2F, 0.F, 0.F, 0.F, 1.F, 0.F, 0.F, 0.F, 0.F, 0.F}),
                 message("/tuio2/bnd", {1, 0.7F, 0.6F, 0.5F, 0.2F, 0.1F, 0.015F}),
                 message("/tuio2/alv", {2, 1})});
}

}  // namespace feltwork::tests
