// A link on a free port of the loopback address, and all that it has said.
#pragma once

#include <boost/asio/io_context.hpp>
#include <optional>

#include "devices/tuio/link.h"

namespace feltwork::tests {

struct Listening {
  explicit Listening(const std::string& url, std::chrono::milliseconds silence = std::chrono::hours{1}) {
    link.emplace(
        context, devices::tuio_address(url),
        [this](const devices::TuioState& state) { states.push_back(state); },
        [this](const std::string& text) { news += text + '\n'; }, silence);
  }

  std::uint16_t port() const { return link->address().port; }

  // The limit only keeps a failure from hanging.
  void run_until(const std::function<bool()>& is_done) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes{1};
    while (!is_done()) {
      if (std::chrono::steady_clock::now() > limit) {
        throw std::runtime_error{"waited in vain; the link said: " + news};
      }
      context.run_one_until(limit);
    }
  }

  // Counting from 1.
  const devices::TuioState& state(std::size_t count) {
    run_until([&] { return states.size() >= count; });
    return states[count - 1];
  }

  boost::asio::io_context context;
  std::optional<devices::TuioLink> link;
  std::vector<devices::TuioState> states;
  std::string news;
};

}  // namespace feltwork::tests
