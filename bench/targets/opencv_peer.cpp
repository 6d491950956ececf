// OpenCV as a peer: ORB with a ratio test and RANSAC to find, and pyramidal Lucas-Kanade to follow.
#include <opencv2/calib3d.hpp>
#include <opencv2/features2d.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/video/tracking.hpp>

#include "bench/targets/peer.h"

namespace {

constexpr int orb_features = 1000;
constexpr float best_to_second = 0.8;
constexpr double inlier_px = 3;
constexpr int min_inliers = 10;

constexpr int followed_points = 200;
constexpr double min_corner_quality = 1e-4;
constexpr double min_corner_gap_px = 5;
constexpr int window_px = 21;  // these two are OpenCV's defaults
constexpr int top_level = 3;

struct Features {
  std::vector<cv::KeyPoint> keypoints;
  cv::Mat descriptors;
};

Features picture;
std::vector<cv::Point2f> points;
std::vector<cv::Mat> last_pyramid;
std::vector<cv::Mat> next_pyramid;

cv::Mat image_of(const unsigned char* pixels, int width, int height) {
  return {height, width, CV_8U, const_cast<unsigned char*>(pixels)};
}

Features features_of(const cv::Mat& image) {
  static const cv::Ptr<cv::ORB> orb = cv::ORB::create(orb_features);
  Features features;
  orb->detectAndCompute(image, cv::noArray(), features.keypoints, features.descriptors);
  return features;
}

}  // namespace

const char* peer_finder_name() {
  return "OpenCV " CV_VERSION " ORB";
}

const char* peer_follower_name() {
  return "OpenCV " CV_VERSION " LK";
}

void peer_prepare(const unsigned char* pixels, int width, int height) {
  cv::setNumThreads(0);
  picture = features_of(image_of(pixels, width, height));
}

int peer_find(const unsigned char* pixels, int width, int height, double* homography) {
  const Features frame = features_of(image_of(pixels, width, height));
  if (frame.keypoints.size() < 2 || picture.keypoints.empty()) {
    return 0;
  }
  std::vector<std::vector<cv::DMatch>> matches;
  cv::BFMatcher(cv::NORM_HAMMING).knnMatch(picture.descriptors, frame.descriptors, matches, 2);
  std::vector<cv::Point2f> from;
  std::vector<cv::Point2f> to;
  for (const std::vector<cv::DMatch>& two : matches) {
    if (two[0].distance < best_to_second * two[1].distance) {
      from.push_back(picture.keypoints[two[0].queryIdx].pt);
      to.push_back(frame.keypoints[two[0].trainIdx].pt);
    }
  }
  if (from.size() < min_inliers) {
    return 0;
  }
  cv::Mat inliers;
  const cv::Mat found = cv::findHomography(from, to, cv::RANSAC, inlier_px, inliers);
  if (found.empty() || cv::countNonZero(inliers) < min_inliers) {
    return 0;
  }
  std::copy(found.begin<double>(), found.end<double>(), homography);
  return 1;
}

// Only the new frame's pyramid is timed, and without the slopes that the frame after would need.
void peer_start_from(const unsigned char* pixels, int width, int height) {
  const cv::Mat image = image_of(pixels, width, height);
  cv::goodFeaturesToTrack(image, points, followed_points, min_corner_quality, min_corner_gap_px);
  cv::buildOpticalFlowPyramid(image, last_pyramid, {window_px, window_px}, top_level);
}

void peer_follow(const unsigned char* pixels, int width, int height) {
  cv::buildOpticalFlowPyramid(image_of(pixels, width, height), next_pyramid, {window_px, window_px},
                              top_level, false);
  std::vector<cv::Point2f> moved;
  std::vector<unsigned char> found;
  cv::calcOpticalFlowPyrLK(last_pyramid, next_pyramid, points, moved, found, cv::noArray(),
                           {window_px, window_px}, top_level);
}
