// One connection or open port, as a series of packets each way.
#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <deque>

#include "devices/wire/wire.h"

namespace feltwork::devices {

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  using Error = boost::system::error_code;

  struct Events {
    std::function<void()> on_open;
    std::function<void(std::string_view packet)> on_packet;
    std::function<void(Error error)> on_end;  // once, unless it is closed first
  };

  // The address gives the transport, and which end this is.
  static std::shared_ptr<Connection> make(boost::asio::ip::tcp::socket socket, const Address& address);
  static std::shared_ptr<Connection> make(boost::asio::posix::stream_descriptor port);
  virtual ~Connection() = default;

  void start(Events events);
  void send(std::string_view packet);  // dropped until it is open
  void close();
  void end(Error error);  // closes it, and tells of that

  bool is_open() const { return is_open_; }
  bool has_sent_all() const { return queue_.empty(); }

 protected:
  using Done = std::function<void(Error error, std::size_t bytes)>;

  // Wraps the next step so that it keeps this alive, and is skipped after a failure or `close`.
  Done then(std::function<void()> step);
  void deliver(std::string_view packet);

 private:
  virtual void shut() = 0;
  virtual void shake_hands(Done done) = 0;
  virtual void read() = 0;  // ends in `deliver`
  virtual void write(const std::string& packet, Done done) = 0;

  void write_next();

  Events events_;
  bool is_open_ = false;
  bool is_closed_ = false;
  std::deque<std::string> queue_;
  std::size_t queued_bytes_ = 0;
};

}  // namespace feltwork::devices
