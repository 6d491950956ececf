#include "table/tables.h"

#include <boost/algorithm/string/case_conv.hpp>

#include "table/secrets.h"

namespace feltwork::table {

using rules::Refusal;

namespace {

constexpr std::size_t most_open_tables = 20'000;
constexpr Millis idle_ms = 600'000;
constexpr Millis between_sweeps_ms = 60'000;

}  // namespace

Reply adding_token(std::string token, Reply reply) {
  return [token = std::move(token), reply = std::move(reply)](Answer answer) {
    if (auto* body = std::get_if<json::object>(&answer)) {
      (*body)["token"] = token;
    }
    reply(std::move(answer));
  };
}

Tables::Tables(Services services) : services_{services}, archive_{services}, sweeper_{services.loop} {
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
  open(code, [code, reply = std::move(reply), use = std::move(use)](auto opened) {
    if (const auto* refusal = std::get_if<Refusal>(&opened)) {
      reply(*refusal);
      return;
    }
    try {
      use(*std::get<0>(opened));
    } catch (const std::exception& error) {
      reply(as_refusal(code, error));
    }
  });
}

void Tables::submit(const std::string& code, Input input, const Reply& reply) {
  with(code, reply, [this, input = std::move(input), reply = reply](Table& table) mutable {
    if (input.kind == "rematch") {
      rematch(table, input.actor, reply);
    } else {
      table.submit(std::move(input), std::move(reply));
    }
  });
}

std::shared_ptr<Table> Tables::in_front(const std::shared_ptr<Table>& current,
                                        bool (*suits)(const State&)) const {
  constexpr Millis left_after_ms = 300'000;
  if (current && !current->dropped() && current->committed().status() == "playing" &&
      current->last_played() > now() - left_after_ms) {
    return current;
  }
  std::shared_ptr<Table> newest;
  const auto created = [](const Table& table) { return table.committed().settings().integer("created"_n); };
  for (const auto& [code, table] : open_) {
    const State& state = table->committed();
    if (!table->dropped() && state.version > 0 && state.status() != "over" && suits(state) &&
        (!newest || created(*table) > created(*newest))) {
      newest = table;
    }
  }
  return newest;
}

void Tables::offer_rules() {
  for (const auto& [code, table] : std::vector(open_.begin(), open_.end())) {
    table->offer_rules();
  }
}

void Tables::found(const std::function<Input(const std::string& code)>& first_input, const Reply& reply) {
  if (open_.size() >= most_open_tables) {
    reply(Refusal{"too_fast", "This host has as many open tables as it takes."});
    return;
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

// However many ask at once, they all get the one new table.
void Tables::rematch(Table& table, const std::string& actor, const Reply& reply) {
  const State& over = table.committed();
  over.require_token(actor);
  over.require_status("over");
  if (over.settings().has("next"_n)) {
    reply(json::object{{"version", over.version}});
    return;
  }
  std::vector<Reply>& asking = rematching_[table.code()];
  asking.push_back(reply);
  if (asking.size() == 1) {
    const auto kept = std::make_shared<const State>(over);
    found([kept](const std::string& code) { return rematch_creation(*kept, code, new_secret()); },
          [this, kept](const Answer& created) { start_rematch(*kept, created); });
  }
}

// The new table is on disk, and started, before the old one points to it.
void Tables::start_rematch(const State& over, const Answer& created) {
  const std::string code{over.settings().text("code"_n)};
  const Reply tell_all = [this, code](const Answer& answer) {
    const auto asking = rematching_.extract(code);
    for (const Reply& reply : asking.mapped()) {
      reply(answer);
    }
  };
  if (std::holds_alternative<Refusal>(created)) {
    tell_all(created);
    return;
  }
  const std::string next{std::get<json::object>(created).at("code").as_string()};
  submit(next, {.kind = "start", .source = "host", .actor = std::string{over.settings().text("owner"_n)}},
         [](const Answer&) {});
  with(next, [](const Answer&) {}, [](Table& fresh) { fresh.offer_rules(); });
  with(code, tell_all, [this, next, tell_all](Table& old) {
    with(next, [](const Answer&) {}, [deck = old.taught_deck()](Table& fresh) { fresh.relay_deck(deck); });
    old.submit({"rematch", {{"next", next}}, 0, "host"}, tell_all);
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
    archive_.reopen(code, [this, code](auto loaded) { on_loaded(code, std::move(loaded)); });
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
