#include "devices/tuio/link.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>

#include "devices/tuio/receiver.h"

namespace feltwork::devices {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int looks_a_silence = 5;

}  // namespace

class TuioLink::Listener : public std::enable_shared_from_this<Listener> {
 public:
  Listener(boost::asio::io_context& context, OnState on_state, std::chrono::milliseconds silence)
      : on_state_{std::move(on_state)}, silence_{silence}, timer_{context} {}

  WireEvents events(OnNews on_news) {
    return {[this](std::string_view packet, const std::string& peer) {
              tell_if(receiver_.take(packet, peer, Clock::now()));
            },
            [this](const std::string& peer) { tell_if(receiver_.forget(peer)); }, std::move(on_news)};
  }

  void watch_for_silence() {
    timer_.expires_after(silence_ / looks_a_silence);
    timer_.async_wait([weak = weak_from_this()](boost::system::error_code) {
      if (const std::shared_ptr<Listener> self = weak.lock()) {
        self->watch_for_silence();
        self->tell_if(self->receiver_.hide_silent(Clock::now() - self->silence_));
      }
    });
  }

 private:
  void tell_if(bool is_news) const {
    if (is_news) {
      on_state_(receiver_.state());
    }
  }

  OnState on_state_;
  std::chrono::milliseconds silence_;
  boost::asio::steady_timer timer_;
  TuioReceiver receiver_;
};

TuioLink::TuioLink(boost::asio::io_context& context, const Address& address, OnState on_state, OnNews on_news,
                   std::chrono::milliseconds silence)
    : listener_{std::make_shared<Listener>(context, std::move(on_state), silence)},
      wire_{context, address, listener_->events(std::move(on_news))} {
  listener_->watch_for_silence();
}

}  // namespace feltwork::devices
