#include "net/raw_session.h"

#include "devices/wire/connection.h"

namespace feltwork::net {
namespace {

// The connection's events keep the conversation alive, and so this must not keep the connection.
class RawLine final : public table::Line {
 public:
  explicit RawLine(std::weak_ptr<devices::Connection> connection) : connection_{std::move(connection)} {}

  void send(std::string message) override {
    if (const auto connection = connection_.lock()) {
      connection->send(message);
    }
  }

  void send_bytes(std::string message) override { send(std::move(message)); }

  void close() override {
    if (const auto connection = connection_.lock()) {
      connection->close();
    }
  }

 private:
  std::weak_ptr<devices::Connection> connection_;
};

}  // namespace

bool is_raw(std::string_view first_bytes) {
  return !first_bytes.empty() && first_bytes.front() >= '0' && first_bytes.front() <= '9';
}

void serve_raw(boost::asio::ip::tcp::socket socket, std::string_view first_bytes, Site& site,
               const std::string& peer) {
  const auto connection = devices::Connection::make(
      std::move(socket), {.transport = devices::Transport::tcp, .has_lengths = false});
  const auto conversation = std::make_shared<std::shared_ptr<Conversation>>();
  connection->start({[&] { *conversation = site.converse_raw(peer, std::make_shared<RawLine>(connection)); },
                     [conversation](std::string_view bytes) { (*conversation)->receive(bytes); },
                     [conversation](devices::Connection::Error) { (*conversation)->end(); }});
  (*conversation)->receive(first_bytes);
}

}  // namespace feltwork::net
