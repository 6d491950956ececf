// OpenCV's frontal Haar cascade as a peer. It is spared faces under a twelfth of the frame's height. A frame
// in which it finds none is equalised, which it needs in dim light, and tried again.
#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <opencv2/objdetect.hpp>

#include "bench/head/peer.h"

const char* peer_name() {
  return "OpenCV " CV_VERSION "'s Haar cascade";
}

bool peer_find(const unsigned char* pixels, int width, int height, double* face) {
  static cv::CascadeClassifier cascade(FELTWORK_HAAR_CASCADE);
  cv::setNumThreads(0);
  cv::Mat grey;
  cv::cvtColor(cv::Mat(height, width, CV_8UC4, const_cast<unsigned char*>(pixels)), grey,
               cv::COLOR_RGBA2GRAY);
  std::vector<cv::Rect> faces;
  const auto look = [&] { cascade.detectMultiScale(grey, faces, 1.2, 3, 0, {height / 12, height / 12}); };
  look();
  if (faces.empty()) {
    cv::equalizeHist(grey, grey);
    look();
  }
  if (faces.empty()) {
    return false;
  }
  const cv::Rect largest = *std::ranges::max_element(faces, {}, &cv::Rect::width);
  face[0] = largest.x + (largest.width - 1) / 2.0;
  face[1] = largest.y + (largest.height - 1) / 2.0;
  face[2] = largest.width;
  return true;
}
