#include "devices/wire/address.h"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <charconv>
#include <optional>
#include <stdexcept>

#include "devices/wire/serial_port.h"

namespace feltwork::devices {
namespace {

constexpr std::string_view listening_suffix = "-listen";
constexpr std::uint16_t tuio_port = 3333;
constexpr int gadget_baud = 115200;
constexpr int reader_baud = 9600;
constexpr int last_channel = 30;

const std::map<std::string, Transport>& port_transports() {
  static const std::map<std::string, Transport> by_name{
      {"serial", Transport::serial}, {"bluetooth", Transport::bluetooth}, {"rfid", Transport::rfid}};
  return by_name;
}

// Splits off what comes before the place, which may be npos.
std::string_view take_to(std::string_view& text, std::size_t place) {
  const std::string_view taken = text.substr(0, place);
  text.remove_prefix(taken.size());
  return taken;
}

bool skip(std::string_view& text, std::string_view start) {
  return text.starts_with(start) && !take_to(text, start.size()).empty();
}

bool read_number(std::string_view digits, auto& number) {
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
  return error == std::errc{} && end == digits.end();
}

std::string take_scheme(std::string_view& url) {
  return boost::to_lower_copy(std::string{take_to(url, url.find_first_of("-:"))}, std::locale::classic());
}

std::optional<Address> network_address(std::string_view rest, std::uint16_t usual_port) {
  const auto transport = network_transports().find(take_scheme(rest));
  const bool says_listen = skip(rest, listening_suffix);
  if (transport == network_transports().end() || !skip(rest, "://")) {
    return std::nullopt;
  }
  Address address{transport->second, says_listen || transport->second == Transport::udp, "", usual_port};
  const bool is_bracketed = skip(rest, "[");  // as an IPv6 address is
  address.host = take_to(rest, rest.find_first_of(is_bracketed ? "]" : ":/"));
  if (address.host.empty() || (is_bracketed && !skip(rest, "]"))) {
    return std::nullopt;
  }
  if (skip(rest, ":") && (!read_number(take_to(rest, rest.find('/')), address.port) ||
                          (address.port == 0 && !address.listens))) {
    return std::nullopt;
  }
  address.path = rest.empty() ? "/" : rest;
  return address.path.starts_with('/') ? std::optional{address} : std::nullopt;
}

bool is_bluetooth_address(std::string_view text) {
  constexpr std::string_view shape = "00:00:00:00:00:00";
  return std::ranges::equal(text, shape, [](unsigned char given, char wanted) {
    return wanted == ':' ? given == ':' : std::isxdigit(given) != 0;
  });
}

std::optional<Address> port_address(std::string_view rest) {
  const auto transport = port_transports().find(take_scheme(rest));
  if (transport == port_transports().end() || !skip(rest, ":")) {
    return std::nullopt;
  }
  Address address{transport->second, false, std::string{take_to(rest, rest.rfind('@'))}, 1};
  if (address.transport == Transport::bluetooth) {
    const bool is_sound = is_bluetooth_address(address.host) &&
                          (!skip(rest, "@") || read_number(rest, address.port)) && address.port >= 1 &&
                          address.port <= last_channel;
    return is_sound ? std::optional{address} : std::nullopt;
  }
  address.baud = address.transport == Transport::rfid ? reader_baud : gadget_baud;
  const bool is_sound = !address.host.empty() && (!skip(rest, "@") || read_number(rest, address.baud)) &&
                        is_baud_rate(address.baud);
  return is_sound ? std::optional{address} : std::nullopt;
}

std::optional<std::string> name_in(const std::map<std::string, Transport>& names, Transport transport) {
  const auto found =
      std::ranges::find_if(names, [&](const auto& named) { return named.second == transport; });
  return found != names.end() ? std::optional{found->first} : std::nullopt;
}

}  // namespace

const std::map<std::string, Transport>& network_transports() {
  static const std::map<std::string, Transport> by_name{
      {"udp", Transport::udp}, {"tcp", Transport::tcp}, {"ws", Transport::websocket}};
  return by_name;
}

Address tuio_address(const std::string& url) {
  if (const std::optional<Address> address = network_address(url, tuio_port)) {
    return *address;
  }
  throw std::invalid_argument{"'" + url +
                              "' is not a TUIO address such as udp://127.0.0.1:3333. udp, tcp-listen and "
                              "ws-listen wait for a tracker; tcp and ws connect to one"};
}

Address gadget_address(const std::string& url) {
  std::optional<Address> address = port_address(url);
  address = address ? address : network_address(url, usual_host_port);
  if (!address || address->transport == Transport::udp) {
    throw std::invalid_argument{
        "'" + url +
        "' is not a device's address, such as serial:/dev/ttyACM0, "
        "rfid:/dev/ttyUSB0@9600, bluetooth:00:11:22:33:44:55 or tcp://192.168.1.50:7000. "
        "Baud rates are the usual ones from 2400 to 230400"};
  }
  address->has_lengths = false;
  return *address;
}

std::string authority(const Address& address) {
  const bool is_ipv6 = address.host.find(':') != std::string::npos;
  return (is_ipv6 ? "[" + address.host + "]" : address.host) + ":" + std::to_string(address.port);
}

std::string to_text(const Address& address) {
  if (const std::optional<std::string> name = name_in(port_transports(), address.transport)) {
    return *name + ":" + address.host;
  }
  std::string url = name_in(network_transports(), address.transport).value();
  if (address.listens && address.transport != Transport::udp) {
    url += listening_suffix;
  }
  url += "://" + authority(address);
  return address.path == "/" ? url : url + address.path;
}

}  // namespace feltwork::devices
