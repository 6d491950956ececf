// A TUIO client: follows the trackers at one address, on the thread that runs the context.
#pragma once

#include <chrono>

#include "devices/tuio/state.h"
#include "devices/wire/wire.h"

namespace feltwork::devices {

// Trackers repeat their state about once a second while nothing moves.
constexpr std::chrono::milliseconds tuio_silence{5000};

class TuioLink {
 public:
  using OnState = std::function<void(const TuioState& state)>;
  using OnNews = std::function<void(const std::string& news)>;

  // `on_state` gets what all the sources see: after each packet taken, and when the things of one that has
  // closed or fallen silent are dropped. Neither callback may destroy the link, and none comes after that.
  // Throws an error that names the address if it cannot listen there.
  TuioLink(boost::asio::io_context& context, const Address& address, OnState on_state, OnNews on_news = {},
           std::chrono::milliseconds silence = tuio_silence);

  TuioLink(boost::asio::io_context& context, const std::string& url, OnState on_state, OnNews on_news = {})
      : TuioLink{context, tuio_address(url), std::move(on_state), std::move(on_news)} {}

  // With the port that it was given, if it asked for any.
  const Address& address() const { return wire_->address(); }

 private:
  class Listener;

  std::shared_ptr<Listener> listener_;
  OpenWire wire_;
};

}  // namespace feltwork::devices
