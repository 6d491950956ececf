// Restarts, kills and full disks, through the real program.
#include <future>
#include <thread>

#include "tests/host/serving.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;

struct Acknowledged {
  SeatedTable::Move move;
  std::string answer;
};

// Plays until the match is over, a move is not acknowledged, or the host is gone.
std::vector<Acknowledged> play_on(int port, SeatedTable& table) {
  std::vector<Acknowledged> moves;
  try {
    Client client{port};
    while (const auto move = table.next_move(client)) {
      const Fetched answer = client.post(table.path("actions"), move->request, move->token);
      if (answer.status != 200) {
        break;
      }
      moves.push_back({*move, answer.text});
    }
  } catch (const boost::system::system_error&) {
    return moves;
  }
  return moves;
}

// A move that the host had lost would now be refused as late, or be made again at another version.
void expect_all_kept(Client& client, const SeatedTable& table, const std::vector<Acknowledged>& moves) {
  for (const auto& [move, answer] : moves) {
    ASSERT_EQ(client.post(table.path("actions"), move.request, move.token).text, answer);
  }
}

TEST(Durability, KillingTheHostMidDealLosesNoAcknowledgedMove) {
  const ScratchFolder folder;
  std::size_t total = 0;
  for (int round = 1; round <= 12; ++round) {
    RunningHost doomed{folder / "data"};
    Client before{doomed.port};
    SeatedTable table{before, 1 + round % 4, {{"game", "pilotta"}, {"options", {{"target", 401}}}}};
    table.start(before);
    auto playing = std::async(std::launch::async, play_on, doomed.port, std::ref(table));
    before.get(table.path("view?after=" + std::to_string(10 + 29 * round)));
    std::this_thread::sleep_for(std::chrono::microseconds{170 * round});
    ASSERT_EQ(doomed.stop(SIGKILL), -SIGKILL);
    const std::vector<Acknowledged> moves = playing.get();
    total += moves.size();

    const RunningHost revived{folder / "data"};
    Client after{revived.port};
    expect_all_kept(after, table, moves);
    if (round % 4 == 0) {
      play_on(revived.port, table);
      EXPECT_EQ(after.get(table.path("view")).field("status"), "over");
    }
  }
  EXPECT_GT(total, 500);
  EXPECT_EQ(std::ranges::count(folder.output_of({FELTWORK_PROGRAM, "replay", "data/feltwork.sqlite"}), '\n'),
            12);
}

TEST(Durability, ARestartKeepsEachViewAndTheCertificate) {
  const ScratchFolder folder;
  RunningHost first{folder / "data"};
  Client before{first.port};
  SeatedTable table{before, 4};
  table.start(before);
  const SeatedTable::Move move = *table.next_move(before);
  before.post(table.path("actions"), move.request, move.token);
  const json::value view = settled(before.get(table.path("view"), move.token));
  const std::string certificate = folder.read("data/certificate.pem");
  EXPECT_EQ(first.stop(SIGINT), 0) << first.output;

  const RunningHost second{folder / "data"};
  Client after{second.port};
  EXPECT_EQ(settled(after.get(table.path("view"), move.token)), view);
  EXPECT_EQ(after.post(table.path("commands"), {{"command", "undo"}}, move.token).verdict(), "200");
  EXPECT_EQ(table.next_move(after)->token, move.token);
  EXPECT_EQ(folder.read("data/certificate.pem"), certificate);
}

TEST(Durability, AFullDiskRefusesMovesByItsCauseAndPlayGoesOnOnceThereIsRoom) {
  const ScratchFolder folder;
  RunningHost host{folder / "data", {}, {.largest_file = 300'000}};
  Client client{host.port};
  SeatedTable table{client, 4};
  table.start(client);
  const std::vector<Acknowledged> moves = play_on(host.port, table);
  const SeatedTable::Move refused = table.next_move(client).value();
  const Fetched answer = client.post(table.path("actions"), refused.request, refused.token);
  EXPECT_EQ(answer.verdict(), "503 storage_failed");
  EXPECT_THAT(answer.field("message"), HasSubstr("File too large"));

  host.lift_file_limit();
  EXPECT_EQ(client.post(table.path("actions"), refused.request, refused.token).verdict(), "200");
  EXPECT_FALSE(moves.empty());
  expect_all_kept(client, table, moves);
  EXPECT_EQ(host.stop(SIGTERM), 0);
  EXPECT_THAT(host.output, HasSubstr("feltwork.sqlite"));
}

}  // namespace
}  // namespace feltwork::tests
