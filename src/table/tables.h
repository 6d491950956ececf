// A host's tables: made on request, opened from the store on demand, and let go when idle.
#pragma once

#include <unordered_map>

#include "table/archive.h"

namespace feltwork::table {

// Adds a new token to an answer, but not to a refusal.
Reply adding_token(std::string token, Reply reply);

class Tables {
 public:
  explicit Tables(Services services);

  // Answers with the `code` and the owner's `token`.
  void create(const json::object& request, const Reply& reply);

  // Calls `use` with the table. A refusal, from the opening or thrown by `use`, goes to `reply`.
  void with(std::string code, Reply reply, std::function<void(Table&)> use);

  // Any input from a client, a command included.
  void submit(const std::string& code, Input input, const Reply& reply);

  // After the catalog has changed.
  void offer_rules();

  // The table that the host's own camera or marker table serves, of those for which `suits` holds: the same
  // one for as long as it is being played, and otherwise the newest. Null if there is none.
  std::shared_ptr<Table> in_front(const std::shared_ptr<Table>& current, bool (*suits)(const State&)) const;

  const Services& services() const { return services_; }
  Archive& archive() { return archive_; }
  const Catalog& catalog() const { return services_.catalog; }

 private:
  using Opened = std::function<void(std::variant<std::shared_ptr<Table>, rules::Refusal>)>;

  // Tries new codes until one is free, and answers with it.
  void found(const std::function<Input(const std::string& code)>& first_input, const Reply& reply);
  void rematch(Table& table, const std::string& actor, const Reply& reply);
  void start_rematch(const State& over, const Answer& created);
  void open(const std::string& code, Opened opened);
  void on_loaded(const std::string& code, std::variant<Reopened, rules::Refusal> loaded);
  void let_idle_tables_go();

  Services services_;
  Archive archive_;
  std::unordered_map<std::string, std::shared_ptr<Table>> open_;
  std::unordered_map<std::string, std::vector<Opened>> opening_;
  std::unordered_map<std::string, std::vector<Reply>> rematching_;
  Alarm sweeper_;
};

}  // namespace feltwork::table
