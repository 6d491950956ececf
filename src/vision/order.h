// Sorts by a number, keeping equals in their order. All kinds of thing share one copy of the sort itself, of
// which each would otherwise add 7 KB to the browser's download.
#pragma once

#include <functional>
#include <span>
#include <utility>
#include <vector>

namespace feltwork::vision {

// The places of the keys, from the least's to the greatest's.
std::vector<std::size_t> order_of(std::span<const double> keys);

template <class Things, class Key = std::identity>
void sort_rising(Things& things, Key key = {}) {
  std::vector<double> keys;
  keys.reserve(std::size(things));
  for (const auto& thing : things) {
    keys.push_back(std::invoke(key, thing));
  }
  std::vector<std::size_t> order = order_of(keys);
  for (std::size_t first = 0; first < order.size(); ++first) {
    std::size_t place = first;
    for (; order[place] != first; place = std::exchange(order[place], place)) {
      std::swap(things[place], things[order[place]]);
    }
    order[place] = place;
  }
}

template <class Things, class Key>
void sort_falling(Things& things, Key key) {
  sort_rising(things, [&](const auto& thing) { return -static_cast<double>(std::invoke(key, thing)); });
}

}  // namespace feltwork::vision
