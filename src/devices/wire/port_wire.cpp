// A serial port or a Bluetooth RFCOMM channel, opened again whenever it is lost.
#include <bluetooth/bluetooth.h>
#include <bluetooth/rfcomm.h>

#include <boost/asio/generic/stream_protocol.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>

#include "devices/wire/connection.h"
#include "devices/wire/serial_port.h"

namespace feltwork::devices {
namespace {

namespace asio = boost::asio;
using Error = boost::system::error_code;
using Protocol = asio::generic::stream_protocol;

Protocol::endpoint channel_of(const Address& address) {
  sockaddr_rc channel{.rc_family = AF_BLUETOOTH, .rc_channel = static_cast<std::uint8_t>(address.port)};
  str2ba(address.host.c_str(), &channel.rc_bdaddr);
  return {&channel, sizeof channel, BTPROTO_RFCOMM};
}

class PortWire : public Wire, public std::enable_shared_from_this<PortWire> {
 public:
  PortWire(asio::io_context& context, Address address, WireEvents events)
      : context_{context},
        address_{std::move(address)},
        peer_{to_text(address_)},
        events_{std::move(events)},
        socket_{context},
        pause_{context} {}

  void open_after(std::chrono::seconds pause) {
    pause_.expires_after(pause);
    pause_.async_wait([self = shared_from_this()](Error) {
      if (!self->is_closed_) {
        self->address_.transport == Transport::bluetooth ? self->call() : self->open();
      }
    });
  }

  void send(std::string_view packet) override {
    if (const std::shared_ptr<Connection> connection = connection_) {
      connection->send(packet);
    }
  }

  void send_to(const std::string& /*peer*/, std::string_view packet) override { send(packet); }

  void drop(const std::string& /*peer*/) override {
    if (const std::shared_ptr<Connection> connection = connection_) {
      connection->end(asio::error::connection_aborted);
    }
  }

  bool has_peer() const override { return connection_ != nullptr; }
  bool has_sent_all() const override { return !connection_ || connection_->has_sent_all(); }
  const Address& address() const override { return address_; }

  void close() override {
    is_closed_ = true;
    pause_.cancel();
    socket_ = Protocol::socket{context_};
    if (connection_) {
      std::exchange(connection_, nullptr)->close();
    }
  }

 private:
  void open() {
    try {
      adopt(open_serial_port(address_.host, address_.baud));
    } catch (const std::system_error& error) {
      try_again(error.code().message());
    }
  }

  void call() {
    socket_ = Protocol::socket{context_};
    socket_.async_connect(channel_of(address_), [self = shared_from_this()](Error error) {
      if (!self->is_closed_) {
        error ? self->try_again(error.message()) : self->adopt(self->socket_.release());
      }
    });
  }

  void adopt(int file) {
    connection_ = Connection::make(asio::posix::stream_descriptor{context_, file});
    connection_->start({[this] {
                          has_complained_ = false;
                          events_.on_news("opened " + peer_);
                          events_.on_open(peer_);
                        },
                        [this](std::string_view packet) { events_.on_packet(packet, peer_); },
                        [this](Error error) {
                          connection_ = nullptr;
                          try_again(error.message());
                          events_.on_close(peer_);
                        }});
  }

  void try_again(const std::string& cause) {
    open_after(retry_pause);
    if (!std::exchange(has_complained_, true)) {
      events_.on_news("nothing at " + peer_ + " (" + cause + "); will keep trying");
    }
  }

  asio::io_context& context_;
  Address address_;
  std::string peer_;
  WireEvents events_;
  Protocol::socket socket_;  // the channel that is being called
  asio::steady_timer pause_;
  std::shared_ptr<Connection> connection_;
  bool has_complained_ = false;
  bool is_closed_ = false;
};

}  // namespace

std::shared_ptr<Wire> open_port_wire(asio::io_context& context, const Address& address, WireEvents events) {
  const auto wire = std::make_shared<PortWire>(context, address, std::move(events));
  wire->open_after({});
  return wire;
}

}  // namespace feltwork::devices
