#include "devices/wire/wire.h"

#include <boost/system/system_error.hpp>

namespace feltwork::devices {

namespace {

auto opener_for(Transport transport) {
  switch (transport) {
    case Transport::udp:
      return open_datagram_wire;
    case Transport::serial:
    case Transport::bluetooth:
      return open_port_wire;
    case Transport::rfid:
      return open_reader_wire;
    default:
      return open_stream_wire;
  }
}

}  // namespace

OpenWire::OpenWire(boost::asio::io_context& context, const Address& address, WireEvents events) {
  const auto fill_in = [](auto& event) {
    if (!event) {
      event = [](const auto&...) {};
    }
  };
  fill_in(events.on_packet);
  fill_in(events.on_close);
  fill_in(events.on_news);
  fill_in(events.on_open);
  try {
    wire_ = opener_for(address.transport)(context, address, std::move(events));
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error{(address.listens ? "cannot listen on " : "cannot send to ") + to_text(address) +
                             ": " + error.code().message()};
  }
}

}  // namespace feltwork::devices
