// What a request gets back.
#pragma once

#include <functional>
#include <variant>

#include "rules/action.h"

namespace feltwork::table {

// A long answer, written already.
struct Document {
  std::string text;
  std::string_view type = "application/json";
};

using Answer = std::variant<json::object, Document, rules::Refusal>;
using Reply = std::function<void(Answer)>;

json::object to_json(const rules::Refusal& refusal);
int http_status(const rules::Refusal& refusal);

// A refusal as it is. Any other error is a fault in the rules or the host, and is logged.
rules::Refusal as_refusal(std::string_view code, const std::exception& error);

}  // namespace feltwork::table
