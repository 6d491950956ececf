// The transports, over real sockets on the loopback address.
#include <gmock/gmock.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/asio/write.hpp>

#include "tests/devices/listening.h"
#include "tests/devices/packets.h"

namespace {

using namespace feltwork::devices;
using namespace feltwork::tests;
namespace asio = boost::asio;
using asio::ip::tcp;
using asio::ip::udp;
using testing::HasSubstr;
using testing::ThrowsMessage;

const asio::ip::address loopback = asio::ip::address_v4::loopback();
const std::string one_object = objects_frame(1, {0}, {{0, 7, 0.25F}});

void send_datagram(Listening& listening, const std::string& packet) {
  udp::socket{listening.context, udp::v4()}.send_to(asio::buffer(packet), {loopback, listening.port()});
}

tcp::socket connect_and_send(Listening& listening, const std::string& bytes) {
  tcp::socket socket{listening.context};
  socket.connect({loopback, listening.port()});
  socket.set_option(tcp::no_delay{true});
  asio::write(socket, asio::buffer(bytes));
  return socket;
}

TEST(Address, IsReadAndWrittenAsAUrl) {
  for (const char* url : {"udp://0.0.0.0:0", "tcp-listen://[::1]:3333", "ws://table.lan:8080/tuio"}) {
    EXPECT_EQ(to_text(tuio_address(url)), url);
  }
  EXPECT_EQ(tuio_address("tcp://table").port, 3333);
  EXPECT_TRUE(tuio_address("udp://localhost").listens);
  for (const char* url : {"", "3333", "http://a", "udp://", "udp://a:", "udp://a:65536", "udp://a:1x",
                          "tcp://a:0", "tcp-wait://a", "ws://[::1", "ws://[::1]x"}) {
    EXPECT_THAT([&] { tuio_address(url); }, ThrowsMessage<std::invalid_argument>(HasSubstr("such as")))
        << url;
  }
}

TEST(TuioLink, HearsDatagramsAndPassesOverGarbageAndLateOnes) {
  Listening listening{"udp://127.0.0.1:0"};
  for (const std::string& packet : {std::string{}, std::string(60'000, 'x'), one_object,
                                    objects_frame(0, {}, {}), everything_in_tuio2()}) {
    send_datagram(listening, packet);
  }
  EXPECT_EQ(listening.state(1).objects.size(), 1);
  EXPECT_EQ(listening.state(2).objects.size(), 2);
}

TEST(TuioLink, DropsTheThingsOfASourceThatFallsSilent) {
  Listening listening{"udp://127.0.0.1:0", std::chrono::milliseconds{20}};
  send_datagram(listening, one_object);
  EXPECT_EQ(listening.state(1).objects.size(), 1);
  EXPECT_EQ(listening.state(2), TuioState{});
}

TEST(TuioLink, FindsPacketsInATcpStreamHoweverItIsCut) {
  Listening listening{"tcp-listen://127.0.0.1:0"};
  tcp::socket socket = connect_and_send(
      listening, after_its_length("") + after_its_length("garbage") + after_its_length(one_object));
  for (const char byte : after_its_length(objects_frame(2, {0}, {{0, 7, 0.75F}}))) {
    asio::write(socket, asio::buffer(&byte, 1));
    listening.context.poll();
  }
  EXPECT_EQ(listening.state(1).objects.at(0).x, 0.25F);
  EXPECT_EQ(listening.state(2).objects.at(0).x, 0.75F);
}

TEST(TuioLink, CutsOffOnlyTheConnectionThatGivesAnImpossibleLength) {
  Listening listening{"tcp-listen://127.0.0.1:0"};
  const tcp::socket good = connect_and_send(listening, after_its_length(one_object));
  listening.state(1);
  const tcp::socket bad = connect_and_send(listening, after_its_length(one_object) + "GET / HTTP/1.1");
  EXPECT_EQ(listening.state(2).objects.size(), 2);
  EXPECT_EQ(listening.state(3), listening.states[0]);
  EXPECT_THAT(listening.news, HasSubstr("Message too long"));
}

TEST(TuioLink, TakesABrowsersWebSocket) {
  Listening listening{"ws-listen://127.0.0.1:0"};
  tcp::socket socket =
      connect_and_send(listening,
                       "GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                       "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n");
  listening.run_until([&] { return !listening.news.empty(); });
  const std::string binary_header = "\x82\xfe" + OscArgument::word(one_object.size()).substr(2);
  const std::string plain_mask = OscArgument::word(0);
  asio::write(socket, asio::buffer(binary_header + plain_mask + one_object));
  EXPECT_EQ(listening.state(1).objects.at(0).symbol, 7);
}

TEST(TuioLink, ConnectsAgainToATrackerThatRestarts) {
  for (const std::string scheme : {"tcp", "ws"}) {
    Listening listening{"udp://127.0.0.1:0"};
    std::optional<OpenWire> tracker;
    tracker.emplace(listening.context, tuio_address(scheme + "-listen://127.0.0.1:0"), WireEvents{});
    const Address address = (*tracker)->address();
    listening.link.emplace(listening.context, scheme + "://" + authority(address),
                           [&](const TuioState& state) { listening.states.push_back(state); });
    for (const int life : {0, 1}) {
      listening.run_until([&] { return (*tracker)->has_peer(); });
      (*tracker)->send(one_object);
      EXPECT_EQ(listening.state(2 * life + 1).objects.size(), 1) << scheme;
      tracker.emplace(listening.context, address, WireEvents{});
      EXPECT_EQ(listening.state(2 * life + 2), TuioState{}) << scheme;
    }
  }
}

TEST(TuioLink, LeavesNoWorkAndSaysNothingOnceItIsGone) {
  Listening listening{"tcp-listen://127.0.0.1:0"};
  tcp::socket socket = connect_and_send(listening, after_its_length(one_object));
  listening.state(1);
  asio::write(socket, asio::buffer(after_its_length(one_object)));
  listening.link.reset();
  listening.context.run();
  EXPECT_EQ(listening.states.size(), 1);
}

TEST(TuioLink, NamesAnAddressThatIsTaken) {
  for (const std::string url : {"udp://127.0.0.1:0", "ws-listen://127.0.0.1:0"}) {
    const Listening first{url};
    const std::string taken = to_text(first.link->address());
    EXPECT_THAT([&] { Listening{taken}; },
                ThrowsMessage<std::runtime_error>(HasSubstr(taken + ": Address already in use")));
  }
}

TEST(TuioWire, CutsOffAClientThatDoesNotRead) {
  Listening listening{"udp://127.0.0.1:0"};
  const OpenWire tracker{listening.context, tuio_address("tcp-listen://127.0.0.1:0"), {}};
  tcp::socket idle{listening.context};
  idle.connect({loopback, tracker->address().port});
  listening.run_until([&] { return tracker->has_peer(); });
  const std::string packet(largest_packet_bytes, 'x');
  for (int count = 0; count < 2000 && tracker->has_peer(); ++count) {
    tracker->send(packet);
    listening.context.poll();
  }
  EXPECT_FALSE(tracker->has_peer());
}

}  // namespace
