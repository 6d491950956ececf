// What `feltwork see sketch` says of a drawing: to people, as JSON and as SVG.
#include <iomanip>
#include <memory>
#include <sstream>
#include <utility>

#include "cli/recognisers.h"
#include "cli/thread_clock.h"
#include "vision/sketch/sketch_reader.h"

namespace feltwork::cli {
namespace {

using vision::Drawing;
using vision::DrawnShape;

constexpr std::array verdict_names{"drawing", "blank", "no_page", "crowded"};

const char* kind_of(const DrawnShape& shape) {
  return shape.is_fixed ? "fixed" : "movable";
}

std::string colour_of(const DrawnShape& shape) {
  std::ostringstream text;
  text << '#' << std::hex << std::setfill('0') << std::setw(6)
       << (shape.colour[0] << 16 | shape.colour[1] << 8 | shape.colour[2]);
  return text.str();
}

std::string json_of(const Drawing& drawing) {
  std::ostringstream json;
  json << R"("verdict":")" << verdict_names.at(static_cast<std::size_t>(drawing.verdict)) << R"(","page":)"
       << points_for_programs(drawing.page) << R"(,"shapes":[)";
  const char* comma = "";
  for (const DrawnShape& shape : drawing.shapes) {
    json << std::exchange(comma, ",") << R"({"kind":")" << kind_of(shape) << R"(","colour":")"
         << colour_of(shape) << R"(","outline":)" << points_for_programs(shape.polygon.outline)
         << R"(,"holes":[)";
    const char* hole_comma = "";
    for (const vision::Ring& hole : shape.polygon.holes) {
      json << std::exchange(hole_comma, ",") << points_for_programs(hole);
    }
    json << "]}";
  }
  return json.str() + ']';
}

std::string summary_of(const Drawing& drawing) {
  if (drawing.shapes.empty()) {
    return drawing.verdict == Drawing::Verdict::no_page ? "no page" : "a blank page";
  }
  const auto fixed = std::ranges::count_if(drawing.shapes, &DrawnShape::is_fixed);
  return std::to_string(fixed) + " fixed and " + std::to_string(std::ssize(drawing.shapes) - fixed) +
         " movable shapes" +
         (drawing.verdict == Drawing::Verdict::crowded ? ", the largest of too many," : "");
}

std::string details_of(const Drawing& drawing) {
  std::ostringstream text;
  for (const DrawnShape& shape : drawing.shapes) {
    const vision::Box box = box_of(shape.polygon.outline);
    const std::size_t holes = shape.polygon.holes.size();
    text << std::fixed << std::setprecision(0) << "  " << kind_of(shape) << ", " << colour_of(shape) << ", "
         << box.size().x << 'x' << box.size().y << " at (" << box.middle().x << ", " << box.middle().y << ')';
    if (holes > 0) {
      text << ", with " << holes << (holes == 1 ? " hole" : " holes");
    }
    text << '\n';
  }
  return text.str();
}

std::string svg_of(const vision::StraightDrawing& straight) {
  std::ostringstream svg;
  svg << std::fixed << std::setprecision(1)
      << R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="-0.5 -0.5 )" << straight.picture.width << ' '
      << straight.picture.height << R"(" fill-rule="evenodd">)" << '\n';
  svg << R"(  <rect class="page" x="-0.5" y="-0.5" width="100%" height="100%" fill="white"/>)" << '\n';
  const auto write_ring = [&](const vision::Ring& ring) {
    char command = 'M';
    for (const vision::Point point : ring) {
      svg << std::exchange(command, ' ') << point.x << ',' << point.y;
    }
    svg << 'Z';
  };
  for (const DrawnShape& shape : straight.drawing.shapes) {
    svg << R"(  <path class=")" << kind_of(shape) << R"(" fill=")" << colour_of(shape) << R"(" d=")";
    write_ring(shape.polygon.outline);
    std::ranges::for_each(shape.polygon.holes, write_ring);
    svg << "\"/>\n";
  }
  return svg.str() + "</svg>\n";
}

}  // namespace

Recogniser<vision::ColourImage> sketch_recogniser(bool makes_svg) {
  const auto reader = std::make_shared<vision::SketchReader>();
  return {[=](const vision::ColourImage& picture, int /*frame*/) {
    const double start_ms = thread_time_ms();
    const Drawing& drawing = reader->read(picture.view());
    Finding finding{thread_time_ms() - start_ms, json_of(drawing), summary_of(drawing), details_of(drawing)};
    finding.drawing = drawing;
    finding.svg = makes_svg ? svg_of(reader->straighten()) : "";
    return finding;
  }};
}

}  // namespace feltwork::cli
