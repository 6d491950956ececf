#include "tests/support/client.h"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

namespace feltwork::tests {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using Tcp = asio::ip::tcp;

namespace {

void connect(Tcp::socket& socket, int port) {
  socket.connect({asio::ip::address_v4::loopback(), static_cast<asio::ip::port_type>(port)});
  socket.set_option(Tcp::no_delay{true});
}

Fetched exchange(auto& stream, const std::string& bytes) {
  asio::write(stream, asio::buffer(bytes));
  beast::flat_buffer buffer;
  http::response_parser<http::string_body> parser;
  parser.body_limit(std::numeric_limits<std::uint64_t>::max());
  http::read(stream, buffer, parser);
  Fetched fetched{static_cast<int>(parser.get().result_int()), std::move(parser.get().body())};
  for (const auto& header : parser.get()) {
    fetched.headers[header.name_string()] = header.value();
  }
  return fetched;
}

}  // namespace

json::value Fetched::body() const {
  return json::parse(text);
}

std::string Fetched::field(std::string_view name) const {
  return std::string{body().at(name).as_string()};
}

std::string Fetched::verdict() const {
  return std::to_string(status) + (status >= 400 && !field("message").empty() ? " " + field("error") : "");
}

struct Client::Parts {
  int port;
  std::optional<asio::ssl::context> trust;
  asio::io_context context;
  Tcp::socket socket{context};
  std::optional<asio::ssl::stream<Tcp::socket&>> secure;
};

Client::Client(int port, const std::string& certificate) : parts_{new Parts{port}} {
  if (!certificate.empty()) {
    parts_->trust.emplace(asio::ssl::context::tlsv12_client).load_verify_file(certificate);
    parts_->trust->set_verify_mode(asio::ssl::verify_peer);
    parts_->trust->set_verify_callback(asio::ssl::host_name_verification{"127.0.0.1"});
  }
}

Client::~Client() = default;

Fetched Client::fetch(const std::string& method, const std::string& target, const std::string& body,
                      const std::string& token, const std::map<std::string, std::string>& headers) {
  std::string head = method + " " + target +
                     " HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: " + std::to_string(body.size()) +
                     "\r\n";
  head += token.empty() ? "" : "Authorization: Bearer " + token + "\r\n";
  for (const auto& [name, value] : headers) {
    head.append(name).append(": ").append(value).append("\r\n");
  }
  return send_raw(head + "\r\n" + body);
}

Fetched Client::get(const std::string& target, const std::string& token) {
  return fetch("GET", target, "", token);
}

Fetched Client::post(const std::string& target, const json::object& body, const std::string& token) {
  return fetch("POST", target, json::serialize(body), token);
}

Fetched Client::send_raw(const std::string& bytes) {
  if (!parts_->socket.is_open()) {
    connect(parts_->socket, parts_->port);
    if (parts_->trust) {
      parts_->secure.emplace(parts_->socket, *parts_->trust).handshake(asio::ssl::stream_base::client);
    }
  }
  Fetched fetched = parts_->secure ? exchange(*parts_->secure, bytes) : exchange(parts_->socket, bytes);
  if (fetched.headers["Connection"] == "close") {
    parts_->socket.close();
  }
  return fetched;
}

struct Socket::Parts {
  asio::io_context context;
  beast::websocket::stream<Tcp::socket, false> stream{context};
};

Socket::Socket(int port, const std::string& code, const std::string& token)
    : parts_{std::make_unique<Parts>()} {
  connect(parts_->stream.next_layer(), port);
  parts_->stream.handshake("127.0.0.1", "/api/tables/" + code + "/socket");
  send(json::serialize(json::object{{"type", "hello"}, {"token", token}}));
}

Socket::~Socket() = default;

void Socket::send(const std::string& text) {
  parts_->stream.write(asio::buffer(text));
}

std::optional<json::object> Socket::receive() {
  beast::flat_buffer buffer;
  beast::error_code error;
  parts_->stream.read(buffer, error);
  return error ? std::nullopt
               : std::optional{json::parse(beast::buffers_to_string(buffer.data())).as_object()};
}

std::string Socket::receive_frame() {
  beast::flat_buffer buffer;
  while (buffer.size() == 0 || parts_->stream.got_text()) {
    buffer.clear();
    parts_->stream.read(buffer);
  }
  return beast::buffers_to_string(buffer.data());
}

SeatedTable::SeatedTable(Client& client, int people, const json::object& request) {
  const Fetched created = client.post("/api/tables", request);
  code = created.field("code");
  owner = created.field("token");
  for (int seat = 0; seat < people; ++seat) {
    tokens.push_back(client.post(path("seats"), {{"name", "Player " + std::to_string(seat)}}).field("token"));
  }
}

void SeatedTable::start(Client& client) const {
  if (const Fetched started = client.post(path("start"), {}, owner); started.status != 200) {
    throw std::runtime_error{started.text};
  }
}

std::optional<SeatedTable::Move> SeatedTable::next_move(Client& client) {
  while (true) {
    std::int64_t oldest = std::numeric_limits<std::int64_t>::max();
    for (const std::string& token : tokens) {
      const json::value view = client.get(path("view"), token).body();
      if (view.at("status") == "over") {
        return std::nullopt;
      }
      if (const json::array& actions = view.at("actions").as_array(); !actions.empty()) {
        return Move{token, {{"id", "move " + std::to_string(++moves)}, {"action", plain_choice(actions)}}};
      }
      oldest = std::min(oldest, view.at("version").as_int64());
    }
    client.get(path("view?after=" + std::to_string(oldest)));
  }
}

const json::value& plain_choice(const json::array& actions) {
  const json::value& first = actions.front();
  return first.at("verb") == "bid" && first.at("points") != 80 ? actions.back() : first;
}

}  // namespace feltwork::tests
