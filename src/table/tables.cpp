#include "table/tables.h"

#include <spdlog/spdlog.h>

#include <boost/algorithm/string/case_conv.hpp>

#include "table/secrets.h"

namespace feltwork::table {

using rules::Refusal;

namespace {

constexpr std::size_t most_open_tables = 20'000;
constexpr Millis idle_ms = 600'000;
constexpr Millis between_sweeps_ms = 60'000;

// Loads a journal, makes something of it on a worker, and hands that or a refusal back on the loop.
template <typename Result>
void load(const Services& services, const std::string& code, store::Extent extent,
          std::function<Result(const store::Journal&)> make,
          std::function<void(std::variant<Result, Refusal>)> done) {
  const auto outcome = [code, make](const store::Status& status,
                                    const store::Journal& journal) -> std::variant<Result, Refusal> {
    try {
      if (status.kind != store::Status::Kind::ok) {
        throw std::runtime_error{status.cause};
      }
      if (journal.empty()) {
        return Refusal{"no_such_table", "There is no table with that code."};
      }
      return make(journal);
    } catch (const std::exception& error) {
      spdlog::error("table {}: cannot read the journal: {}", code, error.what());
      return Refusal{"storage_failed", "The host cannot read this table's journal."};
    }
  };
  services.store.load(code, extent,
                      [&loop = services.loop, outcome, done = std::move(done)](
                          store::Status status, store::Journal journal) mutable {
                        loop.work([&loop, outcome, done = std::move(done), status = std::move(status),
                                   journal = std::move(journal)]() mutable {
                          loop.post([done = std::move(done), result = outcome(status, journal)]() mutable {
                            done(std::move(result));
                          });
                        });
                      });
}

}  // namespace

Reply adding_token(std::string token, Reply reply) {
  return [token = std::move(token), reply = std::move(reply)](Answer answer) {
    if (auto* body = std::get_if<json::object>(&answer)) {
      (*body)["token"] = token;
    }
    reply(std::move(answer));
  };
}

Tables::Tables(Services services) : services_{services}, sweeper_{services.loop} {
  let_idle_tables_go();
}

void Tables::create(const json::object& request, const Reply& reply) {
  const std::string token = new_secret();
  const auto first_input = [this, request, token](const std::string& code) {
    Input input = creation(catalog(), request, code, new_secret());
    input.actor = fingerprint(token);
    return input;
  };
  found(first_input, adding_token(token, reply));
}

void Tables::with(std::string code, Reply reply, std::function<void(Table&)> use) {
  boost::to_upper(code, std::locale::classic());
  open(code, [reply = std::move(reply), use = std::move(use)](auto opened) {
    if (const auto* refusal = std::get_if<Refusal>(&opened)) {
      reply(*refusal);
      return;
    }
    try {
      use(*std::get<0>(opened));
    } catch (const Refusal& refusal) {
      reply(refusal);
    }
  });
}

void Tables::submit(const std::string& code, Input input, const Reply& reply) {
  with(code, reply, [this, input = std::move(input), reply](Table& table) {
    if (input.kind == "rematch") {
      rematch(table, input, reply);
    } else {
      table.submit(input, reply);
    }
  });
}

void Tables::read_journal(const std::string& code, Reply reply,
                          std::function<json::object(const store::Journal&)> tell) {
  load<json::object>(services_, code, store::Extent::whole, std::move(tell), std::move(reply));
}

void Tables::found(const std::function<Input(const std::string& code)>& first_input, const Reply& reply) {
  if (open_.size() >= most_open_tables) {
    throw Refusal{"too_fast", "This host has as many open tables as it takes."};
  }
  std::string code = new_code();
  while (open_.contains(code) || opening_.contains(code)) {
    code = new_code();
  }
  Input input = first_input(code);
  const auto table = std::make_shared<Table>(services_, code, Reopened{});
  open_[code] = table;
  table->submit(std::move(input), [this, first_input, reply, code](Answer answer) {
    const auto* refusal = std::get_if<Refusal>(&answer);
    if (refusal == nullptr) {
      reply(json::object{{"code", code}});
      return;
    }
    open_.erase(code);
    if (refusal->error() == "code_taken") {
      found(first_input, reply);
    } else {
      reply(*refusal);
    }
  });
}

// The new table is on disk and started before the old one points to it.
void Tables::rematch(Table& table, const Input& input, const Reply& reply) {
  const State over = table.committed();
  over.require_token(input.actor);
  over.require_status("over");
  if (over.settings().has("next"_n)) {
    reply(json::object{{"version", over.version}});
    return;
  }
  const auto first_input = [over](const std::string& code) {
    return rematch_creation(over, code, new_secret());
  };
  found(first_input, [this, over, actor = input.actor, reply](Answer answer) {
    const auto* created = std::get_if<json::object>(&answer);
    if (created == nullptr) {
      reply(std::move(answer));
      return;
    }
    const std::string next{created->at("code").as_string()};
    submit(next, {.kind = "start", .source = "host", .actor = std::string{over.settings().text("owner"_n)}},
           [](const Answer&) {});
    with(std::string{over.settings().text("code"_n)}, reply, [next, actor, reply](Table& old) {
      old.submit({.kind = "rematch", .body = {{"next", next}}, .actor = actor}, reply);
    });
  });
}

void Tables::open(const std::string& code, Opened opened) {
  const auto known = open_.find(code);
  if (known != open_.end() && !known->second->dropped()) {
    if (known->second->committed().version == 0) {
      opened(Refusal{"no_such_table", "There is no table with that code."});
    } else {
      opened(known->second);
    }
    return;
  }
  std::vector<Opened>& waiting = opening_[code];
  waiting.push_back(std::move(opened));
  if (waiting.size() == 1) {
    load<Reopened>(
        services_, code, store::Extent::from_snapshot,
        [&catalog = catalog()](const store::Journal& journal) { return reopen(journal, catalog); },
        [this, code](auto loaded) { on_loaded(code, std::move(loaded)); });
  }
}

void Tables::on_loaded(const std::string& code, std::variant<Reopened, Refusal> loaded) {
  const std::vector<Opened> waiting = std::move(opening_.extract(code).mapped());
  if (const auto* refusal = std::get_if<Refusal>(&loaded)) {
    for (const Opened& opened : waiting) {
      opened(*refusal);
    }
    return;
  }
  const auto table = std::make_shared<Table>(services_, code, std::move(std::get<Reopened>(loaded)));
  open_[code] = table;
  table->wake();
  for (const Opened& opened : waiting) {
    opened(table);
  }
}

void Tables::let_idle_tables_go() {
  const Millis time = now();
  std::erase_if(open_, [&](const auto& entry) { return entry.second->idle_since(time - idle_ms); });
  sweeper_.set(time + between_sweeps_ms, [this] { let_idle_tables_go(); });
}

}  // namespace feltwork::table
