// A connection to the host's port that is not HTTP, but a gadget's own lines.
#pragma once

#include <boost/asio/ip/tcp.hpp>

#include "net/server.h"

namespace feltwork::net {

// A gadget's line starts with its number, which no request does.
bool is_raw(std::string_view first_bytes);

void serve_raw(boost::asio::ip::tcp::socket socket, std::string_view first_bytes, Site& site,
               const std::string& peer);

}  // namespace feltwork::net
