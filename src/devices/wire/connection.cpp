// The one place in this folder that includes Beast.
#include "devices/wire/connection.h"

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

// A packet is whatever bytes have come.
template <typename Stream>
class ByteConnection : public Connection {
 public:
  explicit ByteConnection(Stream stream) : stream_{std::move(stream)} {}

 private:
  void shut() override { stream_ = Stream{stream_.get_executor()}; }
  void shake_hands(Done done) override { done({}, 0); }

  void read() override {
    stream_.async_read_some(asio::buffer(bytes_),
                            [this, self = shared_from_this()](Error error, std::size_t size) {
                              then([this, size] { deliver({bytes_.data(), size}); })(error, size);
                            });
  }

  void write(const std::string& packet, Done done) override {
    asio::async_write(stream_, asio::buffer(packet), std::move(done));
  }

  Stream stream_;
  std::array<char, 4096> bytes_{};
};

// Each packet follows its length.
class TcpConnection : public Connection {
 public:
  explicit TcpConnection(tcp::socket socket) : socket_{std::move(socket)} {}

 private:
  using Length = boost::endian::big_uint32_buf_t;

  void shut() override { socket_ = tcp::socket{socket_.get_executor()}; }
  void shake_hands(Done done) override { done({}, 0); }

  void read() override {
    asio::async_read(socket_, asio::buffer(length_in_.data(), sizeof(Length)),
                     then([this] { read_packet(); }));
  }

  // After a length that is none there is no telling where the next packet starts.
  void read_packet() {
    if (length_in_.value() > largest_packet_bytes) {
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
  WebSocketConnection(tcp::socket socket, Address address)
      : stream_{std::move(socket)}, address_{std::move(address)} {
    stream_.set_option(
        websocket::stream_base::timeout{handshake_time, websocket::stream_base::none(), false});
    stream_.read_message_max(largest_packet_bytes);
    stream_.auto_fragment(false);
    stream_.binary(true);
  }

 private:
  void shut() override { stream_.next_layer() = tcp::socket{stream_.get_executor()}; }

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
  Address address_;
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

std::shared_ptr<Connection> Connection::make(tcp::socket socket, const Address& address) {
  tune(socket);
  if (address.transport == Transport::websocket) {
    return std::make_shared<WebSocketConnection>(std::move(socket), address);
  }
  if (!address.has_lengths) {
    return std::make_shared<ByteConnection<tcp::socket>>(std::move(socket));
  }
  return std::make_shared<TcpConnection>(std::move(socket));
}

std::shared_ptr<Connection> Connection::make(asio::posix::stream_descriptor port) {
  return std::make_shared<ByteConnection<asio::posix::stream_descriptor>>(std::move(port));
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
  shut();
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
