#include "net/http.h"

#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <cmath>

#include "store/file.h"

namespace feltwork::net {
namespace {

// 1e999 parses to infinity, which cannot be written back as JSON.
bool is_finite(const json::value& value) {
  if (const json::object* object = value.if_object()) {
    return std::ranges::all_of(*object, is_finite,
                               [](const auto& field) -> const json::value& { return field.value(); });
  }
  return value.is_array() ? std::ranges::all_of(value.get_array(), is_finite)
                          : !value.is_double() || std::isfinite(value.get_double());
}

}  // namespace

std::optional<std::string> Request::parameter(std::string_view name) const {
  const std::string fields = "&" + query;
  const std::string start = "&" + std::string{name} + "=";
  const std::size_t place = fields.find(start);
  if (place == std::string::npos) {
    return std::nullopt;
  }
  const std::string rest = fields.substr(place + start.size());
  return rest.substr(0, rest.find('&'));
}

Response json_response(int status, const json::value& body) {
  return {status, "application/json", json::serialize(body), {{"Cache-Control", "no-store"}}};
}

Response refusal_response(const rules::Refusal& refusal) {
  return json_response(table::http_status(refusal), table::to_json(refusal));
}

table::Reply reply_with(int status, Respond respond) {
  return [status, respond = std::move(respond)](table::Answer answer) {
    if (auto* document = std::get_if<table::Document>(&answer)) {
      respond(
          {status, std::string{document->type}, std::move(document->text), {{"Cache-Control", "no-store"}}});
    } else if (const auto* refusal = std::get_if<rules::Refusal>(&answer)) {
      respond(refusal_response(*refusal));
    } else {
      respond(json_response(status, std::move(std::get<json::object>(answer))));
    }
  };
}

json::object parse_object(std::string_view text) {
  json::parse_options options;
  options.max_depth = 8;
  text = store::without_byte_order_mark(text);
  json::error_code error;
  json::value value = json::parse(text.empty() ? "{}" : text, error, {}, options);
  if (error || !value.is_object()) {
    throw rules::Refusal{"malformed",
                         "That is not a JSON object" + (error ? ": " + error.message() : "") + "."};
  }
  if (!is_finite(value)) {
    throw rules::Refusal{"malformed", "A number in that is too large."};
  }
  return std::move(value.get_object());
}

}  // namespace feltwork::net
