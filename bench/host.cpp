// How long a move takes through each way in: the command, HTTP and the socket, with the journal on.
#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <chrono>
#include <cstdio>
#include <list>

#include "tests/support/client.h"
#include "tests/support/host.h"
#include "tests/support/programs.h"

namespace feltwork::tests {
namespace {

using Clock = std::chrono::steady_clock;

void print(const char* figure, double value, const char* unit) {
  std::printf("  %-52s %10.*f %s\n", figure, value < 100 ? 2 : 0, value, unit);
}

double ms_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

// Four sockets at one table, each of which plays when its patch offers it a move.
class SocketTable {
 public:
  SocketTable(Client& client, int port)
      : table_{client, 4, {{"game", "pilotta"}, {"options", {{"target", 401}}}}} {
    table_.start(client);
    for (const std::string& token : table_.tokens) {
      seats_.emplace_back(port, table_.code, token);
    }
    for (Seat& seat : seats_) {
      seat.read_until([](const json::object& message) { return message.at("type") == "view"; });
    }
  }

  void send_move() {
    mover_ = &*std::ranges::find_if(seats_, [](const Seat& seat) { return !seat.actions.empty(); });
    mover_->socket.send(json::serialize(json::object{{"type", "action"},
                                                     {"id", std::to_string(++table_.moves)},
                                                     {"action", plain_choice(mover_->actions)}}));
  }

  // Until the mover has its answer and every seat has the patches.
  void await_move() {
    mover_->read_until([](const json::object& message) { return message.at("type") == "done"; });
    for (Seat& seat : seats_) {
      if (seat.version < mover_->version) {
        seat.read_until([&](const json::object&) { return seat.version >= mover_->version; });
      }
    }
  }

 private:
  struct Seat {
    Seat(int port, const std::string& code, const std::string& token) : socket{port, code, token} {}

    void read_until(const auto& enough) {
      for (bool done = false; !done;) {
        const json::object message = socket.receive().value();
        version = std::max(version, message.at("version").as_int64());
        actions = message.contains("actions") ? message.at("actions").as_array() : actions;
        done = enough(message);
      }
    }

    Socket socket;
    json::array actions;
    std::int64_t version = 0;
  };

  SeatedTable table_;
  std::list<Seat> seats_;
  Seat* mover_ = nullptr;
};

void time_sockets(const ScratchFolder& folder) {
  constexpr int moves = 400;
  const RunningHost host{folder / "sockets"};
  Client client{host.port};
  SocketTable table{client, host.port};
  const Clock::time_point start = Clock::now();
  for (int move = 0; move < moves; ++move) {
    table.send_move();
    table.await_move();
  }
  std::puts("Sockets: one table of four");
  print("from a move, through the disk, to every seat", ms_since(start) / moves, "ms");
}

void time_http(const ScratchFolder& folder, int target) {
  std::optional<RunningHost> host{folder / "http"};
  std::optional<Client> client{host->port};
  SeatedTable table{*client, 4, {{"game", "pilotta"}, {"options", {{"target", target}}}}};
  table.start(*client);
  double posting_ms = 0;
  while (const auto move = table.next_move(*client)) {
    const Clock::time_point start = Clock::now();
    client->post(table.path("actions"), move->request, move->token);
    posting_ms += ms_since(start);
  }
  const auto time_get = [&](const std::string& path) {
    const Clock::time_point start = Clock::now();
    client->get(table.path(path), table.tokens[0]);
    return ms_since(start);
  };
  std::printf("HTTP: a match to %d, of %d moves\n", target, table.moves);
  print("a move, until it is on disk", posting_ms / table.moves, "ms");
  print("a view", time_get("view"), "ms");
  print("the history", time_get("history"), "ms");
  const Clock::time_point start = Clock::now();
  client.emplace(host.emplace(folder / "http").port);
  print("a restart of the host", ms_since(start), "ms");
  print("the first view after it", time_get("view"), "ms");
}

void time_simulation(const ScratchFolder& folder) {
  std::puts("simulate pilotta, on one thread");
  for (const char* level : {"random", "easy"}) {
    const json::value tally = json::parse(folder.output_of(
        {FELTWORK_PROGRAM, "simulate", "pilotta", "--bots", level, "--threads", "1", "--json"}));
    print((std::string{"moves a second, "} + level).c_str(),
          tally.at("moves").to_number<double>() / tally.at("seconds").as_double(), "");
  }
}

}  // namespace
}  // namespace feltwork::tests

int main() try {
  const feltwork::tests::ScratchFolder folder;
  feltwork::tests::time_sockets(folder);
  feltwork::tests::time_http(folder, 101);
  feltwork::tests::time_http(folder, 401);
  feltwork::tests::time_simulation(folder);
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_host: %s\n", error.what());
  return 1;
}
