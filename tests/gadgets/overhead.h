// A camera that looks straight down on a table, at a pixel to the millimetre.
#pragma once

#include "tests/gadgets/gadget.h"

namespace feltwork::tests {

class Overhead {
 public:
  Overhead(Client& client, const DeviceTable& table) : client_{client}, table_{table} {
    const json::value view = table.view();
    width_ = view.at("world").at("game").at("width").to_number<int>();
    height_ = view.at("world").at("game").at("height").to_number<int>();
  }

  void put(int marker, const json::value& square_id) {
    const json::object square = table_.node("game", {{"id", square_id}});
    const json::object board = table_.node("game", {{"id", square.at("parent")}});
    const auto middle = [&](const char* axis, const char* length, const char* count, const char* place) {
      return board.at(axis).to_number<double>() +
             board.at(length).to_number<double>() *
                 ((square.at(place).to_number<double>() + 0.5) / board.at(count).to_number<double>() - 0.5);
    };
    places_[marker] = {width_ / 2.0 + middle("x", "width", "columns", "column"),
                       height_ / 2.0 + middle("y", "height", "rows", "row")};
  }

  void lay_aside(int marker) { places_[marker] = {15, 15 + marker % 20 * 25}; }

  void film_until(const std::string& what, const std::function<bool()>& holds) {
    wait_until(what, [&] {
      film();
      return holds();
    });
  }

  // For longer than a piece takes to settle.
  void film_a_while() {
    const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds{600};
    int frames = 0;
    film_until("time", [&] { return ++frames > 5 && std::chrono::steady_clock::now() > end; });
  }

  void film() {
    json::array markers;
    for (const auto& [marker, place] : places_) {
      const auto [x, y] = place;
      markers.emplace_back(
          json::array{marker, x - 10, y - 10, x + 10, y - 10, x + 10, y + 10, x - 10, y + 10});
    }
    json::object report{{"width", width_}, {"height", height_}, {"markers", markers}};
    if (!std::exchange(is_calibrated_, true)) {
      report["calibration"] = {
          {"corners", json::array{{0, 0}, {width_, 0}, {width_, height_}, {0, height_}}}};
    }
    client_.post(table_.path("sightings"), report, table_.owner);
  }

 private:
  Client& client_;
  const DeviceTable& table_;
  int width_ = 0;
  int height_ = 0;
  std::map<int, std::pair<double, double>> places_;
  bool is_calibrated_ = false;
};

}  // namespace feltwork::tests
