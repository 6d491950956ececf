// A PDF's pages as a scanner would give them, and the markers on them.
#pragma once

#include <sstream>

#include "tests/support/programs.h"
#include "vision/markers/detector.h"

namespace feltwork::tests {

struct ScannedPage {
  static constexpr double pixels_per_mm = 4;

  // Millimetres are counted from the page's middle.
  vision::Point in_mm(vision::Point pixel) const {
    return 1 / pixels_per_mm * (pixel - vision::Point{(image.width - 1) / 2.0, (image.height - 1) / 2.0});
  }

  int grey_at(vision::Point mm) const {
    const vision::Point pixel = pixels_per_mm * (mm - in_mm({}));
    return image.pixels.at(std::lround(pixel.y) * image.width + std::lround(pixel.x));
  }

  vision::GreyImage image;
  std::vector<vision::Marker> markers;  // with their corners in millimetres
};

inline std::vector<ScannedPage> scan(const ScratchFolder& folder, const std::string& pdf) {
  constexpr double mm_per_inch = 25.4;
  std::istringstream pgms{folder.output_of(
      {"pdftoppm", "-gray", "-r", std::to_string(ScannedPage::pixels_per_mm * mm_per_inch), pdf})};
  vision::MarkerDetector detector{vision::tag36h11()};
  std::vector<ScannedPage> pages;
  std::string word;
  for (int width = 0, height = 0; pgms >> word >> width >> height >> word;) {
    ScannedPage& page = pages.emplace_back();
    page.image.resize(width, height);
    pgms.ignore().read(reinterpret_cast<char*>(page.image.pixels.data()), std::ssize(page.image.pixels));
    page.markers = detector.detect(page.image.view());
    for (vision::Marker& marker : page.markers) {
      for (vision::Point& corner : marker.corners) {
        corner = page.in_mm(corner);
      }
    }
  }
  return pages;
}

}  // namespace feltwork::tests
