#include "net/server.h"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>

#include "net/http_session.h"
#include "net/raw_session.h"

namespace feltwork::net {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;

// Naming the executor spares every operation a type-erased one.
using TcpStream = beast::basic_stream<Tcp, asio::io_context::executor_type>;

class Server::Listener {
 public:
  Listener(table::Loop& loop, const Tcp::endpoint& endpoint)
      : acceptor_{loop.context(), endpoint}, retry_{loop} {}

  int port() const { return acceptor_.local_endpoint().port(); }

  void start(Site& site, const Certificate& certificate) {
    site_ = &site;
    SSL_CTX_set_min_proto_version(tls_.native_handle(), TLS1_2_VERSION);
    load(certificate.chain, [&] { tls_.use_certificate_chain_file(certificate.chain); });
    load(certificate.key, [&] { tls_.use_private_key_file(certificate.key, asio::ssl::context::pem); });
    accept();
  }

 private:
  struct Arrival {
    TcpStream stream;
    beast::flat_buffer received;
  };

  static void load(const std::filesystem::path& file, const std::function<void()>& use) {
    try {
      use();
    } catch (const boost::system::system_error& error) {
      throw std::runtime_error{file.string() + ": cannot be used for HTTPS: " + error.code().message()};
    }
  }

  void accept() {
    constexpr table::Millis out_of_descriptors_ms = 100;
    acceptor_.async_accept([this](beast::error_code error, TcpStream::socket_type socket) {
      if (error) {
        retry_.set(table::now() + out_of_descriptors_ms, [this] { accept(); });
        return;
      }
      std::ignore = socket.set_option(Tcp::no_delay{true}, error);
      const std::string peer = socket.remote_endpoint(error).address().to_string();
      greet(std::make_shared<Arrival>(Arrival{TcpStream{std::move(socket)}}), peer);
      accept();
    });
  }

  // The first bytes tell TLS from plain HTTP, and both from a gadget.
  void greet(const std::shared_ptr<Arrival>& arrival, const std::string& peer) {
    arrival->stream.expires_after(patience);
    beast::async_detect_ssl(
        arrival->stream, arrival->received, [this, arrival, peer](beast::error_code error, bool secure) {
          using TlsStream = asio::ssl::stream<TcpStream>;
          if (error) {
            return;
          }
          const std::string_view first{static_cast<const char*>(arrival->received.data().data()),
                                       arrival->received.size()};
          if (is_raw(first)) {
            serve_raw(arrival->stream.release_socket(), first, *site_, peer);
          } else if (secure) {
            std::make_shared<HttpSession<TlsStream>>(TlsStream{std::move(arrival->stream), tls_},
                                                     std::move(arrival->received), *site_, peer)
                ->shake_hands();
          } else {
            std::make_shared<HttpSession<TcpStream>>(std::move(arrival->stream), std::move(arrival->received),
                                                     *site_, peer)
                ->read();
          }
        });
  }

  asio::basic_socket_acceptor<Tcp, asio::io_context::executor_type> acceptor_;
  asio::ssl::context tls_{asio::ssl::context::tls_server};
  table::Alarm retry_;
  Site* site_ = nullptr;
};

Server::Server(table::Loop& loop, const std::string& address, int port) {
  beast::error_code error;
  const asio::ip::address parsed =
      asio::ip::make_address(address == "localhost" ? "127.0.0.1" : address, error);
  if (error) {
    throw std::runtime_error{"--bind takes an IP address, which '" + address + "' is not"};
  }
  try {
    listener_ =
        std::make_unique<Listener>(loop, Tcp::endpoint{parsed, static_cast<asio::ip::port_type>(port)});
  } catch (const boost::system::system_error& failure) {
    const bool taken = failure.code() == asio::error::address_in_use;
    throw std::runtime_error{
        "cannot listen on " + address + " port " + std::to_string(port) + ": " +
        (taken ? "the port is already in use. Choose another with --port." : failure.code().message())};
  }
}

Server::~Server() = default;

int Server::port() const {
  return listener_->port();
}

void Server::start(Site& site, const Certificate& certificate) {
  listener_->start(site, certificate);
}

}  // namespace feltwork::net
