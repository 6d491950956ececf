#include "devices/sensor_grid.h"

#include <algorithm>

namespace feltwork::devices {

using surface::Millis;
using surface::Placing;
using world::NodeId;
using world::root;

namespace {

constexpr Millis settles_in_ms = 400;  // longer than a piece takes to slide over a square
constexpr Millis in_hand_for_ms = 5000;

NodeId piece_on(const world::Tree& game, NodeId square) {
  const auto found = std::ranges::find_if(
      game[square].children, [&](NodeId id) { return game[id].kind == "piece"_n && game[id].has("seat"_n); });
  return found != game[square].children.end() ? *found : root;
}

}  // namespace

void SensorGrid::feel(std::string_view taken, Millis time) {
  if (std::ssize(taken) != columns_ * rows_ || taken.find_first_not_of("01") != std::string_view::npos ||
      taken == felt_) {
    return;
  }
  for (std::size_t place = 0; place < felt_.size(); ++place) {
    last_filled_ = taken[place] > felt_[place] ? place : last_filled_;
  }
  felt_ = taken;
  felt_since_ = time;
}

bool SensorGrid::follow(const world::Tree& game, Millis time) {
  const auto board = std::ranges::find_if(game[root].children, [&](NodeId id) {
    return game[id].kind == "board"_n && game[id].count("columns"_n) == columns_ &&
           game[id].count("rows"_n) == rows_;
  });
  if (board == game[root].children.end()) {
    return false;
  }
  squares_ = game[*board].children;
  wanted_.resize(squares_.size());
  excused_.resize(squares_.size());
  std::ranges::transform(squares_, wanted_.begin(), [&](NodeId square) { return piece_on(game, square); });

  const bool settles = taken_ != felt_ && time - felt_since_ >= settles_in_ms;
  taken_ = settles ? felt_ : taken_;
  for (std::size_t place = 0; place < taken_.size(); ++place) {
    excused_[place] = excused_[place] && (taken_[place] == '1') != (wanted_[place] != root);
  }
  if (!taken_.empty() && taken_ == felt_ && wrongly('0').empty() && wrongly('1').empty()) {
    standing_ = wanted_;
    last_filled_.reset();
  }
  return settles;
}

SensorGrid::Places SensorGrid::wrongly(char state) const {
  Places places;
  for (std::size_t place = 0; place < taken_.size(); ++place) {
    if (taken_[place] == state && (state == '1') == (wanted_[place] == root) && !excused_[place]) {
      places.push_back(place);
    }
  }
  return places;
}

surface::Placings SensorGrid::placings(Millis time) const {
  Places empty = wrongly('0');
  const Places extra = wrongly('1');
  if (extra.empty() && !has_game_moved() && time - felt_since_ < in_hand_for_ms) {
    return {};
  }
  surface::Placings found;
  for (const std::size_t place : extra) {
    const NodeId piece = standing_.empty() ? root : standing_[place];
    const auto goal = piece != root ? std::ranges::find(wanted_, piece) - wanted_.begin()
                                    : (empty.empty() ? wanted_.size() : empty.front());
    std::erase(empty, goal);
    found.push_back(goal < wanted_.size() ? Placing{wanted_[goal], squares_[goal], squares_[place]}
                                          : Placing{.from = squares_[place]});
  }
  for (const std::size_t place : empty) {
    found.push_back({wanted_[place], squares_[place]});
  }
  return found;
}

// A capture fills no new square, so the one that was filled last is where the piece went.
std::optional<rules::Action> SensorGrid::answer(const rules::Actions& offers) const {
  const Places empty = wrongly('0');
  const Places extra = wrongly('1');
  const std::optional<std::size_t> to = extra.empty() ? last_filled_ : extra.front();
  if (has_game_moved() || taken_ != felt_ || empty.size() > 1 || extra.size() > 1 || !to ||
      taken_[*to] != '1') {
    return std::nullopt;
  }
  return surface::move_to(offers, empty.empty() ? root : wanted_[empty.front()], squares_[*to]);
}

void SensorGrid::excuse() {
  std::fill(excused_.begin(), excused_.end(), !taken_.empty());
}

std::string SensorGrid::guide(Millis time) const {
  std::string lights(static_cast<std::size_t>(columns_) * rows_, '0');
  const auto light = [&](NodeId square, char state) {
    if (square != root) {
      lights[std::ranges::find(squares_, square) - squares_.begin()] = state;
    }
  };
  for (const Placing& placing : placings(time)) {
    light(placing.from, '2');
    light(placing.square, '1');
  }
  return lights;
}

}  // namespace feltwork::devices
