// Tells from a camera's thumbnails that it has been moved.
#pragma once

#include <bitset>
#include <optional>

#include "surface/surface.h"
#include "vision/thumbnail.h"

namespace feltwork::surface {

// Cards, hands and lamps change parts of the picture. A knock moves all of it: the picture then matches its
// earlier self better at some shift than at none, or for seconds on end not at all.
class KnockDetector {
 public:
  using Cells = std::bitset<std::tuple_size_v<vision::Thumbnail>>;

  void see(const vision::Thumbnail& thumbnail, const Cells& ignored, Millis time);
  bool knocked() const { return knocked_; }

 private:
  using Edges = std::array<float, std::tuple_size_v<vision::Thumbnail>>;

  std::optional<Edges> reference_;
  std::optional<Millis> first_seen_;
  Millis last_in_place_ = 0;
  Millis last_alike_ = 0;
  bool knocked_ = false;
};

}  // namespace feltwork::surface
