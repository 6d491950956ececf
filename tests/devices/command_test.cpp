// feltwork tuio listen and send, as a user runs them.
#include <gmock/gmock.h>

#include <boost/json.hpp>
#include <csignal>
#include <future>
#include <numbers>

#include "tests/devices/listening.h"
#include "tests/devices/packets.h"
#include "tests/support/programs.h"
#include "tests/support/running.h"
#include "tests/vision/scene.h"

namespace {

using namespace feltwork::devices;
using namespace feltwork::scenes;
using namespace feltwork::tests;
using testing::HasSubstr;

constexpr int video_frames = 5;

// A command that listens on a free port.
class Serving : public Running {
 public:
  explicit Serving(const std::string& arguments)
      : Running{{"/bin/sh", "-c", "exec '" FELTWORK_PROGRAM "' tuio " + arguments + " --port 0"}} {
    const std::string greeting = line();
    address = tuio_address(greeting.substr(greeting.rfind(' ') + 1));
  }

  Address address;
};

void send_datagram(Address address, const std::string& packet) {
  boost::asio::io_context context;
  address.listens = false;
  OpenWire {
    context, address, {}
  } -> send(packet);
}

// Marker 7 slides to the right, turned a quarter clockwise.
void write_video(const ScratchFolder& folder, const feltwork::vision::Family& family) {
  std::string video = "YUV4MPEG2 W320 H240 F30:1 Cmono\n";
  for (int frame = 0; frame < video_frames; ++frame) {
    feltwork::vision::GreyImage image = plain_image(320, 240, 150);
    paint_marker(image, family, 7, tilted_square({79.5 + 16 * frame, 119.5}, 60, std::numbers::pi / 2));
    video += "FRAME\n" + std::string{image.pixels.begin(), image.pixels.end()};
  }
  folder.write("slide.y4m", video);
}

void expect_the_slide(Listening& listening) {
  for (int frame = 0; frame < video_frames; ++frame) {
    const TuioThing object = listening.state(frame + 1).objects.at(0);
    EXPECT_EQ(object.session, 0);
    EXPECT_EQ(object.symbol, 7);
    EXPECT_NEAR(object.x, 0.25 + 0.05 * frame, 0.01);
    EXPECT_NEAR(object.y, 0.5, 0.01);
    EXPECT_NEAR(object.angle, std::numbers::pi / 2, 0.1);
  }
  EXPECT_EQ(listening.state(video_frames + 1), TuioState{});
}

TEST(TuioListen, PrintsALineOfJsonForEachPacketTakenAndStopsCleanly) {
  Serving running{"listen --json"};
  EXPECT_EQ(running.address.host, "127.0.0.1");
  send_datagram(running.address, "garbage");
  send_datagram(running.address, everything_in_tuio1());
  EXPECT_EQ(boost::json::parse(running.line()), boost::json::parse(R"({
      "objects": [{"session": 1, "symbol": 7, "x": 0.25, "y": 0.5, "angle": 1.5}],
      "cursors": [{"session": 2, "x": 0.1, "y": 0.2}],
      "blobs": [{"session": 1, "x": 0.7, "y": 0.6, "angle": 0.5, "width": 0.2, "height": 0.1, "area": 0.015}]})"));
  EXPECT_EQ(running.stop(SIGTERM), 0);
}

TEST(TuioListen, WritesForPeopleByDefault) {
  Serving running{"listen"};
  send_datagram(running.address, everything_in_tuio2());
  EXPECT_EQ(running.line(), "1 object, 1 cursor, 1 blob");
  EXPECT_EQ(running.line(), "  object 1 at (0.250, 0.500), turned 86 degrees, marker 7");
}

TEST(TuioSend, TracksAVideoOverEachTransportInEachVersion) {
  const ScratchFolder folder;
  write_video(folder, *feltwork::vision::find_family("aruco_4x4_50"));
  for (const auto& [transport, version] :
       {std::pair{"udp", "1.1"}, {"udp", "2.0"}, {"tcp", "2.0"}, {"ws", "1.1"}}) {
    SCOPED_TRACE(transport + std::string{version});
    Listening listening{transport + std::string{"-listen://127.0.0.1:0"}};
    const std::vector<std::string> command{
        FELTWORK_PROGRAM, "tuio",    "send",       "slide.y4m", "--family", "aruco_4x4_50",
        "--transport",    transport, "--protocol", version,     "--port",   std::to_string(listening.port())};
    auto sending = std::async(std::launch::async, [&] { return folder.run(command); });
    expect_the_slide(listening);
    EXPECT_EQ(sending.get().status, 0);
  }
}

TEST(TuioSend, HoldsAVideoBackUntilAClientConnects) {
  const ScratchFolder folder;
  write_video(folder, feltwork::vision::tag36h11());
  const Serving running{"send '" + folder / "slide.y4m" + "' --transport ws --bind 127.0.0.1"};
  Listening listening{"ws://" + authority(running.address)};
  expect_the_slide(listening);
}

TEST(TuioCommands, NameABadInputAndRefuseAWrongCall) {
  const ScratchFolder folder;
  const Listening listening{"udp://127.0.0.1:0"};
  const std::string port = std::to_string(listening.port());
  const Outcome missing = folder.run({FELTWORK_PROGRAM, "tuio", "send", "missing.mp4", "--port", port});
  EXPECT_EQ(missing.status, 1);
  EXPECT_THAT(missing.errors, HasSubstr("missing.mp4: No such file or directory"));
  EXPECT_EQ(folder.run({FELTWORK_PROGRAM, "tuio", "listen", "--port", port}).status, 1);
  EXPECT_EQ(folder.run({FELTWORK_PROGRAM, "tuio", "listen", "--port", "70000"}).status, 2);
  EXPECT_EQ(folder.run({FELTWORK_PROGRAM, "tuio", "listen", "--host", "127.0.0.1"}).status, 2);
  EXPECT_EQ(folder.run({FELTWORK_PROGRAM, "tuio", "send", "a.mp4", "--bind", "127.0.0.1"}).status, 2);
}

}  // namespace
