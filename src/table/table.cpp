#include "table/table.h"

#include <spdlog/spdlog.h>

#include "table/motion.h"
#include "table/senses.h"

namespace feltwork::table {
namespace {

constexpr Version versions_between_snapshots = 256;
constexpr std::size_t most_records_in_one_go = 64;

// With no word from any person. It stops a game that never ends from filling the disk.
constexpr int most_unattended_inputs = 50'000;

// After the rules fail on one of the table's own inputs, so that it does not spin.
constexpr Millis rest_after_a_fault_ms = 10'000;

}  // namespace

Table::Table(Services services, std::string code, Reopened from)
    : services_{services},
      code_{std::move(code)},
      head_{std::move(from.state)},
      receipts_{std::move(from.receipts)},
      watchers_{services.loop, head_},
      hints_{services.loop},
      review_{services.loop, head_},
      alarm_{services.loop} {}

Table::~Table() = default;

void Table::offer_rules() {
  if (std::optional<Input> offer = rules_offer(head_, services_.catalog)) {
    submit(std::move(*offer), [](const Answer&) {});
  }
}

void Table::wake() {
  wake_senses();
  show_review();
  offer_rules();
  if (head_.settings().integer("deadline"_n, now()) < now()) {
    submit_own({.kind = "wake", .source = "host"}, head_.version);
  } else {
    plan();
  }
}

void Table::submit(Input input, Reply reply) {
  if (failure_) {
    reply(*failure_);
    return;
  }
  input.time = last_input_ = now();
  if (input.kind == "accept_rules") {
    attach_rules(input, head_, services_.catalog);
  }
  if (senses_ && (input.kind == "admit_device" || input.kind == "refuse_device")) {
    senses_->devices().describe(input.body);
  }
  input.present = input.kind == "undo" || input.kind == "stand_in" ? watchers_.present() : 0;
  store::Append append{code_, head_.version};
  Answer answer = take(input, append);
  if (!append.records.empty()) {
    apply_instant_inputs(append);
    commit(std::move(append));
    waits_for_boards_ = (senses_ && senses_->follow()) || waits_for_boards_;
    plan();
  }
  waiting_.push_back({head_.version, std::move(answer), std::move(reply)});
  release_answers();
}

Senses& Table::senses() {
  last_input_ = now();
  if (!senses_) {
    senses_ = std::make_unique<Senses>(*this, services_.loop);
  }
  return *senses_;
}

// Admitted devices have twins, whether or not they are there.
void Table::wake_senses() {
  if (senses_ || committed().table.find_child(world::root, "device"_n)) {
    senses().blink_at(0);
  }
}

void Table::wait_for_boards(bool waits) {
  if (std::exchange(waits_for_boards_, waits) == waits) {
    return;
  }
  resting_until_ = 0;
  if (!waits && head_.settings().has("deadline"_n)) {
    submit({.kind = "wake", .source = "host"}, [](const Answer&) {});
  }
  plan();
}

Motion& Table::motion() {
  last_input_ = now();
  if (!arena::arena_in(committed().game.tree())) {
    throw rules::Refusal{"not_found", "This game has no arena."};
  }
  if (!motion_) {
    motion_ = std::make_shared<Motion>(services_.loop, committed(), [weak = weak_from_this()](Input report) {
      if (const auto table = weak.lock(); table && table->unattended_ < most_unattended_inputs) {
        table->submit(std::move(report), [](const Answer&) {});
      }
    });
  }
  return *motion_;
}

Millis Table::last_played() const {
  return std::max(committed().settings().integer("opened"_n), motion_ ? motion_->last_driven() : 0);
}

Answer Table::take(const Input& input, store::Append& append) {
  try {
    if (const std::optional<Version> earlier = receipts_.find(input)) {
      return json::object{{"version", *earlier}};
    }
    if (waits_for_boards_ && (input.kind == "act" || input.kind == "act_for" || input.kind == "bot")) {
      throw rules::Refusal{"board_waits", "A real piece must be put in its place first."};
    }
    apply(input, append);
    json::object answer;
    answer["version"] = head_.version;
    if (input.kind == "join") {
      answer["seat"] = head_.seat_of(input.actor).value();
    }
    return answer;
  } catch (const rules::Fault& fault) {
    if (input.source != "client") {
      take(fault_report(fault, input.time), append);
    }
    return as_refusal(code_, fault);
  } catch (const std::exception& error) {
    return as_refusal(code_, error);
  }
}

void Table::apply(const Input& input, store::Append& append) {
  Outcome outcome = advance(head_, input, services_.catalog);
  if (outcome.events.empty() && outcome.state.table == head_.table &&
      outcome.state.game.tree() == head_.game.tree()) {
    return;
  }
  append.records.push_back(record_of(head_, input, outcome));
  head_ = outcome.state;
  unattended_ =
      input.source == "client" || input.kind == "sensor" || input.kind == "device" ? 0 : unattended_ + 1;
  if (input.source == "client" || input.kind == "fault") {
    resting_until_ = 0;
  }
  receipts_.add(input, head_.version);
  uncommitted_.push_back(std::move(outcome));
}

// Chance, and pauses that take no time, join the same commit, so no reader sees the table between them.
void Table::apply_instant_inputs(store::Append& append) {
  while (append.records.size() < most_records_in_one_go && unattended_ < most_unattended_inputs) {
    const std::optional<Due> due = next_due(head_);
    if (!due || due->task == Due::Task::bot || due->time > last_input_) {
      return;
    }
    Input input = input_for(*due, head_);
    input.time = last_input_;
    const Version before = head_.version;
    take(input, append);
    if (head_.version == before) {
      return;
    }
  }
}

void Table::commit(store::Append append) {
  if (head_.version / versions_between_snapshots != append.expected_last / versions_between_snapshots) {
    append.snapshot = snapshot_of(head_, receipts_);
  }
  // The table is kept by its host while it has anything uncommitted, and must not die on the store's thread.
  services_.store.append(std::move(append), [weak = weak_from_this(), &loop = services_.loop,
                                             version = head_.version](store::Status status) {
    loop.post([weak, version, status = std::move(status)] {
      if (const auto table = weak.lock()) {
        table->on_committed(version, status);
      }
    });
  });
}

void Table::on_committed(Version version, const store::Status& status) {
  if (failure_) {
    return;
  }
  if (status.kind == store::Status::Kind::ok) {
    publish_through(version);
  } else if (status.kind == store::Status::Kind::conflict && committed().version == 0) {
    drop({"code_taken", "Another table has that code."});
  } else {
    spdlog::error("table {}: cannot write the journal: {}", code_, status.cause);
    // The cause starts with a path of the host's, which is no business of the client's.
    drop({"storage_failed", "The host cannot write to its data folder:" +
                                status.cause.substr(status.cause.rfind(':') + 1) + "."});
  }
}

void Table::publish_through(Version version) {
  try {
    const Version reviewed = review_.version();
    while (committed().version < version) {
      Outcome outcome = std::move(uncommitted_.front());
      uncommitted_.pop_front();
      const bool at_rest = outcome.state.version == version;
      if (motion_ || (arena::arena_in(committed().game.tree()) && !outcome.events.empty())) {
        motion().follow(outcome.state, outcome.events);
      }
      review_.follow(committed(), outcome);
      watchers_.publish(std::move(outcome), at_rest);
    }
    if (review_.version() != reviewed) {
      show_review();
    }
    wake_senses();
  } catch (const std::exception& error) {
    drop(as_refusal(code_, error));
  }
  release_answers();
}

void Table::drop(const rules::Refusal& failure) {
  failure_ = failure;
  alarm_.clear();
  uncommitted_.clear();
  watchers_.dismiss(failure);
  if (motion_) {
    motion_->stop(failure);
  }
  for (const Waiting& waiting : std::exchange(waiting_, {})) {
    waiting.reply(failure);
  }
}

void Table::release_answers() {
  while (!waiting_.empty() && waiting_.front().version <= committed().version) {
    Waiting first = std::move(waiting_.front());
    waiting_.pop_front();
    first.reply(std::move(first.answer));
  }
}

void Table::plan() {
  const std::optional<Due> due = failure_ || thinking_ ? std::nullopt : next_due(head_);
  if (due && unattended_ >= most_unattended_inputs) {
    alarm_.set(now(), [this] { report_no_end(); });
    return;
  }
  if (!due || (waits_for_boards_ && head_.in_play() && head_.game.prompt()->seats != 0)) {
    alarm_.clear();
    return;
  }
  if (due->task == Due::Task::bot) {
    plan_for_bot(*due);
  } else {
    alarm_.set(std::max(due->time, resting_until_),
               [this, due = *due] { submit_own(input_for(due, head_), head_.version); });
  }
}

void Table::report_no_end() {
  const rules::Fault fault{head_.game.resting_node()->place,
                           "the match has gone on for 50,000 steps with no person in it",
                           "See that the game can end."};
  submit(fault_report(fault, now()), [](const Answer&) {});
}

void Table::plan_for_bot(const Due& due) {
  if (thought_ && thought_->holds(head_, due)) {
    alarm_.set(std::max(thought_->move.time, now()),
               [this] { submit_own(std::exchange(thought_, {})->move, head_.version); });
    return;
  }
  thought_.reset();
  alarm_.set(std::max(resting_until_, now()), [this, due] {
    thinking_ = true;
    think(services_.loop, head_, due, [weak = weak_from_this()](Thought thought) {
      if (const auto table = weak.lock()) {
        table->thinking_ = false;
        table->thought_ = std::move(thought);
        table->plan();
      }
    });
  });
}

void Table::show_review() {
  watchers_.change_live([&](world::Tree& live) { review_.show(live); });
}

// A refusal is no fault if the table has moved on since the input was worked out.
void Table::submit_own(Input input, Version based_on) {
  submit(std::move(input), [](const Answer&) {});
  if (head_.version == based_on) {
    resting_until_ = now() + rest_after_a_fault_ms;
  }
  plan();
}

}  // namespace feltwork::table
