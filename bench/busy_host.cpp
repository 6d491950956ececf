// Many tables of strong bots on one host: how late their moves come, and how long a person's takes meanwhile.
#include <algorithm>
#include <csignal>
#include <cstdio>
#include <ctime>
#include <future>
#include <thread>

#include "bench/timing.h"
#include "store/sqlite_store.h"
#include "table/pace.h"
#include "tests/support/client.h"
#include "tests/support/host.h"
#include "tests/support/practice_table.h"
#include "tests/support/programs.h"

namespace feltwork::tests {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto run_time = 15s;
constexpr auto between_moves = 15ms;

double cpu_ms_of(pid_t process) {
  clockid_t clock{};
  timespec used{};
  clock_getcpuclockid(process, &clock);
  clock_gettime(clock, &used);
  return 1e3 * static_cast<double>(used.tv_sec) + 1e-6 * static_cast<double>(used.tv_nsec);
}

std::vector<double> time_peoples_moves(Client& client) {
  std::vector<double> times_ms;
  SeatedTable table{client, 4, {{"game", "pilotta"}, {"options", {{"target", 401}}}}};
  table.start(client);
  for (const Clock::time_point end = Clock::now() + run_time; Clock::now() < end;) {
    const std::optional<SeatedTable::Move> move = table.next_move(client);
    if (!move) {
      break;
    }
    std::this_thread::sleep_for(between_moves);
    const Clock::time_point start = Clock::now();
    client.post(table.path("actions"), move->request, move->token);
    times_ms.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
  }
  return times_ms;
}

// The journal has the seed, and so tells when each move was meant to come.
void add_lateness(store::Store& store, const std::string& code, std::vector<double>& late_ms) {
  std::promise<store::Journal> loaded;
  store.load(code, store::Extent::whole,
             [&](const store::Status&, store::Journal journal) { loaded.set_value(std::move(journal)); });
  const store::Journal journal = loaded.get_future().get();
  table::State state;
  table::Millis last = 0;
  for (const std::string& text : journal.records) {
    const json::object record = table::parse_record(text);
    const table::Input input = table::input_in(record);
    if (input.kind == "bot") {
      const table::Due due = table::next_due(state).value();
      const table::Millis paused = state.settings().integer("opened"_n) + table::bot_pause(state, due.seat);
      late_ms.push_back(static_cast<double>(input.time - std::max({due.time, paused, last})));
    }
    last = input.time;
    state = table::after_record(std::move(state), record, catalog());
  }
}

void time_with(int tables) {
  const ScratchFolder folder;
  RunningHost host{folder / "data"};
  Client client{host.port};
  std::vector<std::string> codes;
  for (int each = 0; each < tables; ++each) {
    const SeatedTable table{
        client, 0, {{"game", each % 2 == 0 ? "pilotta" : "sueca"}, {"pace", "normal"}, {"level", "strong"}}};
    table.start(client);
    codes.push_back(table.code);
  }
  const std::vector<double> people_ms = time_peoples_moves(client);
  const double cpu_ms = cpu_ms_of(host.process);
  host.stop(SIGTERM);

  std::vector<double> late_ms;
  const std::unique_ptr<store::Store> store = store::open_sqlite_store(folder / "data");
  for (const std::string& code : codes) {
    add_lateness(*store, code, late_ms);
  }
  std::printf("  %6d %12.2f %7.2f", tables, bench::at_rank(people_ms, 0.5), bench::at_rank(people_ms, 0.99));
  if (!late_ms.empty()) {
    std::printf(" %12zu %10.1f %10.0f %7.0f %7.0f", late_ms.size(),
                cpu_ms / static_cast<double>(late_ms.size()), bench::at_rank(late_ms, 0.5),
                bench::at_rank(late_ms, 0.99), bench::at_rank(late_ms, 1));
  }
  std::puts("");
}

}  // namespace
}  // namespace feltwork::tests

int main() try {
  std::puts("Tables of four strong bots at the normal pace, beside one of people; times in ms");
  std::puts("  tables  a person's move         bots' moves   CPU each   late by");
  std::puts("               median     99%                             median     99%    most");
  for (const int tables : {0, 10, 100, 900}) {
    feltwork::tests::time_with(tables);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_busy_host: %s\n", error.what());
  return 1;
}
