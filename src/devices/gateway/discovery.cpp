#include "devices/gateway/discovery.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/asio/steady_timer.hpp>

#include "devices/gateway/branch.h"
#include "devices/gateway/line.h"
#include "world/attributes.h"

namespace feltwork::devices {
namespace {

namespace asio = boost::asio;
using asio::ip::udp;
using Error = boost::system::error_code;

// A socket for single lines. Its handlers hold it weakly, so it stops when it is let go.
class Mailbox : public std::enable_shared_from_this<Mailbox> {
 public:
  using OnLine = std::function<void(Mailbox&, std::string_view words, const udp::endpoint& sender)>;

  Mailbox(asio::io_context& context, const udp::endpoint& own, OnLine on_line)
      : socket_{context, own}, pause_{context}, on_line_{std::move(on_line)} {
    socket_.non_blocking(true);
  }

  void listen() {
    socket_.async_wait(udp::socket::wait_read, [weak = weak_from_this()](Error) {
      if (const std::shared_ptr<Mailbox> self = weak.lock()) {
        self->read();
        self->listen();
      }
    });
  }

  // Datagrams are lost at times anyway, and the finder asks again.
  void send(std::string_view words, const udp::endpoint& to) {
    Error ignored;
    socket_.send_to(asio::buffer(to_bytes({0, words})), to, 0, ignored);
  }

  void keep_asking(const udp::endpoint& everyone) {
    socket_.set_option(udp::socket::broadcast{true});
    send("find", everyone);
    pause_.expires_after(retry_pause);
    pause_.async_wait([weak = weak_from_this(), everyone](Error) {
      if (const std::shared_ptr<Mailbox> self = weak.lock(); self && !self->is_answered) {
        self->keep_asking(everyone);
      }
    });
  }

  bool is_answered = false;

 private:
  void read() {
    std::array<char, longest_line> bytes{};
    udp::endpoint sender;
    Error error;
    const std::size_t size = socket_.receive_from(asio::buffer(bytes), sender, 0, error);
    if (const std::optional<GatewayLine> line = line_from({bytes.data(), size})) {
      on_line_(*this, line->words, sender);
    }
  }

  udp::socket socket_;
  asio::steady_timer pause_;
  OnLine on_line_;
};

udp::endpoint endpoint_of(asio::io_context& context, const std::string& host, std::uint16_t port) {
  return *udp::resolver{context}.resolve(host, std::to_string(port), udp::resolver::numeric_service).begin();
}

}  // namespace

std::shared_ptr<void> answer_finders(asio::io_context& context, const std::string& ip, std::uint16_t port) {
  const auto answer = [port](Mailbox& mailbox, std::string_view words, const udp::endpoint& sender) {
    if (words == "find") {
      mailbox.send("here " + std::to_string(port), sender);
    }
  };
  const auto mailbox = std::make_shared<Mailbox>(context, endpoint_of(context, ip, port), answer);
  mailbox->listen();
  return mailbox;
}

std::shared_ptr<void> find_host(asio::io_context& context, const Address& where,
                                std::function<void(const Address& host)> on_found) {
  const auto hear = [on_found = std::move(on_found)](Mailbox& mailbox, std::string_view words,
                                                     const udp::endpoint& sender) {
    const std::int64_t port =
        take_first(words) == "here" ? world::read_value(take_first(words)).integer() : 0;
    if (port > 0 && port <= UINT16_MAX && !std::exchange(mailbox.is_answered, true)) {
      on_found({.transport = Transport::tcp,
                .listens = false,
                .host = sender.address().to_string(),
                .port = static_cast<std::uint16_t>(port),
                .has_lengths = false});
    }
  };
  const udp::endpoint everyone = endpoint_of(context, where.host, where.port);
  const udp::endpoint own = everyone.address().is_loopback() ? udp::endpoint{everyone.address(), 0}
                                                             : udp::endpoint{everyone.protocol(), 0};
  const auto mailbox = std::make_shared<Mailbox>(context, own, hear);
  mailbox->listen();
  mailbox->keep_asking(everyone);
  return mailbox;
}

}  // namespace feltwork::devices
