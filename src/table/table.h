// One running table: its queue of inputs, and the rule that nothing is shown before it is on disk.
//
// Inputs are applied at once to the head state, without waiting for earlier ones to be committed. Watchers
// see a state, and senders get their answers and refusals, only when the store has everything up to it.
#pragma once

#include <deque>
#include <memory>

#include "store/store.h"
#include "table/deck_relay.h"
#include "table/hints.h"
#include "table/record.h"
#include "table/review.h"
#include "table/thought.h"
#include "table/watchers.h"

namespace feltwork::table {

class Motion;
class Senses;

// What every table of a host uses. All of it outlives the tables.
struct Services {
  const Catalog& catalog;
  store::Store& store;
  Loop& loop;
};

class Table : public std::enable_shared_from_this<Table> {
 public:
  // With an empty state, the first input must create the table.
  Table(Services services, std::string code, Reopened from);
  ~Table();

  // Offers the owner the game's latest rules, unless the table has them or has turned them down.
  void offer_rules();

  // Starts the bots and clocks of a table that was reopened.
  void wake();

  // Answers with the `version` that the input made; for a join, also with the `seat`.
  void submit(Input input, Reply reply);

  // Its cameras and devices.
  Senses& senses();

  // For its cameras. Null until one is given.
  const SharedDeck& taught_deck() const { return taught_deck_; }
  void relay_deck(SharedDeck deck) { taught_deck_ = std::move(deck); }

  // While it waits, nobody moves and no clock runs.
  void wait_for_boards(bool waits);

  // Refuses if the game has no arena.
  Motion& motion();
  Motion* running_motion() const { return motion_.get(); }

  const std::string& code() const { return code_; }
  Hints& hints() { return hints_; }
  Review& review() { return review_; }
  Watchers& watchers() { return watchers_; }
  const State& head() const { return head_; }
  const State& committed() const { return watchers_.state(); }

  // When its prompt was opened, or someone last drove in its arena.
  Millis last_played() const;

  // After a failed commit or view the table takes nothing more, and must be reopened from the store.
  bool dropped() const { return failure_.has_value(); }
  bool idle_since(Millis time) const {
    return last_input_ < time && watchers_.empty() && uncommitted_.empty();
  }

 private:
  struct Waiting {
    Version version;
    Answer answer;
    Reply reply;
  };

  Answer take(const Input& input, store::Append& append);
  void apply(const Input& input, store::Append& append);
  void apply_instant_inputs(store::Append& append);
  void commit(store::Append append);
  void on_committed(Version version, const store::Status& status);
  void publish_through(Version version);
  void drop(const rules::Refusal& failure);
  void release_answers();
  void wake_senses();
  void plan();
  void report_no_end();
  void plan_for_bot(const Due& due);
  void show_review();
  void submit_own(Input input, Version based_on);

  Services services_;
  std::string code_;
  State head_;
  Receipts receipts_;
  Watchers watchers_;
  Hints hints_;
  Review review_;
  std::deque<Outcome> uncommitted_;
  std::deque<Waiting> waiting_;
  std::optional<rules::Refusal> failure_;
  Alarm alarm_;
  std::unique_ptr<Senses> senses_;  // most tables never have any
  std::shared_ptr<Motion> motion_;  // from when it is first asked for
  SharedDeck taught_deck_;
  std::optional<Thought> thought_;  // that waits for the end of its pause
  bool thinking_ = false;
  bool waits_for_boards_ = false;
  int unattended_ = 0;  // inputs since the last from a client
  Millis last_input_ = now();
  Millis resting_until_ = 0;
};

}  // namespace feltwork::table
