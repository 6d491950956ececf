// The same job from OpenCV's parts, with an eye to speed: the page and the light are found at a quarter of
// the size, everything stays in bytes, and the buffers are kept. With BARE it is only the usual recipe: one
// closing, one threshold and the contours.
#include <opencv2/imgproc.hpp>

#include "bench/sketch/peer.h"

namespace {

using Contour = std::vector<cv::Point>;

constexpr bool is_bare = BARE;
constexpr int cell_px = 4;
constexpr int widest_stroke_cells = 5;
constexpr int widest_fill_cells = is_bare ? 21 : 45;
constexpr double ink_level = 180;
constexpr double fill_level = 85;    // a shadow is lighter
constexpr double fill_tint = 85;     // and less coloured
constexpr double kept_share = 0.92;  // of the page, whose rim may hold some table
constexpr double least_tint = 20;
constexpr double least_area_px = 30;
constexpr double tolerance_px = 0.8;

struct Buffers {
  cv::Mat small, closed, wide, grey, sheet, fills, paper, even, darkest, lightest, tint, page, ink, peak,
      coloured, black;
  std::array<cv::Mat, 4> planes;
};

cv::Mat square(int side) {
  return cv::getStructuringElement(cv::MORPH_RECT, {side, side});
}

// The hull of the largest region within strong edges.
void find_page(Buffers& work, cv::Size size) {
  cv::morphologyEx(work.small, work.closed, cv::MORPH_CLOSE, square(widest_stroke_cells));
  cv::extractChannel(work.closed, work.grey, 2);
  cv::Canny(work.grey, work.sheet, 60, 120);
  cv::erode(~work.sheet, work.sheet, square(3));
  std::vector<Contour> regions;
  cv::findContours(work.sheet, regions, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
  Contour hull;
  double most = -1;
  for (const Contour& region : regions) {
    const cv::Rect box = cv::boundingRect(region);
    const double area = cv::contourArea(region) * (box.size() == work.sheet.size() ? 0.2 : 1);
    if (area > most) {
      most = area;
      cv::convexHull(region, hull);
    }
  }
  const cv::Moments moments = cv::moments(hull);
  const cv::Point2d middle(moments.m10 / moments.m00, moments.m01 / moments.m00);
  for (cv::Point& point : hull) {
    point = (middle + (cv::Point2d(point) - middle) * kept_share + cv::Point2d(0.5, 0.5)) * cell_px;
  }
  work.page.create(size, CV_8U);
  work.page = 0;
  cv::fillConvexPoly(work.page, hull, 255);
}

// Sets the darkest and the lightest of the three colours, and their difference.
void measure(Buffers& work, const cv::Mat& picture, const cv::Mat& paper) {
  cv::divide(picture, paper, work.even, 255);
  cv::split(work.even, work.planes.data());
  cv::min(work.planes[0], work.planes[1], work.darkest);
  cv::min(work.darkest, work.planes[2], work.darkest);
  cv::max(work.planes[0], work.planes[1], work.lightest);
  cv::max(work.lightest, work.planes[2], work.lightest);
  cv::subtract(work.lightest, work.darkest, work.tint);
}

// The narrow closing follows shadows, and the wide one stands in for it within coloured-in shapes.
void find_paper(Buffers& work, cv::Size size) {
  static Buffers cells;
  cv::morphologyEx(work.closed, work.wide, cv::MORPH_CLOSE, square(widest_fill_cells));
  if (!is_bare) {
    measure(cells, work.closed, work.wide);
    cv::dilate((cells.darkest < fill_level) | (cells.tint > fill_tint), work.fills, square(3));
    work.closed.copyTo(work.wide, ~work.fills);
  }
  cv::resize(work.wide, work.paper, size, 0, 0, cv::INTER_LINEAR);
}

// Strokes are cut at half their strength. Colour is judged against a pixel's own light and that nearby, and
// fringes of either kind go to the other.
void sort_ink_with_care(Buffers& work) {
  cv::erode(work.darkest, work.peak, square(5));
  cv::addWeighted(work.peak, 0.55, work.peak, 0, 0.45 * 255, work.peak);
  work.ink &= work.darkest < work.peak;
  cv::blur(work.tint & work.ink, work.tint, {3, 3});
  cv::blur(work.lightest & work.ink, work.lightest, {3, 3});
  cv::addWeighted(work.tint, 1, work.lightest, -0.13, 0, work.tint);
  cv::medianBlur(work.tint > 8, work.coloured, 5);
  cv::morphologyEx(work.ink & ~work.coloured, work.black, cv::MORPH_CLOSE, square(7));
  cv::morphologyEx(work.ink & work.coloured, work.coloured, cv::MORPH_CLOSE, square(3));
}

int trace(const cv::Mat& mask) {
  std::vector<Contour> contours;
  std::vector<cv::Vec4i> tree;
  cv::findContours(mask, contours, tree, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
  int shapes = 0;
  Contour simple;
  for (std::size_t index = 0; index < contours.size(); ++index) {
    if (cv::contourArea(contours[index]) >= least_area_px) {
      cv::approxPolyDP(contours[index], simple, tolerance_px, true);
      shapes += tree[index][3] < 0 ? 1 : 0;
    }
  }
  return shapes;
}

}  // namespace

const char* peer_name() {
  return is_bare ? "OpenCV " CV_VERSION ", bare" : "OpenCV " CV_VERSION;
}

void peer_read(const std::uint8_t* pixels, int width, int height, int* fixed, int* movable) {
  static Buffers work;
  cv::setNumThreads(0);
  const cv::Mat frame(height, width, CV_8UC4, const_cast<std::uint8_t*>(pixels));
  cv::resize(frame, work.small, frame.size() / cell_px, 0, 0, cv::INTER_LINEAR);
  find_page(work, frame.size());
  find_paper(work, frame.size());
  measure(work, frame, work.paper);
  cv::threshold(work.darkest, work.ink, ink_level, 255, cv::THRESH_BINARY_INV);
  work.ink &= work.page;
  if (is_bare) {
    cv::threshold(work.tint, work.coloured, least_tint, 255, cv::THRESH_BINARY);
    cv::morphologyEx(work.coloured, work.coloured, cv::MORPH_OPEN, square(3));
    work.coloured &= work.ink;
    cv::bitwise_xor(work.ink, work.coloured, work.black);
  } else {
    sort_ink_with_care(work);
  }
  *fixed = trace(work.black);
  *movable = trace(work.coloured);
}
