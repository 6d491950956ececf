// Everything that the host serves: docs/api.md, the web client, and the games' texts, art and sounds.
#pragma once

#include "net/addresses.h"
#include "net/rate_limit.h"
#include "net/server.h"
#include "net/tickets.h"
#include "studio/shelf.h"

namespace feltwork::net {

class Gadgets;

struct Host {
  table::Loop& loop;
  table::Tables& tables;
  studio::Shelf& shelf;
  Gadgets& gadgets;
  Origin origin;
  std::filesystem::path web;
  std::filesystem::path templates;
  std::string version;
  std::string key;  // that it takes to save a game
  bool tables_take_the_key = false;

  Tickets tickets;
  RateLimit creations{1000, 10};  // by address, with room for a club behind one
  RateLimit chores{5000, 200};    // commands, tickets and whatever else is not a move or a view
  RateLimit messages{100, 50};    // on topics, by token
  RateLimit readings{120, 60};    // by token, or without one by address
  RateLimit mats{30, 1};          // pictures for tables, by address
  RateLimit levels{60, 1};        // and other drawings, by address
  RateLimit hints{30, 2};         // by token
  RateLimit reviews{100, 2};      // by address
  std::map<std::string, std::string> drawn_mats;
  int studio_jobs = 0;  // under way or waiting

  bool is_key(std::string_view token) const;
};

// Each as "GET /api/games".
std::vector<std::string> api_routes();

class Api final : public Site {
 public:
  explicit Api(Host host) : host_{std::move(host)} {}

  std::size_t largest_body(const Request& head) const override;
  void serve(const Request& request, const Respond& respond) override;
  std::shared_ptr<Conversation> converse(const Request& request, std::shared_ptr<table::Line> line) override;
  std::shared_ptr<Conversation> converse_raw(const std::string& peer,
                                             std::shared_ptr<table::Line> line) override;

 private:
  Host host_;
};

}  // namespace feltwork::net
