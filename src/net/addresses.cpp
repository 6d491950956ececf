#include "net/addresses.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <filesystem>
#include <regex>
#include <tuple>

namespace feltwork::net {
namespace {

constexpr std::array virtual_prefixes{"br-",     "cali", "cni",    "docker", "flannel",   "ham", "incusbr",
                                      "lxc",     "lxd",  "nebula", "podman", "tailscale", "tap", "tun",
                                      "vboxnet", "veth", "virbr",  "vmnet",  "vpn",       "wg",  "zt"};

bool is_within(const std::string& address, const char* network, int bits) {
  return (ntohl(inet_addr(address.c_str())) ^ ntohl(inet_addr(network))) >> (32 - bits) == 0;
}

auto merit(const Interface& each) {
  const bool is_virtual =
      each.is_point_to_point || std::ranges::any_of(virtual_prefixes, [&](const char* prefix) {
        return each.name.starts_with(prefix);
      });
  const bool is_home = is_within(each.address, "192.168.0.0", 16);
  const bool is_private =
      is_home || is_within(each.address, "10.0.0.0", 8) || is_within(each.address, "172.16.0.0", 12);
  const bool is_unconfigured = is_within(each.address, "169.254.0.0", 16);
  return std::tuple{!is_virtual, !is_unconfigured, is_private, each.is_hardware, is_home};
}

}  // namespace

std::vector<Interface> interfaces() {
  std::vector<Interface> found;
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) {
    return found;
  }
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    const bool usable = (each->ifa_flags & IFF_RUNNING) != 0 && (each->ifa_flags & IFF_LOOPBACK) == 0;
    if (usable && each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET) {
      std::array<char, INET_ADDRSTRLEN> text{};
      inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, text.data(),
                text.size());
      std::error_code ignored;
      const bool is_hardware = std::filesystem::exists(
          std::filesystem::path{"/sys/class/net"} / each->ifa_name / "device", ignored);
      found.push_back({each->ifa_name, text.data(), is_hardware, (each->ifa_flags & IFF_POINTOPOINT) != 0});
    }
  }
  freeifaddrs(first);
  return found;
}

std::string lan_address(const std::vector<Interface>& interfaces) {
  return interfaces.empty() ? "127.0.0.1" : std::ranges::max(interfaces, {}, merit).address;
}

Origin origin_at(const std::string& address, int port) {
  const bool is_ipv6 = address.find(':') != std::string::npos;
  return origin_from("http://" + (is_ipv6 ? "[" + address + "]" : address) + ":" + std::to_string(port));
}

Origin origin_from(const std::string& url) {
  const std::regex form{R"((https?)://(?:([a-z0-9._-]+)|\[([0-9a-f:.]+)\])(:[0-9]{1,5})?/?)"};
  std::string plain = boost::to_lower_copy(url);
  std::smatch parts;
  if (!std::regex_match(plain, parts, form)) {
    throw std::runtime_error{
        "--public-url takes an address such as http://table.lan:8740, with no path, which '" + url +
        "' is not"};
  }
  const std::string host = parts[2].str() + parts[3].str();
  const bool is_secure = parts[1] == "https";
  // One port serves both, so where plain HTTP is on its default port, HTTPS is on that one too.
  const std::string implied_port = is_secure || parts[4].matched ? "" : ":80";
  plain.erase(plain.find_last_not_of('/') + 1);
  return {host, plain, "https" + plain.substr(plain.find(':')) + implied_port};
}

}  // namespace feltwork::net
