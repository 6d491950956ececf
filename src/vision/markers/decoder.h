// The detector's last stage: reads the cells within a quad and names the marker.
#pragma once

#include <optional>

#include "vision/markers/codebook.h"
#include "vision/markers/edges.h"

namespace feltwork::vision {

// Holds the better match, or both when the cells fit a plain and a mirrored code equally well.
struct Reading {
  std::optional<CodeMatch> plain;
  std::optional<CodeMatch> mirrored;
};

class Decoder {
 public:
  explicit Decoder(const Family& family) : family_(&family), plain_(family, false), mirrored_(family, true) {}

  std::optional<Reading> read(GreyView image, const FittedQuad& quad) const;

  const Family& family() const { return *family_; }

  // Whether the family's codes are so sparse that a match is proof enough.
  bool codes_are_sparse() const { return plain_.max_wrong_cells() > 0; }

 private:
  std::optional<Reading> look_up(Code code) const;

  const Family* family_;
  Codebook plain_;
  Codebook mirrored_;
};

}  // namespace feltwork::vision
