#include "table/level_shelf.h"

#include <spdlog/spdlog.h>

#include <boost/json/serialize.hpp>

#include "table/secrets.h"

namespace feltwork::table {

using rules::Refusal;

namespace {

// A table's code has no small letters.
constexpr std::string_view prefix = "level:";

Refusal failure(const store::Status& status) {
  spdlog::error("cannot reach the levels: {}", status.cause);
  return {"storage_failed", "The host cannot reach its data folder."};
}

}  // namespace

void keep_level(const Services& services, const Level& level, Reply reply) {
  const std::string file = json::serialize(to_json(level));
  if (file.size() > largest_level) {
    throw Refusal{"too_large", "A level can take 1 MB."};
  }
  const std::string id = fingerprint(file);
  services.store.append({std::string{prefix} + id, 0, {file}},
                        [&loop = services.loop, id, reply = std::move(reply)](const store::Status& status) {
                          const bool is_kept = status.kind != store::Status::Kind::failed;
                          loop.post([reply, answer = is_kept ? Answer{json::object{{"level", id}}}
                                                             : Answer{failure(status)}] { reply(answer); });
                        });
}

void fetch_level(const Services& services, std::string_view id, Reply reply) {
  services.store.load(
      std::string{prefix}.append(id), store::Extent::whole,
      [&loop = services.loop, reply = std::move(reply)](const store::Status& status, store::Journal journal) {
        Answer answer = Refusal{"not_found", "This host has no such level."};
        if (status.kind != store::Status::Kind::ok) {
          answer = failure(status);
        } else if (!journal.records.empty()) {
          answer = Document{std::move(journal.records.front())};
        }
        loop.post([reply, answer = std::move(answer)] { reply(answer); });
      });
}

bool is_a_level(std::string_view journal) {
  return journal.starts_with(prefix);
}

}  // namespace feltwork::table
