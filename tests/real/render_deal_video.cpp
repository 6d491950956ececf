// render_deal_video OUT.y4m [TRICKS [SEED]]
// render_deal_video OUT.y4m scan FACE...
//
// The first films the start of a deal of Sueca with real cards, at 640 by 480: the bare mat, the trump card,
// and the plays. OUT.json gets {seconds, trump, plays: [{seat, card}], corners}, the last being the table's
// in the picture. The second shows those cards one after another.
#include <boost/json/serialize.hpp>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "surface/calibration.h"
#include "tests/real/film.h"
#include "world/json.h"

namespace {

using namespace feltwork;

tests::RealDeal one_by_one(const std::vector<std::string>& faces) {
  constexpr double each_s = 0.6;
  tests::RealDeal deal;
  for (const std::string& face : faces) {
    deal.cards.push_back({face, {{deal.seconds, deal.seconds + 0.2, {{0, 200}}, {}}}, deal.seconds + each_s});
    deal.seconds += each_s;
  }
  return deal;
}

json::object truth_of(const tests::RealDeal& deal, const tests::Film& film) {
  json::array plays;
  for (const tests::Throw& play : deal.plays) {
    plays.emplace_back(json::object{{"seat", play.seat}, {"card", play.face}, {"at_rest_s", play.at_rest_s}});
  }
  json::array corners;
  for (const vision::Point corner : vision::mapped(film.to_picture(), surface::corners_of({600, 600}))) {
    corners.emplace_back(json::array{corner.x, corner.y});
  }
  return {{"seconds", deal.seconds}, {"trump", deal.trump}, {"plays", plays}, {"corners", corners}};
}

}  // namespace

int main(int count, char** words) try {
  const std::vector<std::string> arguments{words + 1, words + count};
  if (arguments.empty() || !arguments[0].ends_with(".y4m")) {
    throw std::runtime_error{"usage: render_deal_video OUT.y4m [TRICKS [SEED]], or OUT.y4m scan FACE..."};
  }
  const bool scans = arguments.size() > 1 && arguments[1] == "scan";
  const auto number = [&](std::size_t place, int otherwise) {
    return !scans && place < arguments.size() ? std::stoi(arguments[place]) : otherwise;
  };
  const tests::RealDeal deal = scans ? one_by_one({arguments.begin() + 2, arguments.end()})
                                     : tests::real_deal(number(2, 1), number(1, 10));
  tests::Film film{deal, static_cast<unsigned>(number(2, 1)), 640, 480};
  std::ofstream video{arguments[0], std::ios::binary};
  film.write_y4m(video);
  std::ofstream truth{std::filesystem::path{arguments[0]}.replace_extension(".json")};
  if (!video.flush() || !(truth << json::serialize(truth_of(deal, film)) << std::flush)) {
    throw std::runtime_error{"cannot write " + arguments[0]};
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
