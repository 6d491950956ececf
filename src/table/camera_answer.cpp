#include "table/camera_answer.h"

#include "surface/places.h"

namespace feltwork::table {
namespace {

json::array to_json(const vision::Quad& quad) {
  json::array points;
  for (const vision::Point point : quad) {
    points.emplace_back(json::array{std::round(point.x * 100) / 100, std::round(point.y * 100) / 100});
  }
  return points;
}

}  // namespace

json::object describe(const world::Tree& game, const surface::Camera& camera, const surface::Frame& frame,
                      const surface::Meanings& meanings) {
  json::object answer{{"hints", json::array(camera.hints().begin(), camera.hints().end())}};
  if (const auto& calibration = camera.calibration()) {
    constexpr std::array methods{"mat", "screen", "corners"};
    const vision::Quad whole = surface::corners_of(surface::table_size(game));
    answer["calibration"] = {{"by", methods[static_cast<std::size_t>(calibration->by)]},
                             {"corners", to_json(vision::mapped(calibration->to_picture, whole))}};
    answer["watched"] = to_json(vision::mapped(calibration->to_picture, surface::playing_area(game)));
  }
  json::array& seen = answer["seen"].emplace_array();
  for (const vision::Marker& marker : frame.markers) {
    json::object& entry = seen.emplace_back(json::object{{"marker", marker.id}}).as_object();
    if (const auto meant = meanings.find(marker.id); meant != meanings.end() && meant->second.face.empty()) {
      entry["piece"] = meant->second.piece;
    } else if (meant != meanings.end()) {
      entry["card"] = meant->second.face;
    }
  }
  return answer;
}

}  // namespace feltwork::table
