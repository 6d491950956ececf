#include "table/archive.h"

#include <spdlog/spdlog.h>

namespace feltwork::table {

using rules::Refusal;

namespace {

constexpr std::size_t most_waiting_readings = 200;

// One journal on its way from the store's thread, through a worker, back to the loop.
template <typename Result>
struct Errand {
  std::string code;
  std::function<Result(const store::Journal&)> make;
  std::function<void(std::variant<Result, Refusal>)> done;

  std::variant<Result, Refusal> outcome(const store::Status& status, const store::Journal& journal) const {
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
  }
};

template <typename Result>
void run(const Services& services, store::Extent extent, const Errand<Result>& errand) {
  Loop& loop = services.loop;
  services.store.load(errand.code, extent, [&loop, errand](store::Status status, store::Journal journal) {
    loop.work([&loop, errand, status = std::move(status), journal = std::move(journal)] {
      loop.post([done = errand.done, result = errand.outcome(status, journal)]() mutable {
        done(std::move(result));
      });
    });
  });
}

}  // namespace

void Archive::reopen(const std::string& code,
                     std::function<void(std::variant<Reopened, Refusal>)> done) const {
  const auto make = [&catalog = services_.catalog](const store::Journal& journal) {
    return table::reopen(journal, catalog);
  };
  run<Reopened>(services_, store::Extent::from_snapshot, {code, make, std::move(done)});
}

void Archive::read(const State& state, Reply reply, std::function<Document(Records)> tell) {
  if (readings_.size() >= most_waiting_readings) {
    throw Refusal{"too_fast", "The host is busy reading other matches. Wait a moment."};
  }
  readings_.push_back(
      {std::string{state.settings().text("code"_n)}, state.version, std::move(reply), std::move(tell)});
  if (readings_.size() == 1) {
    read_next();
  }
}

void Archive::read_next() {
  const Reading& next = readings_.front();
  const auto make = [last = next.last, tell = next.tell](const store::Journal& journal) {
    return tell(Records{journal.records}.first(std::min<std::size_t>(last, journal.records.size())));
  };
  const auto done = [this](std::variant<Document, Refusal> answer) {
    const Reply reply = std::move(readings_.front().reply);
    readings_.pop_front();
    if (!readings_.empty()) {
      read_next();
    }
    std::visit(reply, std::move(answer));
  };
  run<Document>(services_, store::Extent::whole, {next.code, make, done});
}

}  // namespace feltwork::table
