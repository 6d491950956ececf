// HTTP, HTTPS, WebSockets over either, and gadgets' own lines, all on one port.
#pragma once

#include <memory>

#include "net/certificate.h"
#include "net/http.h"

namespace feltwork::net {

// Takes the messages of one socket, until it closes.
class Conversation {
 public:
  virtual ~Conversation() = default;
  virtual void receive(std::string_view message) = 0;
  virtual void end() = 0;
};

class Site {
 public:
  virtual ~Site() = default;
  virtual std::size_t largest_body(const Request& head) const = 0;
  virtual void serve(const Request& request, const Respond& respond) = 0;
  virtual std::shared_ptr<Conversation> converse(const Request& request,
                                                 std::shared_ptr<table::Line> line) = 0;
  virtual std::shared_ptr<Conversation> converse_raw(const std::string& peer,
                                                     std::shared_ptr<table::Line> line) = 0;
};

class Server {
 public:
  // Takes the port at once, or throws an error that says why it cannot. Port 0 is any free one.
  Server(table::Loop& loop, const std::string& address, int port);
  ~Server();

  int port() const;

  // The site must outlive the running of the loop.
  void start(Site& site, const Certificate& certificate);

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace feltwork::net
