#include "vision/cards/seen_card.h"

namespace feltwork::vision {

std::string face_name(int face) {
  constexpr std::array<const char*, card_ranks> ranks{"2", "3",  "4", "5", "6", "7", "8",
                                                      "9", "10", "J", "Q", "K", "A"};
  constexpr std::string_view suits = "SHCD";
  return std::string(ranks[face % card_ranks]) + suits[face / card_ranks];
}

std::optional<int> face_named(std::string_view name) {
  for (int face = 0; face < card_faces; ++face) {
    if (face_name(face) == name) {
      return face;
    }
  }
  return std::nullopt;
}

}  // namespace feltwork::vision
