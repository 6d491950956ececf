// The one place in this folder that includes Beast.
#include "devices/tuio/connection.h"

#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <boost/endian/buffers.hpp>

namespace feltwork::devices {
namespace {

namespace asio = boost::asio;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;

constexpr std::size_t most_queued_bytes = 1 << 20;
constexpr std::chrono::seconds handshake_time{10};

// Each packet follows its length.
class TcpConnection : public Connection {
 public:
  explicit TcpConnection(tcp::socket socket) : socket_{std::move(socket)} {}

 private:
  using Length = boost::endian::big_uint32_buf_t;

  tcp::socket& socket() override { return socket_; }
  void shake_hands(Done done) override { done({}, 0); }

  void read() override {
    asio::async_read(socket_, asio::buffer(length_in_.data(), sizeof(Length)),
                     then([this] { read_packet(); }));
  }

  // After a length that is none there is no telling where the next packet starts.
  void read_packet() {
    if (length_in_.value() > largest_tuio_packet_bytes) {
      end(asio::error::message_size);
      return;
    }
    packet_.resize(length_in_.value());
    asio::async_read(socket_, asio::buffer(packet_), then([this] { deliver(packet_); }));
  }

  // In one write, because the reference client takes only what comes whole.
  void write(const std::string& packet, Done done) override {
    length_out_ = packet.size();
    const std::array<asio::const_buffer, 2> parts{asio::buffer(length_out_.data(), sizeof(Length)),
                                                  asio::buffer(packet)};
    asio::async_write(socket_, parts, std::move(done));
  }

  tcp::socket socket_;
  Length length_in_{0};
  Length length_out_{0};
  std::string packet_;
};

// Each packet is a binary message. There are no pings, which the reference server would leave unanswered.
class WebSocketConnection : public Connection {
 public:
  WebSocketConnection(tcp::socket socket, TuioAddress address)
      : stream_{std::move(socket)}, address_{std::move(address)} {
    stream_.set_option(
        websocket::stream_base::timeout{handshake_time, websocket::stream_base::none(), false});
    stream_.read_message_max(largest_tuio_packet_bytes);
    stream_.auto_fragment(false);
    stream_.binary(true);
  }

 private:
  tcp::socket& socket() override { return stream_.next_layer(); }

  void shake_hands(Done done) override {
    auto finish = [done = std::move(done)](Error error) { done(error, 0); };
    if (address_.listens) {
      stream_.async_accept(std::move(finish));
    } else {
      stream_.async_handshake(authority(address_), address_.path, std::move(finish));
    }
  }

  void read() override {
    packet_.clear();
    stream_.async_read(packet_, then([this] {
                         deliver({static_cast<const char*>(packet_.cdata().data()), packet_.size()});
                       }));
  }

  void write(const std::string& packet, Done done) override {
    stream_.async_write(asio::buffer(packet), std::move(done));
  }

  websocket::stream<tcp::socket, false> stream_;
  TuioAddress address_;
  boost::beast::flat_buffer packet_;
};

// Sends at once, and notices within about ten seconds a peer that has lost its power or its network.
void tune(tcp::socket& socket) {
  constexpr int on = 1;
  constexpr int idle_s = 4;
  constexpr int probe_gap_s = 2;
  constexpr int probes = 3;
  const auto set = [&](int level, int option, int value) {
    setsockopt(socket.native_handle(), level, option, &value, sizeof value);
  };
  set(IPPROTO_TCP, TCP_NODELAY, on);
  set(SOL_SOCKET, SO_KEEPALIVE, on);
  set(IPPROTO_TCP, TCP_KEEPIDLE, idle_s);
  set(IPPROTO_TCP, TCP_KEEPINTVL, probe_gap_s);
  set(IPPROTO_TCP, TCP_KEEPCNT, probes);
}

}  // namespace

std::shared_ptr<Connection> Connection::make(tcp::socket socket, const TuioAddress& address) {
  tune(socket);
  if (address.transport == TuioTransport::websocket) {
    return std::make_shared<WebSocketConnection>(std::move(socket), address);
  }
  return std::make_shared<TcpConnection>(std::move(socket));
}

void Connection::start(Events events) {
  events_ = std::move(events);
  shake_hands(then([this] {
    is_open_ = true;
    read();
    events_.on_open();
  }));
}

void Connection::send(std::string_view packet) {
  if (!is_open_) {
    return;
  }
  queued_bytes_ += packet.size();
  queue_.emplace_back(packet);
  if (queued_bytes_ > most_queued_bytes) {
    end(asio::error::no_buffer_space);
  } else if (queue_.size() == 1) {
    write_next();
  }
}

void Connection::close() {
  is_open_ = false;
  is_closed_ = true;
  socket() = tcp::socket{socket().get_executor()};
}

Connection::Done Connection::then(std::function<void()> step) {
  return [self = shared_from_this(), step = std::move(step)](Error error, std::size_t) {
    if (error) {
      self->end(error);
    } else if (!self->is_closed_) {
      step();
    }
  };
}

void Connection::end(Error error) {
  if (!is_closed_) {
    close();
    events_.on_end(error);
  }
}

void Connection::deliver(std::string_view packet) {
  events_.on_packet(packet);
  if (!is_closed_) {
    read();
  }
}

void Connection::write_next() {
  write(queue_.front(), then([this] {
          queued_bytes_ -= queue_.front().size();
          queue_.pop_front();
          if (!queue_.empty()) {
            write_next();
          }
        }));
}

}  // namespace feltwork::devices
