#include "bench/markers/pictures.h"

#include <boost/json.hpp>
#include <fstream>

#include "cli/frames.h"
#include "tests/vision/scene.h"

namespace feltwork::bench {
namespace {

namespace json = boost::json;

vision::Marker marker_from(const json::value& label) {
  vision::Marker marker{label.at("id").to_number<int>()};
  for (int corner = 0; corner < 4; ++corner) {
    const json::value& point = label.at("corners").at(corner);
    marker.corners[corner] = {point.at(0).to_number<double>(), point.at(1).to_number<double>()};
  }
  return marker;
}

Picture picture_from(const std::filesystem::path& folder, const json::object& row) {
  Picture picture;
  cli::FrameReader(folder / row.at("file").as_string().c_str()).read(picture.image);
  const json::string* name = row.at("family").if_string();
  picture.family = name == nullptr ? &vision::tag36h11() : vision::find_family(name->c_str());
  if (picture.family == nullptr) {
    throw std::runtime_error("unknown family " + json::serialize(*name));
  }
  picture.complete = !row.contains("complete") || row.at("complete").as_bool();
  for (const json::value& label : row.at("markers").as_array()) {
    picture.markers.push_back(marker_from(label));
  }
  return picture;
}

}  // namespace

std::vector<Picture> load_pictures(const std::filesystem::path& folder) {
  std::ifstream file(folder / "truth.json");
  if (!file) {
    throw std::runtime_error("cannot read " + (folder / "truth.json").string());
  }
  const json::value truth = json::parse(std::string(std::istreambuf_iterator<char>(file), {}));
  std::vector<Picture> pictures;
  for (const json::value& row : truth.as_array()) {
    pictures.push_back(picture_from(folder, row.as_object()));
  }
  return pictures;
}

std::vector<Picture> render_pictures() {
  constexpr unsigned scenes_per_size = 4;
  std::vector<Picture> pictures;
  for (const auto& [width, height] : {std::pair{1280, 720}, std::pair{1920, 1080}}) {
    for (unsigned seed = 0; seed < scenes_per_size; ++seed) {
      scenes::Scene scene = scenes::strewn_table(vision::tag36h11(), width, height, seed + height);
      pictures.push_back({std::move(scene.image), &vision::tag36h11(), std::move(scene.markers)});
    }
  }
  return pictures;
}

void Tally::judge(const Picture& picture, std::vector<vision::Marker> seen) {
  for (const vision::Marker& label : picture.markers) {
    const vision::Quad& corners = label.corners;
    const double side_px = scenes::mean_distance(corners, {corners[1], corners[2], corners[3], corners[0]});
    const auto match = std::ranges::find_if(seen, [&](const vision::Marker& marker) {
      return marker.id == label.id &&
             scenes::mean_distance(marker.corners, corners) < std::max(3.0, side_px / 5);
    });
    ++labelled;
    if (match != seen.end()) {
      ++found;
      error_sum_px += scenes::mean_distance(match->corners, corners);
      seen.erase(match);
    }
  }
  wrong += picture.complete ? static_cast<int>(seen.size()) : 0;
}

}  // namespace feltwork::bench
