#include "devices/tuio/wire.h"

#include <boost/system/system_error.hpp>

namespace feltwork::devices {

OpenWire::OpenWire(boost::asio::io_context& context, const TuioAddress& address, WireEvents events) {
  const auto fill_in = [](auto& event) {
    if (!event) {
      event = [](const auto&...) {};
    }
  };
  fill_in(events.on_packet);
  fill_in(events.on_close);
  fill_in(events.on_news);
  const auto open = address.transport == TuioTransport::udp ? open_datagram_wire : open_stream_wire;
  try {
    wire_ = open(context, address, std::move(events));
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error{(address.listens ? "cannot listen on " : "cannot send to ") + to_text(address) +
                             ": " + error.code().message()};
  }
}

}  // namespace feltwork::devices
