// The taught pictures, ready to be compared: each at every detail, and either way up.
#pragma once

#include "vision/cards/taught/cover.h"

namespace feltwork::vision::taught {

// A look is twice a face, plus one if it is upside down.
constexpr int card_looks = 2 * card_faces;

constexpr int face_of_look(int look) {
  return look / 2;
}

class Gallery {
 public:
  using Scores = std::array<float, card_looks>;

  void set(int face, std::optional<CardPicture> picture);

  const std::optional<CardPicture>& picture(int face) const { return pictures_[face]; }
  const Ink& ink(int look, Detail detail) const { return inks_[look][static_cast<int>(detail)]; }
  const std::vector<int>& looks() const { return looks_; }  // those that were taught

  // The cards' width over their height. The gallery must not be empty.
  double aspect() const;

  // How each look correlates with coarse ink, where that shows. One that is blank there, or not taught, gets
  // 0.
  Scores glance(const Ink& ink, const Showing& showing) const;

 private:
  static constexpr int cells = cells_at(Detail::coarse);

  std::array<std::optional<CardPicture>, card_faces> pictures_;
  std::array<std::array<Ink, details>, card_looks> inks_;
  std::vector<int> looks_;

  // The coarse inks again, a row for each look.
  std::vector<float> colours_ = std::vector<float>(std::size_t{card_looks} * Ink::planes * cells);
  std::vector<float> darkness_ = std::vector<float>(std::size_t{card_looks} * cells);
  std::vector<float> energy_ = std::vector<float>(std::size_t{card_looks} * cells);
};

}  // namespace feltwork::vision::taught
