// The commit rule, with the real store behind a gate that the test opens.
#include <gtest/gtest.h>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <deque>

#include "store/sqlite_store.h"
#include "table/table.h"
#include "tests/support/practice_table.h"
#include "tests/support/programs.h"

namespace feltwork::table {
namespace {

struct GatedStore : store::Store {
  void append(store::Append append, std::function<void(store::Status)> done) override {
    held.emplace_back(std::move(append), std::move(done));
  }
  void load(std::string table, store::Extent extent,
            std::function<void(store::Status, store::Journal)> done) override {
    real->load(std::move(table), extent, std::move(done));
  }

  tests::ScratchFolder folder;
  std::unique_ptr<store::Store> real = store::open_sqlite_store(folder / "data");
  std::deque<std::pair<store::Append, std::function<void(store::Status)>>> held;
};

struct CountingLine : Line {
  void send(std::string /*message*/) override { ++messages; }
  void send_bytes(std::string /*message*/) override { ++messages; }
  void close() override { closed = true; }

  int messages = 0;
  bool closed = false;
};

class CommitRule : public testing::Test {
 public:
  void SetUp() override {
    submit(creation(tests::catalog(), {{"game", "pilotta"}}, "TABLES", "seed"));
    let_one_commit_through();
    table->watchers().add("", line);
    answers.clear();
  }

  void submit(Input input) {
    table->submit(std::move(input), [this](Answer answer) {
      answers += answer.index() == 0 ? "done " : std::get<rules::Refusal>(answer).error() + " ";
    });
  }

  void join(const std::string& name, int seat) {
    submit({.kind = "join", .body = {{"name", name}, {"seat", seat}}, .actor = name});
  }

  void let_one_commit_through() {
    store.real->append(store.held.front().first, store.held.front().second);
    store.held.pop_front();
    loop.context().run_one();
  }

  Loop loop;
  boost::asio::executor_work_guard<boost::asio::io_context::executor_type> keeps_waiting{
      loop.context().get_executor()};
  GatedStore store;
  std::shared_ptr<Table> table =
      std::make_shared<Table>(Services{tests::catalog(), store, loop}, "TABLES", Reopened{});
  std::shared_ptr<CountingLine> line = std::make_shared<CountingLine>();
  std::string answers;
};

TEST_F(CommitRule, AnswersRefusalsAndPatchesAllWaitForTheirCommit) {
  join("Anna", 0);
  join("Bruno", 0);  // refused, because of a move that is not yet on disk
  join("Clio", 1);
  EXPECT_EQ(answers, "");
  EXPECT_EQ(line->messages, 1);
  EXPECT_EQ(table->committed().version, 1);
  let_one_commit_through();
  EXPECT_EQ(answers, "done seat_taken ");
  EXPECT_EQ(line->messages, 2);
  let_one_commit_through();
  EXPECT_EQ(answers, "done seat_taken done ");
}

TEST_F(CommitRule, AFailedCommitShowsNothingAndDropsTheTable) {
  join("Anna", 0);
  join("Bruno", 0);
  store.held.front().second({store::Status::Kind::failed, "file: no room"});
  loop.context().run_one();
  EXPECT_EQ(answers, "storage_failed storage_failed ");
  EXPECT_EQ(line->messages, 1);
  EXPECT_TRUE(line->closed);
  EXPECT_TRUE(table->dropped());
}

TEST_F(CommitRule, ACommandThatChangesNothingWritesNothing) {
  join("Anna", 0);
  let_one_commit_through();
  submit({.kind = "hand_back", .actor = "Anna", .id = "again"});
  EXPECT_EQ(answers, "done done ");
  EXPECT_TRUE(store.held.empty());
}

TEST_F(CommitRule, ATurnThatRanOutWhileTheHostWasDownStartsAgain) {
  tests::PracticeTable earlier{{{"game", "pilotta"}, {"timer", 30}}};
  earlier.start_with(4);
  earlier.settle();
  table = std::make_shared<Table>(Services{tests::catalog(), store, loop}, "TABLES", Reopened{earlier.state});
  const Millis woken = now();
  table->wake();
  const State state =
      after_record(earlier.state, parse_record(store.held.at(0).first.records.at(0)), tests::catalog());
  EXPECT_TRUE(state.game.tree() == earlier.game().tree());
  EXPECT_GE(state.settings().integer("deadline"_n), woken + 30'000);
}

TEST(Receipts, AreKeptForALongMatchAndNoLonger) {
  const auto request = [](Version version) { return Input{.kind = "chat", .id = std::to_string(version)}; };
  Receipts receipts;
  for (Version version = 1; version <= 10'000; ++version) {
    receipts.add(request(version), version);
  }
  EXPECT_EQ(receipts.find(request(10'000 - 2048)), 10'000 - 2048);
  EXPECT_LE(receipts.to_json().size(), 4096);
}

}  // namespace
}  // namespace feltwork::table
