#include "table/topics.h"

#include <algorithm>
#include <boost/json/serialize.hpp>

#include "table/fields.h"

namespace feltwork::table {

using rules::Refusal;

namespace {

constexpr std::size_t longest_topic_bytes = 64;
constexpr std::size_t largest_data_bytes = 2048;
constexpr std::size_t messages_kept = 256;

// Numbers follow the clock, so they still rise after a restart, and do not count others' private messages.
constexpr std::int64_t numbers_each_ms = 1000;

std::string topic_field(const json::object& request) {
  const std::string_view topic = text_field(request, "topic");
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '.' || letter == '_' || letter == '-';
  };
  if (topic.empty() || topic.size() > longest_topic_bytes || !std::ranges::all_of(topic, is_plain)) {
    throw Refusal{"malformed", "A topic has from 1 to 64 letters, digits, dots, hyphens and underscores."};
  }
  return std::string{topic};
}

}  // namespace

std::int64_t Topics::publish(const json::object& request, const std::string& actor, world::Viewer seat,
                             Millis time) {
  const std::string topic = topic_field(request);
  const bool is_public = has_field(request, "public") && switch_field(request, "public");
  const std::string data = has_field(request, "data") ? json::serialize(request.at("data")) : "null";
  if (data.size() > largest_data_bytes) {
    throw Refusal{"too_large", "A message's data can take 2 KB."};
  }
  const std::int64_t number =
      std::max(time * numbers_each_ms, messages_.empty() ? 0 : messages_.back().number + 1);
  std::string text = world::object_text([&](world::Writer& out) {
    out.key("number").value(number);
    out.key("topic").value(topic);
    write(out.key("seat"), seat ? world::Value{*seat} : world::Value{});
    out.key("public").value(is_public);
    out.key("data").value(world::Raw{data});
  });
  messages_.push_back({number, topic, is_public ? "" : actor, std::move(text)});
  if (messages_.size() > messages_kept) {
    messages_.pop_front();
  }
  return number;
}

std::optional<Document> Topics::news(std::string_view actor, std::int64_t after, const Interests& topics,
                                     bool must_tell) const {
  std::vector<world::Raw> picked;
  std::int64_t last = after;
  for (const Message& message : messages_) {
    if (message.number > after && (message.only_for.empty() || message.only_for == actor) &&
        topics.include(message.topic)) {
      picked.push_back({message.text});
      last = message.number;
    }
  }
  if (picked.empty() && !must_tell) {
    return std::nullopt;
  }
  return Document{world::object_text([&](world::Writer& out) {
    out.key("number").value(last);
    out.key("messages").values(picked);
  })};
}

}  // namespace feltwork::table
