// Finds the square markers of one family in a frame.
#pragma once

#include <vector>

#include "vision/markers/blobs.h"
#include "vision/markers/decoder.h"

namespace feltwork::vision {

struct Marker {
  int id = 0;
  Quad corners;           // of the black square: its own top left, top right, bottom right and bottom left
  bool mirrored = false;  // the corners then run anticlockwise
};

// Keeps its working memory between frames, and nothing else. Use one for each thread.
class MarkerDetector {
 public:
  explicit MarkerDetector(const Family& family) : decoder_(family) {}

  // Sorted by id. A frame beyond `within_size_limit` has no markers.
  std::vector<Marker> detect(GreyView frame);

 private:
  struct Sighting {
    Quad corners;  // clockwise, from any corner
    Reading reading;
  };

  void search(GreyView frame, const BitImage& bits, int scale);
  std::optional<Sighting> examine(GreyView frame, const Quad& rough) const;
  std::vector<Marker> name_sightings() const;

  Decoder decoder_;
  std::array<Thresholded, 3> levels_;  // the frame, a quarter of its width, and a sixteenth
  BlobMemory blob_memory_;
  std::vector<Sighting> sightings_;
};

}  // namespace feltwork::vision
