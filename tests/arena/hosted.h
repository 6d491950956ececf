// An arena at a running host, as a program sees it over HTTP.
#pragma once

#include <boost/json/value_to.hpp>

#include "tests/arena/props_scene.h"
#include "tests/support/client.h"

namespace feltwork::tests {

inline std::vector<json::object> nodes_in(Client& client, const SeatedTable& table, const char* kind) {
  const json::value view = client.get(table.path("view")).body();
  std::vector<json::object> found;
  for (const json::value& node : view.at("world").at("game").at("children").as_array()) {
    if (node.at("kind") == kind) {
      found.push_back(node.as_object());
    }
  }
  return found;
}

// From an answer of /motion.
inline arena::Spot spot_in(const json::value& motion, int body, int part = 0) {
  for (const json::value& pose : motion.at("poses").as_array()) {
    if (pose.at(0) == body && pose.at(1) == part) {
      const auto row = json::value_to<std::vector<float>>(pose);
      return arena::Pose{{row[2], row[3], row[4]}, {row[5], row[6], row[7], row[8]}}.spot();
    }
  }
  throw std::runtime_error{"there is no such pose"};
}

// The body of POST /sightings.
inline json::object as_report(const surface::Frame& frame) {
  json::array markers;
  for (const auto& marker : frame.markers) {
    json::array row{marker.id};
    for (const vision::Point corner : marker.corners) {
      row.insert(row.end(), {corner.x, corner.y});
    }
    markers.emplace_back(std::move(row));
  }
  return {{"width", std::lround(frame.size.x)},
          {"height", std::lround(frame.size.y)},
          {"markers", std::move(markers)}};
}

}  // namespace feltwork::tests
