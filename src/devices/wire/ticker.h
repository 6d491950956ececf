// Gives gateways their time.
#pragma once

#include <functional>
#include <memory>

#include "devices/gateway/gateway.h"
#include "devices/wire/wire.h"

namespace feltwork::devices {

// On a clock that is never set back.
Millis steady_now();

// Calls `tick` ten times a second, for as long as the result is kept.
std::shared_ptr<void> keep_ticking(boost::asio::io_context& context, std::function<void()> tick);

}  // namespace feltwork::devices
