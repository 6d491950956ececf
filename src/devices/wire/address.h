// Where a device's bytes come from or go to.
#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace feltwork::devices {

constexpr std::uint16_t usual_host_port = 8740;

enum class Transport { udp, tcp, websocket, serial, bluetooth, rfid };

// By the names that addresses and commands take.
const std::map<std::string, Transport>& network_transports();

struct Address {
  Transport transport = Transport::udp;
  bool listens = true;             // at this address; otherwise it connects or sends to it
  std::string host = "127.0.0.1";  // or a serial port's file, or a Bluetooth address
  std::uint16_t port = 3333;       // 0 listens on any free one; with Bluetooth, the channel
  std::string path = "/";          // of a WebSocket to connect to
  bool has_lengths = true;         // over TCP, each packet follows its length
  int baud = 0;
};

// A receiver's address: udp://, tcp-listen:// and ws-listen:// listen, and tcp:// and ws:// connect. Then
// come a host and perhaps a port. Throws a std::invalid_argument that says so.
Address tuio_address(const std::string& url);

// Those but for udp://, or serial:FILE[@BAUD], rfid:FILE[@BAUD] or bluetooth:ADDRESS[@CHANNEL].
Address gadget_address(const std::string& url);

// The host and the port, as a URL has them.
std::string authority(const Address& address);

std::string to_text(const Address& address);

}  // namespace feltwork::devices
