// OpenCV's aruco module as a peer, with its default settings.
#include <map>
#include <opencv2/aruco.hpp>

#include "bench/markers/peer.h"

namespace {

cv::Ptr<cv::aruco::Dictionary> dictionary;
int first_corner = 0;

}  // namespace

const char* peer_name() {
  return "OpenCV " CV_VERSION " aruco";
}

int peer_select(const char* family) {
  std::map<std::string, int> numbers{{"tag36h11", cv::aruco::DICT_APRILTAG_36h11}};
  int next = cv::aruco::DICT_4X4_50;
  for (const std::string size : {"aruco_4x4_", "aruco_5x5_", "aruco_6x6_"}) {
    for (const int count : {50, 100, 250, 1000}) {
      numbers[size + std::to_string(count)] = next++;
    }
  }
  const auto found = numbers.find(family);
  if (found == numbers.end()) {
    return 0;
  }
  cv::setNumThreads(0);
  dictionary = cv::aruco::getPredefinedDictionary(found->second);
  first_corner = found->second == cv::aruco::DICT_APRILTAG_36h11 ? 2 : 0;  // it has that family upside down
  return 1;
}

int peer_detect(const unsigned char* pixels, int width, int height, PeerMarker* markers, int capacity) {
  std::vector<std::vector<cv::Point2f>> corners;
  std::vector<int> ids;
  cv::aruco::detectMarkers(cv::Mat(height, width, CV_8U, const_cast<unsigned char*>(pixels)), dictionary,
                           corners, ids);
  const int count = std::min(capacity, static_cast<int>(ids.size()));
  for (int index = 0; index < count; ++index) {
    markers[index].id = ids[index];
    for (int corner = 0; corner < 4; ++corner) {
      const cv::Point2f point = corners[index][(first_corner + corner) % 4];
      markers[index].corners[2 * corner] = point.x;
      markers[index].corners[2 * corner + 1] = point.y;
    }
  }
  return count;
}
