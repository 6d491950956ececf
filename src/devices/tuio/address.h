// Where TUIO packets come from or go to.
#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace feltwork::devices {

enum class TuioTransport { udp, tcp, websocket };

// By the names that addresses and commands take.
const std::map<std::string, TuioTransport>& tuio_transports();

struct TuioAddress {
  TuioTransport transport = TuioTransport::udp;
  bool listens = true;  // at this address; otherwise it connects or sends to it
  std::string host = "127.0.0.1";
  std::uint16_t port = 3333;  // 0 listens on any free one
  std::string path = "/";     // of a WebSocket to connect to
};

// A receiver's address: udp://, tcp-listen:// and ws-listen:// listen, and tcp:// and ws:// connect. Then
// come a host and perhaps a port. Throws a std::invalid_argument that says so.
TuioAddress tuio_address(const std::string& url);

// The host and the port, as a URL has them.
std::string authority(const TuioAddress& address);

std::string to_text(const TuioAddress& address);

}  // namespace feltwork::devices
