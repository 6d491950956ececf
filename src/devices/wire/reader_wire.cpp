// A plain RFID reader speaks no protocol, so this stands in front of its port and speaks for it.
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>

#include "devices/tags.h"
#include "devices/wire/ticker.h"

namespace feltwork::devices {
namespace {

class ReaderWire : public Wire, public std::enable_shared_from_this<ReaderWire> {
 public:
  ReaderWire(boost::asio::io_context& context, const Address& address, WireEvents events)
      : context_{context},
        events_{std::move(events)},
        port_{open_port_wire(context, address,
                             {[this](std::string_view bytes, const std::string&) { read(bytes); },
                              [this](const std::string& peer) { part(peer); }, events_.on_news,
                              [this](const std::string& peer) { greet(peer); }})},
        ticker_{keep_ticking(context, [this] {
          if (gateway_) {
            gateway_->tick(steady_now());
          }
        })} {}

  void send(std::string_view packet) override {
    if (gateway_) {
      gateway_->receive(packet, steady_now());
    }
  }

  void send_to(const std::string& /*peer*/, std::string_view packet) override { send(packet); }
  void drop(const std::string& peer) override { port_->drop(peer); }
  bool has_peer() const override { return port_->has_peer(); }
  bool has_sent_all() const override { return true; }
  const Address& address() const override { return port_->address(); }

  void close() override {
    port_->close();
    ticker_ = nullptr;
    gateway_.reset();
  }

 private:
  void greet(const std::string& peer) {
    const auto pass_on = [this, peer](std::string bytes) {
      boost::asio::post(context_, [self = shared_from_this(), peer, bytes = std::move(bytes)] {
        if (self->gateway_) {
          self->events_.on_packet(bytes, peer);
        }
      });
    };
    gateway_.emplace(Greeting{"reader"}, Watches{}, Gateway::Events{pass_on}, steady_now());
    gateway_->offer("reader", &branch_);
    events_.on_open(peer);
  }

  void part(const std::string& peer) {
    gateway_.reset();
    events_.on_close(peer);
  }

  void read(std::string_view bytes) {
    for (const std::string& tag : reader_.take(bytes, steady_now())) {
      branch_.set(path, std::to_string(++count_) + " " + tag);
      gateway_->offer_value(path, branch_.value(path));
    }
  }

  static constexpr const char* path = "reader/tag";

  boost::asio::io_context& context_;
  WireEvents events_;
  std::shared_ptr<Wire> port_;
  std::shared_ptr<void> ticker_;
  std::optional<Gateway> gateway_;
  Branch branch_{"tag", {}, {{path, "0"}}};
  TagReader reader_;
  std::int64_t count_ = 0;
};

}  // namespace

std::shared_ptr<Wire> open_reader_wire(boost::asio::io_context& context, const Address& address,
                                       WireEvents events) {
  return std::make_shared<ReaderWire>(context, address, std::move(events));
}

}  // namespace feltwork::devices
