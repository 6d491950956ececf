#include <gmock/gmock.h>

#include <future>

#include "store/database.h"
#include "store/sqlite_store.h"
#include "tests/support/programs.h"

namespace feltwork::store {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Stores : public testing::Test {
 public:
  Status::Kind append(Append append) const {
    std::promise<Status> done;
    store->append(std::move(append), [&](Status status) { done.set_value(std::move(status)); });
    return done.get_future().get().kind;
  }

  Journal load(const std::string& table, Extent extent = Extent::whole) const {
    std::promise<Journal> done;
    store->load(table, extent, [&](const Status&, Journal journal) { done.set_value(std::move(journal)); });
    return done.get_future().get();
  }

  void reopen() {
    store.reset();
    store = open_sqlite_store(folder / "data");
  }

  tests::ScratchFolder folder;
  std::unique_ptr<Store> store = open_sqlite_store(folder / "data");
};

TEST_F(Stores, AppendOnlyWhereTheJournalEnds) {
  EXPECT_EQ(append({"A", 0, {"one", "two"}}), Status::Kind::ok);
  EXPECT_EQ(append({"A", 0, {"again"}}), Status::Kind::conflict);
  EXPECT_EQ(append({"A", 3, {"gap"}}), Status::Kind::conflict);
  EXPECT_EQ(append({"A", 2, {"three"}}), Status::Kind::ok);
  EXPECT_THAT(load("A").records, ElementsAre("one", "two", "three"));
  EXPECT_TRUE(load("B").empty());
}

TEST_F(Stores, LoadFromTheLastSnapshotOrFromTheStart) {
  append({"A", 0, {"one"}, "after one"});
  append({"A", 1, {"two"}, "after two"});
  append({"A", 2, {"three"}});
  reopen();
  EXPECT_EQ(load("A", Extent::from_snapshot).snapshot, "after two");
  EXPECT_THAT(load("A", Extent::from_snapshot).records, ElementsAre("three"));
  EXPECT_THAT(load("A").records, ElementsAre("one", "two", "three"));
}

TEST_F(Stores, KeepManyTablesApartAcrossIndexingAndReopening) {
  constexpr int tables = 100;
  constexpr int versions = 105;
  for (int version = 0; version < versions; ++version) {
    for (int table = 0; table < tables; ++table) {
      store->append({std::to_string(table), version, {std::to_string(table * version)}},
                    [](const Status& status) { EXPECT_EQ(status.cause, ""); });
    }
    if (version % 25 == 0) {
      reopen();
    }
  }
  reopen();
  for (int table = 0; table < tables; ++table) {
    const Journal journal = load(std::to_string(table));
    ASSERT_EQ(journal.records.size(), versions);
    EXPECT_EQ(journal.records[50], std::to_string(table * 50));
  }
  EXPECT_EQ((Database{folder / "data/feltwork.sqlite", false}.tables().size()), tables);
}

TEST_F(Stores, RefuseANewerOrForeignFileUntouched) {
  store.reset();
  for (const auto& [pragma, cause] : {std::pair{"user_version = 2", "a newer release"},
                                      {"application_id = 7", "not a Feltwork database"}}) {
    Connection{folder / "data/feltwork.sqlite", true}.execute(std::string{"PRAGMA "} + pragma);
    const std::string before = folder.read("data/feltwork.sqlite");
    EXPECT_THAT([&] { reopen(); }, ThrowsMessage<std::runtime_error>(HasSubstr(cause)));
    EXPECT_EQ(folder.read("data/feltwork.sqlite"), before);
  }
}

}  // namespace
}  // namespace feltwork::store
