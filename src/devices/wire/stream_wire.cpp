// TCP and WebSocket: accepts any number of connections, or keeps one up.
#include <algorithm>
#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>

#include "devices/wire/connection.h"

namespace feltwork::devices {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using Error = boost::system::error_code;

constexpr std::size_t most_connections = 32;

class StreamWire : public Wire, public std::enable_shared_from_this<StreamWire> {
 public:
  StreamWire(asio::io_context& context, Address address, WireEvents events)
      : address_{std::move(address)},
        events_{std::move(events)},
        resolver_{context},
        acceptor_{context},
        socket_{context},
        pause_{context} {}

  void start() {
    if (!address_.listens) {
      connect();
      return;
    }
    const auto found = resolver_.resolve(address_.host, std::to_string(address_.port), by_number);
    acceptor_ = tcp::acceptor{acceptor_.get_executor(), found.begin()->endpoint()};
    address_.port = acceptor_.local_endpoint().port();
    accept();
  }

  // Over a copy, since a connection that is cut off leaves the map.
  void send(std::string_view packet) override {
    for (const auto& [peer, connection] : Connections{connections_}) {
      connection->send(packet);
    }
  }

  void send_to(const std::string& peer, std::string_view packet) override {
    if (const std::shared_ptr<Connection> connection = find(peer)) {
      connection->send(packet);
    }
  }

  void drop(const std::string& peer) override {
    if (const std::shared_ptr<Connection> connection = find(peer)) {
      connection->end(asio::error::connection_aborted);
    }
  }

  bool has_peer() const override {
    return std::ranges::any_of(connections_, [](const auto& named) { return named.second->is_open(); });
  }

  bool has_sent_all() const override {
    return std::ranges::all_of(connections_, [](const auto& named) { return named.second->has_sent_all(); });
  }

  const Address& address() const override { return address_; }

  void close() override {
    is_closed_ = true;
    resolver_.cancel();
    pause_.cancel();
    acceptor_ = tcp::acceptor{acceptor_.get_executor()};
    socket_ = tcp::socket{socket_.get_executor()};
    for (const auto& [peer, connection] : std::exchange(connections_, {})) {
      connection->close();
    }
  }

 private:
  using Connections = std::map<std::string, std::shared_ptr<Connection>>;  // by peer
  static constexpr auto by_number = tcp::resolver::numeric_service;

  // Wraps the next step so that it keeps this alive, is skipped after `close`, and gives way to another try
  // after a failure.
  template <class... Results>
  std::function<void(Error, Results...)> then(auto step) {
    return [self = shared_from_this(), step](Error error, const Results&... results) {
      if (self->is_closed_) {
        return;
      }
      if (error) {
        self->try_again(error);
      } else {
        step(results...);
      }
    };
  }

  std::shared_ptr<Connection> find(const std::string& peer) const {
    const auto found = connections_.find(peer);
    return found != connections_.end() ? found->second : nullptr;
  }

  void accept() {
    acceptor_.async_accept(socket_, remote_, then([this] {
                             tcp::socket socket = std::move(socket_);
                             if (connections_.size() < most_connections) {
                               adopt(std::move(socket), remote_);
                             }
                             accept();
                           }));
  }

  void connect() {
    const auto on_found = [this](const tcp::resolver::results_type& found) {
      asio::async_connect(socket_, found, then<tcp::endpoint>([this](const tcp::endpoint& remote) {
                            adopt(std::move(socket_), remote);
                          }));
    };
    resolver_.async_resolve(address_.host, std::to_string(address_.port), by_number,
                            then<tcp::resolver::results_type>(on_found));
  }

  void try_again(Error error) {
    pause_.expires_after(retry_pause);
    pause_.async_wait(then([this] { address_.listens ? accept() : connect(); }));
    if (!std::exchange(has_complained_, true)) {
      events_.on_news("no connection on " + to_text(address_) + " (" + error.message() +
                      "); will keep trying");
    }
  }

  // A connection has no events after `close`, so these need not keep the wire alive.
  void adopt(tcp::socket socket, const tcp::endpoint& remote) {
    const std::string peer = authority({.host = remote.address().to_string(), .port = remote.port()});
    const std::shared_ptr<Connection> connection = Connection::make(std::move(socket), address_);
    if (connections_.emplace(peer, connection).second) {
      connection->start({[this, peer] { welcome(peer); },
                         [this, peer](std::string_view packet) { events_.on_packet(packet, peer); },
                         [this, peer](Error error) { part_from(peer, error); }});
    }
  }

  void welcome(const std::string& peer) {
    has_complained_ = false;
    events_.on_news("connected with " + peer);
    events_.on_open(peer);
  }

  void part_from(const std::string& peer, Error error) {
    connections_.erase(peer);
    if (address_.listens) {
      events_.on_news("parted from " + peer + " (" + error.message() + ")");
    } else {
      try_again(error);
    }
    events_.on_close(peer);
  }

  Address address_;
  WireEvents events_;
  tcp::resolver resolver_;
  tcp::acceptor acceptor_;
  tcp::socket socket_;  // the connection that is being made
  tcp::endpoint remote_;
  asio::steady_timer pause_;
  Connections connections_;
  bool has_complained_ = false;
  bool is_closed_ = false;
};

}  // namespace

std::shared_ptr<Wire> open_stream_wire(asio::io_context& context, const Address& address, WireEvents events) {
  const auto wire = std::make_shared<StreamWire>(context, address, std::move(events));
  wire->start();
  return wire;
}

}  // namespace feltwork::devices
