// AprilTag as a peer. It is built twice: with its default DECIMATION of 2, and at full resolution.
#include <apriltag/apriltag.h>
#include <apriltag/tag36h11.h>

#include <algorithm>
#include <string_view>

#include "bench/markers/peer.h"

namespace {

apriltag_detector_t* detector() {
  static apriltag_detector_t* const only = [] {
    apriltag_detector_t* made = apriltag_detector_create();
    apriltag_detector_add_family(made, tag36h11_create());
    made->quad_decimate = DECIMATION;
    return made;
  }();
  return only;
}

}  // namespace

const char* peer_name() {
  return DECIMATION == 1 ? "AprilTag, full" : "AprilTag, default";
}

int peer_select(const char* family) {
  return std::string_view(family) == "tag36h11" && detector() != nullptr;
}

int peer_detect(const unsigned char* pixels, int width, int height, PeerMarker* markers, int capacity) {
  image_u8_t image{width, height, width, const_cast<unsigned char*>(pixels)};
  zarray_t* found = apriltag_detector_detect(detector(), &image);
  const int count = std::min(capacity, zarray_size(found));
  for (int index = 0; index < count; ++index) {
    apriltag_detection_t* tag = nullptr;
    zarray_get(found, index, static_cast<void*>(&tag));
    markers[index].id = tag->id;
    // Its corners run anticlockwise from the bottom left, and its origin is the first pixel's corner.
    for (int number = 0; number < 8; ++number) {
      markers[index].corners[number] = tag->p[3 - number / 2][number % 2] - 0.5;
    }
  }
  apriltag_detections_destroy(found);
  return count;
}
