// Carries packets, or bytes as they come, over UDP, TCP, WebSocket, a serial port or Bluetooth. Everything
// happens on the thread that runs the context.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string_view>

#include "devices/wire/address.h"

namespace boost::asio {
class io_context;
}

namespace feltwork::devices {

constexpr std::size_t largest_packet_bytes = 65'535;
constexpr std::chrono::seconds retry_pause{1};

// A peer is a datagram's sending host, or one connection. Any of these may be left empty.
struct WireEvents {
  std::function<void(std::string_view packet, const std::string& peer)> on_packet;
  std::function<void(const std::string& peer)> on_close;
  std::function<void(const std::string& news)> on_news;  // for people: connections made, lost and refused
  std::function<void(const std::string& peer)> on_open;
};

class Wire {
 public:
  virtual ~Wire() = default;

  // To every peer. A connection that has fallen far behind is cut off.
  virtual void send(std::string_view packet) = 0;

  // For one connection.
  virtual void send_to(const std::string& peer, std::string_view packet) = 0;
  virtual void drop(const std::string& peer) = 0;

  virtual bool has_peer() const = 0;
  virtual bool has_sent_all() const = 0;

  // With the port that it was given, if it asked for any.
  virtual const Address& address() const = 0;

  // No event follows.
  virtual void close() = 0;
};

std::shared_ptr<Wire> open_datagram_wire(boost::asio::io_context& context, const Address& address,
                                         WireEvents events);

// One that connects tries again every second, for as long as it is open.
std::shared_ptr<Wire> open_stream_wire(boost::asio::io_context& context, const Address& address,
                                       WireEvents events);

std::shared_ptr<Wire> open_port_wire(boost::asio::io_context& context, const Address& address,
                                     WireEvents events);

// A plain RFID reader on a serial port, made to look like a gadget with one `tag` port.
std::shared_ptr<Wire> open_reader_wire(boost::asio::io_context& context, const Address& address,
                                       WireEvents events);

// Owns the wire for an address, and closes it.
class OpenWire {
 public:
  // Throws an error that names the address if it cannot listen there.
  OpenWire(boost::asio::io_context& context, const Address& address, WireEvents events);
  OpenWire(const OpenWire&) = delete;
  OpenWire& operator=(const OpenWire&) = delete;
  ~OpenWire() { wire_->close(); }

  Wire* operator->() const { return wire_.get(); }

 private:
  std::shared_ptr<Wire> wire_;
};

}  // namespace feltwork::devices
