// Which of this machine's addresses the phones in the room can reach.
#pragma once

#include <string>
#include <vector>

namespace feltwork::net {

struct Interface {
  std::string name;
  std::string address;  // IPv4
  bool is_hardware = false;
  bool is_point_to_point = false;
};

// Those that are up, loopback aside.
std::vector<Interface> interfaces();

// The address most likely to be on the local network: not a VPN's or a container's while there is another.
std::string lan_address(const std::vector<Interface>& interfaces);

// Where phones find the host.
struct Origin {
  std::string host;
  std::string url;
  std::string secure_url;
};

Origin origin_at(const std::string& address, int port);

// Throws unless the text is http:// or https://, a host and perhaps a port.
Origin origin_from(const std::string& url);

}  // namespace feltwork::net
