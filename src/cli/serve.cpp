// feltwork serve
#include <pwd.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>

#include "cli/bundled.h"
#include "cli/commands.h"
#include "cli/host_camera.h"
#include "cli/host_robot.h"
#include "cli/host_tuio.h"
#include "devices/gateway/discovery.h"
#include "net/api.h"
#include "net/gadgets.h"
#include "net/qr.h"
#include "store/sqlite_store.h"
#include "table/secrets.h"

namespace feltwork::cli {
namespace {

struct Options {
  int port = devices::usual_host_port;
  std::string bind = "0.0.0.0";
  std::string public_url;
  std::string data;
  std::string games;
  std::string web;
  std::string certificate;
  std::string key;
  std::string camera;
  std::string tuio;
  std::string robot;
  std::vector<std::string> devices;
  bool require_key = false;
};

// As the XDG Base Directory Specification has it.
std::filesystem::path default_data_folder() {
  if (const char* data = std::getenv("XDG_DATA_HOME"); data != nullptr && *data == '/') {
    return std::filesystem::path{data} / "feltwork";
  }
  const char* home = std::getenv("HOME");
  const passwd* user = getpwuid(getuid());
  if (home == nullptr && user == nullptr) {
    throw std::runtime_error{"there is no home folder to keep the tables in. Choose one with --data."};
  }
  return std::filesystem::path{home != nullptr ? home : user->pw_dir} / ".local/share/feltwork";
}

net::Origin origin(const Options& options, int port) {
  if (!options.public_url.empty()) {
    return net::origin_from(options.public_url);
  }
  const bool everywhere = options.bind == "0.0.0.0" || options.bind == "::";
  return net::origin_at(everywhere ? net::lan_address(net::interfaces()) : options.bind, port);
}

net::Certificate certificate(const Options& options, const std::filesystem::path& data,
                             const net::Origin& origin) {
  if (!options.certificate.empty()) {
    return {options.certificate, options.key.empty() ? options.certificate : options.key};
  }
  return net::own_certificate(data, {origin.host, "localhost", "127.0.0.1"});
}

// Each phone takes a descriptor. A write past a quota, or to a closed pipe, is an error and not the end.
void prepare_process() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);
  spdlog::set_default_logger(spdlog::stderr_logger_mt("feltwork"));
}

void welcome(const net::Host& host, const std::filesystem::path& data, const std::filesystem::path& games) {
  std::cout << "Feltwork is at " << host.origin.url << "\n\n"
            << net::qr_blocks(host.origin.url, isatty(STDOUT_FILENO) == 1) << '\n'
            << "Scan the code with a phone on the same network, or open the address in any browser.\n"
            << "Tables are kept in " << data.string() << ". Ctrl-C stops the host.\n"
            << "Make your own games at " << host.origin.url << "/studio#key=" << host.key << "\n"
            << "That key lets the studio save them in " << games.string() << ".\n";
  if (host.tables_take_the_key) {
    std::cout << "The key for creating tables is " << host.key << '\n';
  }
  std::cout << std::flush;
}

// Gadgets that are given the host's address work without it.
std::shared_ptr<void> answer_finders(table::Loop& loop, const std::string& address, int port) try {
  return devices::answer_finders(loop.context(), address == "localhost" ? "127.0.0.1" : address, port);
} catch (const std::runtime_error& error) {
  spdlog::warn("gadgets cannot find this host by UDP port {}: {}", port, error.what());
  return nullptr;
}

void serve(const Options& options) {
  prepare_process();
  table::Catalog catalog = bundled_catalog();
  if (!options.games.empty() && !std::filesystem::is_directory(options.games)) {
    throw std::runtime_error{options.games + ": there is no such folder"};
  }
  table::Loop loop;
  net::Server server{loop, options.bind, options.port};
  const std::filesystem::path data =
      options.data.empty() ? default_data_folder() : std::filesystem::path{options.data};
  const std::unique_ptr<store::Store> store = store::open_sqlite_store(data);
  table::Tables tables{{catalog, *store, loop}};
  const std::filesystem::path games =
      options.games.empty() ? data / "games" : std::filesystem::path{options.games};
  studio::Shelf shelf{games, catalog, tables, loop};
  net::Gadgets gadgets{tables, loop};
  for (const std::string& url : options.devices) {
    gadgets.open(url);
  }
  const std::shared_ptr<void> beacon = answer_finders(loop, options.bind, server.port());
  const net::Host host{
      .loop = loop,
      .tables = tables,
      .shelf = shelf,
      .gadgets = gadgets,
      .origin = origin(options, server.port()),
      .web = options.web.empty() ? share_folder() / "web" : std::filesystem::path{options.web},
      .templates = share_folder() / "templates",
      .version = FELTWORK_VERSION,
      .key = table::new_code() + table::new_code(),
      .tables_take_the_key = options.require_key};
  std::optional<HostCamera> camera;
  if (!options.camera.empty()) {
    camera.emplace(options.camera, data / "camera.json", tables, loop);
  }
  std::optional<HostTuio> marker_table;
  if (!options.tuio.empty()) {
    marker_table.emplace(options.tuio, tables, loop);
  }
  std::optional<HostRobot> robot;
  if (!options.robot.empty()) {
    robot.emplace(options.robot, tables, loop);
  }
  net::Api api{host};
  server.start(api, certificate(options, data, host.origin));
  welcome(host, data, games);
  loop.run_until_signal();
}

}  // namespace

void add_serve(CLI::App& program) {
  const auto options = std::make_shared<Options>();
  CLI::App& command = *program.add_subcommand("serve", "Host tables for phones and screens");
  command.add_option("--port", options->port, "The port for HTTP, HTTPS and sockets; 0 for any free one")
      ->check(CLI::Range(0, 65535))
      ->capture_default_str();
  command.add_option("--bind", options->bind, "The address to listen on")->capture_default_str();
  command.add_option("--public-url", options->public_url,
                     "The address to give to phones, in place of the LAN's");
  command.add_option("--data", options->data,
                     "The folder for tables and the certificate [~/.local/share/feltwork]");
  command.add_option(
      "--games", options->games,
      "The folder for your own games, which is watched for changes [games, in the data folder]");
  command.add_option("--web", options->web, "A folder with another build of the web client");
  CLI::Option* chain =
      command.add_option("--certificate", options->certificate, "Your own certificate chain, as PEM");
  command.add_option("--certificate-key", options->key, "Its private key, if that is in another file")
      ->needs(chain);
  command.add_option("--camera", options->camera,
                     "A camera over the table, such as /dev/video0, or a video of one");
  command.add_option("--tuio", options->tuio, "A marker or multi-touch table, such as udp://127.0.0.1:3333");
  command.add_option("--robot", options->robot,
                     "A real forklift, such as nxt:/dev/rfcomm0 or line:/dev/ttyUSB0");
  command.add_option(
      "--device", options->devices,
      "A gadget, such as serial:/dev/ttyACM0, rfid:/dev/ttyUSB0 or bluetooth:00:11:22:33:44:55");
  command.add_flag("--require-key", options->require_key,
                   "Let only those with the key, printed at start, create tables");
  command.callback([options] { serve(*options); });
}

}  // namespace feltwork::cli
