#include "devices/wire/ticker.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>

namespace feltwork::devices {
namespace {

struct Ticker {
  boost::asio::steady_timer timer;
  std::function<void()> tick;
};

void wait(const std::shared_ptr<Ticker>& ticker) {
  ticker->timer.expires_after(std::chrono::milliseconds{between_ticks_ms});
  ticker->timer.async_wait([weak = std::weak_ptr{ticker}](boost::system::error_code) {
    if (const std::shared_ptr<Ticker> kept = weak.lock()) {
      wait(kept);
      kept->tick();
    }
  });
}

}  // namespace

Millis steady_now() {
  return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds{1};
}

std::shared_ptr<void> keep_ticking(boost::asio::io_context& context, std::function<void()> tick) {
  const auto ticker = std::make_shared<Ticker>(Ticker{boost::asio::steady_timer{context}, std::move(tick)});
  wait(ticker);
  return ticker;
}

}  // namespace feltwork::devices
