// Requests and responses as plain values, so that only server.cpp needs Beast.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "table/watchers.h"

namespace feltwork::net {

constexpr std::size_t largest_message = 16 * 1024;  // bytes, of a request's body or a socket's message

struct Request {
  std::string method;
  std::string path;
  std::string query;
  std::string body;
  std::string token;  // from "Authorization: Bearer"
  std::string peer;   // the client's address
  std::string known_etag;
  bool takes_gzip = false;

  // No parameter of ours needs escapes, so none are undone.
  std::optional<std::string> parameter(std::string_view name) const;
};

struct Response {
  int status = 200;
  std::string type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
};

// Called once, on the loop.
using Respond = std::function<void(Response)>;

Response json_response(int status, const json::value& body);
Response refusal_response(const rules::Refusal& refusal);

// Responds with this status to an answer, and with its own to a refusal.
table::Reply reply_with(int status, Respond respond);

// Refuses anything but a JSON object. An empty text counts as an empty object.
json::object parse_object(std::string_view text);

}  // namespace feltwork::net
