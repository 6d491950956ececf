// RFID tags' numbers, as readers give them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace feltwork::devices {

// Its letters and digits, in capitals, so that "04:a3 2B" is "04A32B". Empty if there are none, or over 64.
std::string tag_from(std::string_view written);

// Finds the tags in what a serial reader sends: lines, or the frames of an RDM6300 or ID-12.
class TagReader {
 public:
  // Many readers repeat a tag for as long as it is near. It is given once.
  std::vector<std::string> take(std::string_view bytes, std::int64_t time_ms);

 private:
  std::string text_;
  bool is_frame_ = false;
  std::string last_;
  std::int64_t last_read_ms_ = 0;
};

}  // namespace feltwork::devices
