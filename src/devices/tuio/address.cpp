#include "devices/tuio/address.h"

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace feltwork::devices {
namespace {

constexpr std::string_view listening_suffix = "-listen";

[[noreturn]] void refuse(const std::string& url) {
  throw std::invalid_argument{"'" + url +
                              "' is not a TUIO address such as udp://127.0.0.1:3333. udp, tcp-listen and "
                              "ws-listen wait for a tracker; tcp and ws connect to one"};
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

}  // namespace

const std::map<std::string, TuioTransport>& tuio_transports() {
  static const std::map<std::string, TuioTransport> by_name{
      {"udp", TuioTransport::udp}, {"tcp", TuioTransport::tcp}, {"ws", TuioTransport::websocket}};
  return by_name;
}

TuioAddress tuio_address(const std::string& url) {
  std::string_view rest = url;
  const auto transport = tuio_transports().find(std::string{take_to(rest, rest.find_first_of("-:"))});
  const bool says_listen = skip(rest, listening_suffix);
  if (transport == tuio_transports().end() || !skip(rest, "://")) {
    refuse(url);
  }
  TuioAddress address{transport->second, says_listen || transport->second == TuioTransport::udp};

  const bool is_bracketed = skip(rest, "[");  // as an IPv6 address is
  address.host = take_to(rest, rest.find_first_of(is_bracketed ? "]" : ":/"));
  if (address.host.empty() || (is_bracketed && !skip(rest, "]"))) {
    refuse(url);
  }
  if (skip(rest, ":")) {
    const std::string_view digits = take_to(rest, rest.find('/'));
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), address.port);
    if (error != std::errc{} || end != digits.end() || (address.port == 0 && !address.listens)) {
      refuse(url);
    }
  }
  if (rest.starts_with('/')) {
    address.path = rest;
  } else if (!rest.empty()) {
    refuse(url);
  }
  return address;
}

std::string authority(const TuioAddress& address) {
  const bool is_ipv6 = address.host.find(':') != std::string::npos;
  return (is_ipv6 ? "[" + address.host + "]" : address.host) + ":" + std::to_string(address.port);
}

std::string to_text(const TuioAddress& address) {
  std::string url = std::ranges::find_if(tuio_transports(), [&](const auto& named) {
                      return named.second == address.transport;
                    })->first;
  if (address.listens && address.transport != TuioTransport::udp) {
    url += listening_suffix;
  }
  url += "://" + authority(address);
  return address.path == "/" ? url : url + address.path;
}

}  // namespace feltwork::devices
