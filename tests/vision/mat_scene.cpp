#include "tests/vision/mat_scene.h"

#include <numbers>
#include <sstream>

#include "tests/support/programs.h"
#include "vision/markers/mat.h"

namespace feltwork::scenes {

using namespace vision;
using std::numbers::pi;

Pose pose_at(const Viewpoint& viewpoint) {
  const double tilt = viewpoint.tilt_degrees * pi / 180;
  const double around = viewpoint.around_degrees * pi / 180;
  const Point right{std::cos(around), std::sin(around)};
  const Point ahead{-right.y, right.x};
  const Point down = -std::cos(tilt) * ahead;
  const Point sight = std::sin(tilt) * ahead;
  Pose pose{{right.x, right.y, 0, down.x, down.y, -std::sin(tilt), sight.x, sight.y, -std::cos(tilt)}};
  const Point3 target = pose({viewpoint.target_mm.x, viewpoint.target_mm.y, 0});
  pose.translation = {-target[0], -target[1], viewpoint.distance_mm - target[2]};
  return pose;
}

Viewpoint swaying(Viewpoint rest, double sway, double time_s) {
  const double phase = pi * time_s;
  rest.distance_mm += 4 * sway * std::sin(phase + 1);
  rest.tilt_degrees += sway * std::sin(phase + 2);
  rest.around_degrees += 1.5 * sway * std::sin(phase);
  rest.target_mm = rest.target_mm + sway * Point{5 * std::cos(phase), 3 * std::sin(2 * phase)};
  return rest;
}

Camera phone_camera(int width, int height) {
  return {width, height, 0.72 * std::max(width, height)};
}

Sheet printed_mat(print::Paper paper) {
  // The mat fills the page but for 10 mm all round.
  const auto [page_width_mm, page_height_mm] = paper == print::Paper::a4       ? Point{297, 210}
                                               : paper == print::Paper::letter ? Point{279.4, 215.9}
                                                                               : Point{420, 297};
  const double scale = std::min((page_width_mm - 20) / mat_width_mm, (page_height_mm - 20) / mat_height_mm);
  constexpr double pixels_per_mm = 5;
  const tests::ScratchFolder folder;
  folder.write("mat.pdf", print::mat_pdf(paper));
  std::istringstream ppm(
      folder.output_of({"pdftoppm", "-r", std::to_string(pixels_per_mm * 25.4), "mat.pdf"}));
  std::string word;
  int width = 0;
  int height = 0;
  ppm >> word >> width >> height >> word;
  const std::string rgb = ppm.str().substr(static_cast<std::size_t>(ppm.tellg()) + 1);
  Sheet sheet;
  sheet.planes.fill(plain_image(width, height, 0));
  for (std::size_t pixel = 0; pixel < sheet.planes[0].pixels.size(); ++pixel) {
    const auto channel = [&](int index) { return static_cast<unsigned char>(rgb[3 * pixel + index]); };
    const double luma = 0.299 * channel(0) + 0.587 * channel(1) + 0.114 * channel(2);
    sheet.planes[0].pixels[pixel] = static_cast<std::uint8_t>(24 + 0.76 * luma);  // real ink and paper
    sheet.planes[1].pixels[pixel] = static_cast<std::uint8_t>(128 + 0.45 * (channel(2) - luma));
    sheet.planes[2].pixels[pixel] = static_cast<std::uint8_t>(128 + 0.57 * (channel(0) - luma));
  }
  const double step = 1 / (pixels_per_mm * scale);
  sheet.to_mat = {
      {step, 0, (step - page_width_mm / scale) / 2, 0, -step, (page_height_mm / scale - step) / 2, 0, 0, 1}};
  return sheet;
}

GreyImage film(const Sheet& sheet, const Camera& camera, const Pose& pose) {
  GreyImage frame = wood(camera.width, camera.height);
  paint(frame, sheet.planes[0], plane_to_image(camera, pose) * sheet.to_mat);
  blur(frame, 0.7);
  return frame;
}

Quad mat_outline() {
  constexpr double x = mat_width_mm / 2;
  constexpr double y = mat_height_mm / 2;
  return {{{-x, y}, {x, y}, {x, -y}, {-x, -y}}};
}

std::vector<Point> drawn_points(const Camera& camera, const Pose& pose, const Quad& outline) {
  std::vector<Point> points;
  for (const double height_mm : {0.0, 60.0}) {
    points.push_back(camera.project(pose({0, 0, height_mm})));
    for (const Point corner : outline) {
      points.push_back(camera.project(pose({corner.x, corner.y, height_mm})));
    }
  }
  return points;
}

double rms_distance(const std::vector<Point>& a, const std::vector<Point>& b) {
  double sum = 0;
  for (std::size_t index = 0; index < a.size(); ++index) {
    sum += dot(a[index] - b[index], a[index] - b[index]);
  }
  return std::sqrt(sum / a.size());
}

}  // namespace feltwork::scenes
