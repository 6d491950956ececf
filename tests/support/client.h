// Blocking HTTP, HTTPS and WebSocket clients for a host on the loopback address.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "world/json.h"

namespace feltwork::tests {

struct Fetched {
  int status = 0;
  std::string text;
  std::map<std::string, std::string> headers;

  json::value body() const;
  std::string field(std::string_view name) const;

  // "409 late", or for an answer that is no refusal, "200".
  std::string verdict() const;
};

// Keeps one connection for as long as the host does.
class Client {
 public:
  // With a certificate file it speaks HTTPS, and trusts that alone, for 127.0.0.1.
  explicit Client(int port, const std::string& certificate = "");
  ~Client();

  Fetched fetch(const std::string& method, const std::string& target, const std::string& body,
                const std::string& token = "", const std::map<std::string, std::string>& headers = {});
  Fetched get(const std::string& target, const std::string& token = "");
  Fetched post(const std::string& target, const json::object& body, const std::string& token = "");

  // Sends bytes that need not be HTTP.
  Fetched send_raw(const std::string& bytes);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

class Socket {
 public:
  // Says hello with the token.
  Socket(int port, const std::string& code, const std::string& token);
  ~Socket();

  void send(const std::string& text);

  // Nothing once the host has closed the socket.
  std::optional<json::object> receive();

  // The next binary message, passing over any others. Throws if the host closes the socket first.
  std::string receive_frame();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

// A table on a running host, with people in its first seats.
struct SeatedTable {
  SeatedTable(Client& client, int people, const json::object& request = {{"game", "pilotta"}});

  std::string path(const std::string& rest) const { return "/api/tables/" + code + "/" + rest; }
  void start(Client& client) const;

  struct Move {
    std::string token;
    json::object request;  // with a new id
  };

  // Some move that a person may make, after waiting for the bots; nothing once the match is over.
  std::optional<Move> next_move(Client& client);

  std::string code;
  std::string owner;
  std::vector<std::string> tokens;
  int moves = 0;
};

// The offer that keeps a test's match short and lively: the lowest opening bid, then passes, then any card.
const json::value& plain_choice(const json::array& actions);

}  // namespace feltwork::tests
