// How a gadget finds a host: one datagram to everyone, and one back.
#pragma once

#include <functional>
#include <memory>

#include "devices/wire/wire.h"

namespace feltwork::devices {

// Answers for as long as it is kept. Throws a std::runtime_error if it cannot listen.
std::shared_ptr<void> answer_finders(boost::asio::io_context& context, const std::string& ip,
                                     std::uint16_t port);

// Asks at this address every second, for as long as it is kept, and tells of the first host that answers.
std::shared_ptr<void> find_host(boost::asio::io_context& context, const Address& where,
                                std::function<void(const Address& host)> on_found);

}  // namespace feltwork::devices
