// feltwork link: keeps gadgets and programs in step, with no host.
#include <poll.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <boost/asio/post.hpp>
#include <boost/json/serialize.hpp>
#include <list>
#include <thread>

#include "cli/commands.h"
#include "cli/session.h"
#include "devices/gateway/discovery.h"
#include "devices/gateway/mesh.h"
#include "devices/gateway/ports.h"
#include "devices/wire/ticker.h"
#include "table/secrets.h"
#include "world/writer.h"

namespace feltwork::cli {
namespace {

using devices::steady_now;
using devices::take_first;

struct Options {
  std::vector<std::string> addresses;
  std::vector<std::string> branches;
  std::vector<std::pair<std::string, std::string>> ties;
  std::vector<std::string> watches;
  devices::Greeting greeting;
  bool json = false;
};

json::value or_null(std::string_view text) {
  return text.empty() ? json::value{} : json::value(text);
}

class Link {
 public:
  explicit Link(const Options& options) : options_{options}, mesh_{options.greeting, events()} {
    for (const auto& [from, to] : options.ties) {
      mesh_.tie(from, to);
    }
    for (std::string_view watch : options.watches.empty() ? std::vector<std::string>{"/"} : options.watches) {
      const std::string_view path = take_first(watch);
      mesh_.watch(path, watch);
    }
    for (std::string_view branch : options.branches) {
      const std::string name{take_first(branch)};
      mesh_.own(name, std::string{branch});
    }
    for (const std::string& url : options.addresses) {
      url.starts_with("find:") ? find(url) : open(devices::gadget_address(url));
    }
  }

  void run() {
    const auto ticker = devices::keep_ticking(session_.context, [this] { mesh_.tick(steady_now()); });
    const std::jthread typist{[this](const std::stop_token& stop) { read_input(stop); }};
    session_.run_until([] { return false; });
  }

 private:
  struct End {
    const devices::OpenWire* wire;
    std::string peer;
  };

  // Sending is put off, since a link that fails as it sends would close in the midst of the mesh's work.
  devices::Mesh::Events events() {
    const auto send = [this](const std::string& link, std::string bytes) {
      boost::asio::post(session_.context, [end = ends_.at(link), bytes = std::move(bytes)] {
        (*end.wire)->send_to(end.peer, bytes);
      });
    };
    const auto on_branch = [this](const std::string& name, const devices::Branch* branch) {
      print({{"branch", name}, {"ports", branch != nullptr ? json::value(branch->ports) : nullptr}},
            branch != nullptr ? "own " + name + " " + branch->ports : "gone " + name);
    };
    const auto on_value = [this](std::string_view path, std::string_view value) {
      print({{"path", path}, {"value", or_null(value)}},
            std::string{"set "}.append(path).append(value.empty() ? "" : " ").append(value));
    };
    return {send, on_branch, on_value,
            [this](std::string_view path) { print({{"refused", path}}, std::string{"no "}.append(path)); },
            [this](const std::string& link, const std::string& cause) {
              tell(ends_.at(link).peer + ": " + cause);
            }};
  }

  void print(const json::object& object, const std::string& line) const {
    if (!(std::cout << (options_.json ? json::serialize(object) : line) << '\n' << std::flush)) {
      throw std::system_error(errno, std::generic_category(), "cannot write a change");
    }
  }

  void find(const std::string& url) {
    const std::string where = url == "find:" ? "//255.255.255.255" : url.substr(url.find(':') + 1);
    finders_.push_back(devices::find_host(session_.context, devices::gadget_address("tcp:" + where),
                                          [this](const devices::Address& host) { open(host); }));
  }

  void open(const devices::Address& address) {
    std::optional<devices::OpenWire>& wire = wires_.emplace_back();
    const std::string prefix = std::to_string(wires_.size()) + " ";
    const auto on_packet = [this, prefix, &wire](std::string_view bytes, const std::string& peer) {
      if (!mesh_.receive(prefix + peer, bytes, steady_now())) {
        (*wire)->drop(peer);
      }
    };
    const auto on_close = [this, prefix](const std::string& peer) {
      mesh_.close(prefix + peer);
      ends_.erase(prefix + peer);
    };
    const auto on_open = [this, prefix, &wire](const std::string& peer) {
      ends_.insert_or_assign(prefix + peer, End{&*wire, peer});
      mesh_.open(prefix + peer, steady_now());
    };
    wire.emplace(session_.context, address, devices::WireEvents{on_packet, on_close, tell, on_open});
    if (address.listens) {
      tell("listening on " + to_text((*wire)->address()));
    }
  }

  // On a thread of its own, since Asio cannot wait on a file. Its end does not end the command.
  void read_input(const std::stop_token& stop) {
    devices::LineCutter cutter;
    std::array<char, 4096> buffer{};
    for (pollfd input{STDIN_FILENO, POLLIN, 0}; !stop.stop_requested();) {
      if (poll(&input, 1, devices::between_ticks_ms) <= 0) {
        continue;
      }
      const ssize_t size = read(STDIN_FILENO, buffer.data(), buffer.size());
      std::string_view bytes =
          size > 0 ? std::string_view{buffer.data(), static_cast<std::size_t>(size)} : "\n";
      while (const std::optional<std::string_view> line = cutter.next(bytes)) {
        boost::asio::post(session_.context, [this, typed = std::string{*line}] { obey(typed); });
      }
      if (size <= 0) {
        return;
      }
    }
  }

  void obey(std::string_view line) try {
    line = line.substr(0, line.find_last_not_of("\r\t ") + 1);
    line.remove_prefix(line.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    const std::string_view verb = take_first(line);
    const std::string_view path = take_first(line);
    if (verb == "set") {
      mesh_.set(path, line);
    } else if (verb == "ask") {
      mesh_.ask(path, line);
    } else if (verb == "watch" || verb == "unwatch") {
      mesh_.watch(path, verb == "watch" ? std::optional{line} : std::nullopt);
    } else if (!verb.empty()) {
      tell("type set, ask, watch or unwatch, and then a path");
    }
  } catch (const std::invalid_argument& error) {
    tell(error.what());
  }

  const Options& options_;
  Session session_;
  std::map<std::string, End> ends_;  // by link
  devices::Mesh mesh_;
  std::list<std::optional<devices::OpenWire>> wires_;
  std::vector<std::shared_ptr<void>> finders_;
};

}  // namespace

void add_link(CLI::App& program) {
  const auto options = std::make_shared<Options>();
  const CLI::Validator name{[](const std::string& text) {
                              return devices::is_name(text) ? "" : "takes up to 32 letters, digits, - and _";
                            },
                            "NAME"};
  CLI::App& command = *program.add_subcommand("link", "Keep gadgets and programs in step, with no host");
  command
      .add_option(
          "address", options->addresses,
          "serial:FILE, rfid:FILE, bluetooth:ADDRESS, tcp://, ws://, tcp-listen://, ws-listen:// or find:")
      ->required();
  command.add_option("--own", options->branches, "A branch of its own, such as 'desk pass:button lamp'")
      ->allow_extra_args(false);
  command.add_option("--tie", options->ties, "Two paths: the second is asked to be what the first is")
      ->allow_extra_args(false);
  command
      .add_option("--watch", options->watches, "Follow only this path, perhaps with a test: 'desk/bid > 3'")
      ->allow_extra_args(false);
  command.add_option("--name", options->greeting.name, "Its name, which no other in the mesh may have")
      ->check(name);
  command.add_option("--key", options->greeting.key, "What a host knows it by, in place of its address")
      ->check(name);
  command.add_option("--table", options->greeting.table, "The code of the table to go to")->check(name);
  command.add_flag("--json", options->json, "One JSON object for each change");
  command.callback([options] {
    if (options->greeting.name.empty()) {
      options->greeting.name = "link-" + table::new_code();
    }
    std::signal(SIGPIPE, SIG_IGN);
    Link{*options}.run();
  });
}

}  // namespace feltwork::cli
