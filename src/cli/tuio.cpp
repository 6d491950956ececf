// feltwork tuio: shows what a tracker sends, or turns a camera into one.
#include <CLI/CLI.hpp>
#include <iostream>

#include "cli/commands.h"
#include "cli/family_option.h"
#include "cli/frames.h"
#include "cli/session.h"
#include "devices/tuio/link.h"
#include "devices/tuio/report.h"
#include "devices/tuio/tracker.h"

namespace feltwork::cli {
namespace {

using Clock = std::chrono::steady_clock;
using devices::Transport;
using Seconds = std::chrono::duration<double>;

constexpr std::chrono::seconds longest_farewell{2};

struct Options {
  devices::Address address;
  std::string transport = "udp";
  bool json = false;
  std::vector<std::string> inputs;
  std::string family;
  std::string version = "1.1";
  std::string source = "feltwork";
  double frames_a_second = 30;
};

void listen(const Options& options) {
  const auto print = [&](const devices::TuioState& state) {
    if (!(std::cout << (options.json ? to_json(state) : to_text(state)) << '\n' << std::flush)) {
      throw std::system_error(errno, std::generic_category(), "cannot write the state");
    }
  };
  Session session;
  const devices::TuioLink link{session.context, options.address, print, tell};
  tell((options.address.listens ? "listening on " : "connecting to ") + to_text(link.address()));
  session.run_until([] { return false; });
}

class Sender {
 public:
  explicit Sender(const Options& options)
      : options_{options},
        wire_{session_.context, options.address, {.on_news = tell}},
        detector_{*vision::find_family(options.family)},
        encoder_{options.version == "2.0" ? devices::TuioVersion::v2_0 : devices::TuioVersion::v1_1,
                 options.source,
                 options.address.transport == Transport::udp ? devices::tuio_datagram_bytes
                                                             : devices::largest_packet_bytes} {
    tell((options.address.listens ? "listening on " : "sending to ") + to_text(wire_->address()));
  }

  // Whatever ends it, the clients are told that the surface is empty.
  void run() {
    try {
      for (const std::string& input : options_.inputs) {
        play(input);
      }
    } catch (const std::runtime_error&) {
      take_leave();
      if (!session_.is_interrupted) {  // Ctrl-C ends ffmpeg too
        throw;
      }
      return;
    }
    take_leave();
  }

 private:
  // A file waits for a client, and is paced. A camera or a pipe sets its own pace.
  void play(const std::string& input) {
    FrameReader reader{input};
    const bool is_file = std::filesystem::is_regular_file(input);
    session_.run_until([&] { return !is_file || wire_->has_peer(); });
    tracker_.clear();
    const Seconds frame_time{1 / options_.frames_a_second};
    Clock::time_point start;
    for (long frame = 0; !session_.is_interrupted && reader.read(picture_); ++frame) {
      start = frame == 0 ? Clock::now() : start;
      const Seconds time = is_file ? frame * frame_time : Clock::now() - start;
      send(tracker_.follow(detector_.detect(picture_.view()), picture_.width, picture_.height, time.count()));
      if (is_file) {
        session_.context.run_until(std::chrono::ceil<Clock::duration>(start + time + frame_time));
      }
    }
  }

  void send(std::span<const devices::MovingObject> objects) {
    for (const std::string& packet :
         encoder_.encode(objects, {picture_.width, picture_.height, std::chrono::system_clock::now()})) {
      wire_->send(packet);
    }
    session_.context.poll();
  }

  void take_leave() {
    send({});
    const Clock::time_point deadline = Clock::now() + longest_farewell;
    while (!wire_->has_sent_all() && session_.context.run_one_until(deadline) > 0) {
    }
  }

  const Options& options_;
  Session session_;
  devices::OpenWire wire_;
  vision::MarkerDetector detector_;
  vision::GreyImage picture_;
  devices::TuioTracker tracker_;
  devices::TuioEncoder encoder_;
};

// Either end of a connection may be the one that listens. Over UDP only the receiver can.
void add_address(CLI::App& command, const std::shared_ptr<Options>& options, bool receives,
                 void (*run)(const Options&)) {
  devices::Address& address = options->address;
  command.add_option("--transport", options->transport, "How the packets travel")
      ->transform(CLI::IsMember(devices::network_transports(), CLI::ignore_case))
      ->capture_default_str();
  command.add_option("--port", address.port, "The port; to listen on any free one, 0")->capture_default_str();
  CLI::Option* bind = command.add_option("--bind", address.host, "Listen on this address; 0.0.0.0 for all");
  CLI::Option* host = command.add_option(
      "--host", address.host, receives ? "Connect to a tracker on this host" : "Send to this host");
  (receives ? bind : host)->capture_default_str();
  host->excludes(bind);
  command.callback([=, &address] {
    address.transport = devices::network_transports().at(options->transport);
    address.listens = receives ? host->empty() : !bind->empty();
    if (address.transport == Transport::udp && address.listens != receives) {
      throw CLI::ValidationError((receives ? host : bind)->get_name(), "needs --transport tcp or ws");
    }
    if (address.port == 0 && !address.listens) {
      throw CLI::ValidationError("--port", "0 is only for listening");
    }
    run(*options);
  });
}

}  // namespace

void add_tuio(CLI::App& program) {
  CLI::App* tuio = program.add_subcommand("tuio", "Hear a TUIO tracker, or be one")->require_subcommand(1);
  const auto options = std::make_shared<Options>();

  CLI::App* listening = tuio->add_subcommand("listen", "Print what TUIO 1.1 and 2.0 trackers see");
  add_address(*listening, options, true, listen);
  listening->add_flag("--json", options->json, "Print one JSON object for each packet taken");

  CLI::App* sending = tuio->add_subcommand("send", "Send the markers in a video as TUIO objects");
  sending->add_option("INPUT", options->inputs, "Pictures, videos, or cameras such as /dev/video0")
      ->required();
  add_address(*sending, options, false, [](const Options& chosen) { Sender{chosen}.run(); });
  add_family_option(*sending, options->family);
  sending->add_option("--protocol", options->version, "The version of TUIO")
      ->check(CLI::IsMember({"1.1", "2.0"}))
      ->capture_default_str();
  sending->add_option("--source", options->source, "The name by which clients tell this tracker from others")
      ->capture_default_str();
  sending->add_option("--fps", options->frames_a_second, "The frames a second at which a file is played")
      ->check(CLI::Range(0.1, 1000.0))
      ->capture_default_str();
}

}  // namespace feltwork::cli
