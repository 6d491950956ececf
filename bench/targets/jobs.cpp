#include "bench/targets/jobs.h"

#include <boost/json.hpp>
#include <fstream>
#include <set>

#include "cli/frames.h"

namespace feltwork::bench {
namespace {

namespace fs = std::filesystem;
namespace json = boost::json;

vision::GreyImage read_picture(const fs::path& path) {
  vision::GreyImage image;
  cli::FrameReader(path).read(image);
  return image;
}

}  // namespace

std::vector<Job> load_jobs(const fs::path& folder) {
  std::ifstream file(folder / "truth.json");
  if (!file) {
    throw std::runtime_error("cannot read " + (folder / "truth.json").string());
  }
  const json::value truth = json::parse(std::string(std::istreambuf_iterator<char>(file), {}));
  std::vector<Job> jobs;
  json::value last_target;
  for (const json::value& row : truth.as_array()) {
    if (std::exchange(last_target, row.at("target")) != row.at("target")) {
      jobs.push_back({read_picture(folder / last_target.as_string().c_str())});
    }
    scenes::Photo& photo = jobs.back().frames.emplace_back();
    photo.image = read_picture(folder / row.at("image").as_string().c_str());
    if (!row.at("homography").is_null()) {
      photo.truth = {json::value_to<std::array<double, 9>>(row.at("homography"))};
    }
  }
  return jobs;
}

std::vector<vision::GreyImage> load_pictures(const fs::path& folder) {
  constexpr unsigned paintings = 8;
  std::vector<vision::GreyImage> pictures;
  if (folder.empty()) {
    for (unsigned seed = 0; seed < paintings; ++seed) {
      pictures.push_back(scenes::painting(800, 560, seed));
    }
    return pictures;
  }
  std::ranges::transform(std::set<fs::path>(fs::directory_iterator(folder), {}), std::back_inserter(pictures),
                         read_picture);
  if (pictures.size() < 2) {
    throw std::runtime_error(folder.string() + " needs two pictures or more: the others are the clutter");
  }
  return pictures;
}

std::vector<Job> render_jobs(std::span<const vision::GreyImage> pictures, int photos_each, bool absent) {
  std::vector<Job> jobs;
  unsigned seed = absent ? 2'000'000 : 1'000'000;
  for (const vision::GreyImage& picture : pictures) {
    std::vector others(pictures.begin(), pictures.end());
    others.erase(others.begin() + std::ssize(jobs));
    Job& job = jobs.emplace_back(Job{picture});
    for (int photo = 0; photo < photos_each; ++photo) {
      scenes::Sitting sitting = scenes::any_sitting(++seed);
      sitting.absent = absent;
      job.frames.push_back(scenes::photo_of(picture, others, sitting, scenes::phone_camera(640, 480), seed));
    }
  }
  return jobs;
}

}  // namespace feltwork::bench
