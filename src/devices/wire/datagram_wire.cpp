// UDP: a packet is a datagram.
#include <algorithm>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>

#include "devices/wire/wire.h"

namespace feltwork::devices {
namespace {

namespace asio = boost::asio;
using asio::ip::udp;
using Error = boost::system::error_code;

constexpr int receive_buffer_bytes = 1 << 20;  // to ride out a burst; the kernel may grant less

// Most TUIO programs speak only IPv4, and a datagram gives no sign of having missed them.
udp::endpoint endpoint_of(asio::io_context& context, const Address& address) {
  const auto found = udp::resolver{context}.resolve(address.host, std::to_string(address.port),
                                                    udp::resolver::numeric_service);
  const auto ipv4 = std::find_if(found.begin(), found.end(),
                                 [](const auto& entry) { return entry.endpoint().address().is_v4(); });
  return *(ipv4 == found.end() ? found.begin() : ipv4);
}

class DatagramWire : public Wire, public std::enable_shared_from_this<DatagramWire> {
 public:
  DatagramWire(asio::io_context& context, Address address, WireEvents events)
      : address_{std::move(address)},
        events_{std::move(events)},
        endpoint_{endpoint_of(context, address_)},
        socket_{context, endpoint_.protocol()} {}

  void start() {
    if (!address_.listens) {
      socket_.set_option(udp::socket::broadcast{true});
      return;
    }
    socket_.set_option(udp::socket::receive_buffer_size{receive_buffer_bytes});
    socket_.bind(endpoint_);
    address_.port = socket_.local_endpoint().port();
    receive();
  }

  void send(std::string_view packet) override {
    Error error;
    socket_.send_to(asio::buffer(packet), endpoint_, 0, error);
    if (error != std::exchange(last_error_, error) && error) {
      events_.on_news("cannot send to " + to_text(address_) + ": " + error.message());
    }
  }

  void send_to(const std::string& /*peer*/, std::string_view packet) override { send(packet); }
  void drop(const std::string& /*peer*/) override {}
  bool has_peer() const override { return !address_.listens; }
  bool has_sent_all() const override { return true; }
  const Address& address() const override { return address_; }
  void close() override { socket_ = udp::socket{socket_.get_executor()}; }

 private:
  void receive() {
    socket_.async_receive_from(
        asio::buffer(packet_), sender_,
        [self = shared_from_this()](Error error, std::size_t size) { self->deliver(error, size); });
  }

  // The sender's port is no part of the peer, since a tracker that starts again gets another.
  void deliver(Error error, std::size_t size) {
    if (!error && socket_.is_open()) {
      events_.on_packet({packet_.data(), size}, sender_.address().to_string());
    }
    if (socket_.is_open()) {
      receive();
    }
  }

  Address address_;
  WireEvents events_;
  udp::endpoint endpoint_;
  udp::socket socket_;
  udp::endpoint sender_;
  std::array<char, largest_packet_bytes> packet_{};
  Error last_error_;
};

}  // namespace

std::shared_ptr<Wire> open_datagram_wire(asio::io_context& context, const Address& address,
                                         WireEvents events) {
  const auto wire = std::make_shared<DatagramWire>(context, address, std::move(events));
  wire->start();
  return wire;
}

}  // namespace feltwork::devices
