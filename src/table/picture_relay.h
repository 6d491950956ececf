// Hands a camera's pictures on to the one screen that the owner has chosen, for as long as that asks.
// It holds the latest picture alone, in memory, until it is fetched.
#pragma once

#include "table/state.h"

namespace feltwork::table {

constexpr std::size_t largest_picture = 256 * 1024;  // bytes

void require_jpeg(std::string_view bytes);

class PictureRelay {
 public:
  // The picture that has come since the screen last asked, or an empty text. Refuses any other token.
  std::string fetch(const State& state, std::string_view actor, Millis time);

  // Pictures are wanted while the screen asks and a camera has one that may be shown.
  void follow(const State& state, bool can_film, Millis time);
  bool wants_pictures() const { return wants_pictures_; }

  // Refuses one that is not wanted, or is no JPEG.
  void put(std::string jpeg);

 private:
  std::string asker_;
  Millis asked_at_ = 0;
  bool wants_pictures_ = false;
  std::string latest_;
};

}  // namespace feltwork::table
