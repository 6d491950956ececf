// render_deal_video [--ordinary] OUT.y4m [TRICKS [SEED]]
// render_deal_video [--ordinary] OUT.y4m scan FACE...
//
// The first films the start of a deal of Sueca with real cards, at 640 by 480: the bare mat, the trump card,
// and the plays. OUT.json gets {seconds, trump, plays: [{seat, card}], corners}, the last being the table's
// in the picture. The second shows those cards one after another. With --ordinary the cards are Adrian
// Kennard's, with no markers, and the film is in colour, at 960 by 540 and 15 frames a second. --no-mat
// then leaves the table bare.
#include <boost/json/serialize.hpp>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "surface/calibration.h"
#include "tests/real/colour_film.h"
#include "tests/real/film.h"
#include "world/json.h"

namespace {

using namespace feltwork;

tests::RealDeal one_by_one(const std::vector<std::string>& faces, double each_s) {
  tests::RealDeal deal;
  for (const std::string& face : faces) {
    deal.cards.push_back({face, {{deal.seconds, deal.seconds + 0.2, {{0, 200}}, {}}}, deal.seconds + each_s});
    deal.seconds += each_s;
  }
  return deal;
}

json::object truth_of(const tests::RealDeal& deal, const vision::Homography& to_picture) {
  json::array plays;
  for (const tests::Throw& play : deal.plays) {
    plays.emplace_back(json::object{{"seat", play.seat}, {"card", play.face}, {"at_rest_s", play.at_rest_s}});
  }
  json::array corners;
  for (const vision::Point corner : vision::mapped(to_picture, surface::corners_of({600, 600}))) {
    corners.emplace_back(json::array{corner.x, corner.y});
  }
  return {{"seconds", deal.seconds}, {"trump", deal.trump}, {"plays", plays}, {"corners", corners}};
}

void write(const std::string& path, const tests::RealDeal& deal, auto film) {
  std::ofstream video{path, std::ios::binary};
  film.write_y4m(video);
  std::ofstream truth{std::filesystem::path{path}.replace_extension(".json")};
  if (!video.flush() || !(truth << json::serialize(truth_of(deal, film.to_picture())) << std::flush)) {
    throw std::runtime_error{"cannot write " + path};
  }
}

}  // namespace

int main(int count, char** words) try {
  std::vector<std::string> arguments{words + 1, words + count};
  const bool is_ordinary = std::erase(arguments, "--ordinary") > 0;
  const bool has_mat = std::erase(arguments, "--no-mat") == 0;
  if (arguments.empty() || !arguments[0].ends_with(".y4m")) {
    throw std::runtime_error{
        "usage: render_deal_video [--ordinary [--no-mat]] OUT.y4m [TRICKS [SEED]], or OUT.y4m scan FACE..."};
  }
  const bool scans = arguments.size() > 1 && arguments[1] == "scan";
  const auto number = [&](std::size_t place, int otherwise) {
    return !scans && place < arguments.size() ? std::stoi(arguments[place]) : otherwise;
  };
  const tests::RealDeal deal =
      scans ? one_by_one({arguments.begin() + 2, arguments.end()}, is_ordinary ? 1.2 : 0.6)
            : tests::real_deal(number(2, 1), number(1, 10));
  const auto seed = static_cast<unsigned>(number(2, 1));
  if (is_ordinary) {
    tests::DeckArt deck{"kennard"};
    write(arguments[0], deal,
          tests::ColourFilm{deal, deck, seed, {.width = 960, .height = 540, .has_mat = has_mat}});
  } else {
    write(arguments[0], deal, tests::Film{deal, seed, 640, 480});
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
