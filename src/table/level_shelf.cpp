#include "table/level_shelf.h"

#include <spdlog/spdlog.h>

#include <boost/json/serialize.hpp>
#include <sstream>

#include "table/secrets.h"

namespace feltwork::table {

using rules::Refusal;

namespace {

// A table's code has no small letters.
constexpr std::string_view prefix = "level:";

// It has a record for each level, and a snapshot of how many those are and how much room they take.
constexpr std::string_view ledger = "levels";

Refusal failure(const store::Status& status) {
  spdlog::error("cannot reach the levels: {}", status.cause);
  return {"storage_failed", "The host cannot reach its data folder."};
}

// One level on its way to the disk. Each step runs when the store has answered the one before.
struct Keeping : std::enable_shared_from_this<Keeping> {
  Keeping(const Services& services, std::string file, std::int64_t room, Reply reply)
      : services{services}, file{std::move(file)}, room{room}, reply{std::move(reply)} {}

  void look_for_it() {
    load(std::string{prefix} + id, [this](const store::Journal& found) {
      if (found.empty()) {
        load(std::string{ledger}, [this](const store::Journal& account) { charge(account); });
      } else {
        answer(json::object{{"level", id}});
      }
    });
  }

  // If another level got into the ledger first, it begins again.
  void charge(const store::Journal& account) {
    std::int64_t count = 0;
    std::int64_t bytes = 0;
    std::string latest;
    std::istringstream{account.snapshot} >> count >> bytes >> latest;
    if (latest == id) {  // it was sent twice, and is paid for but not yet written
      write();
      return;
    }
    bytes += std::ssize(file);
    if (bytes > room) {
      answer(Refusal{"levels_full", "This host keeps 2 GB of levels, and has no room for another."});
      return;
    }
    append({std::string{ledger},
            count,
            {id},
            std::to_string(count + 1) + " " + std::to_string(bytes) + " " + id},
           [this](bool is_added) { is_added ? write() : look_for_it(); });
  }

  void write() {
    append({std::string{prefix} + id, 0, {file}},
           [this](bool /*is_added*/) { answer(json::object{{"level", id}}); });
  }

  void load(std::string journal, std::function<void(const store::Journal&)> next) {
    services.store.load(std::move(journal), store::Extent::from_snapshot,
                        [self = shared_from_this(), next = std::move(next)](const store::Status& status,
                                                                            const store::Journal& found) {
                          status.kind == store::Status::Kind::ok ? next(found)
                                                                 : self->answer(failure(status));
                        });
  }

  void append(store::Append records, std::function<void(bool is_added)> next) {
    services.store.append(
        std::move(records), [self = shared_from_this(), next = std::move(next)](const store::Status& status) {
          status.kind == store::Status::Kind::failed ? self->answer(failure(status))
                                                     : next(status.kind == store::Status::Kind::ok);
        });
  }

  void answer(Answer outcome) {
    services.loop.post([reply = std::move(reply), outcome = std::move(outcome)] { reply(outcome); });
  }

  Services services;
  std::string file;
  std::string id = fingerprint(file);
  std::int64_t room;
  Reply reply;
};

}  // namespace

void keep_level(const Services& services, const Level& level, Reply reply, std::int64_t room) {
  std::string file = json::serialize(to_json(level));
  if (file.size() > largest_level) {
    throw Refusal{"too_large", "A level can take 1 MB."};
  }
  std::make_shared<Keeping>(services, std::move(file), room, std::move(reply))->look_for_it();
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
  return journal.starts_with(prefix) || journal == ledger;
}

}  // namespace feltwork::table
