// One gateway, against lines written from docs/gateways.md.
#include <gmock/gmock.h>

#include "devices/gateway/gateway.h"
#include "devices/gateway/ports.h"
#include "devices/tags.h"
#include "devices/wire/address.h"

namespace feltwork::devices {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

class OneEnd : public testing::Test {
 public:
  void hear(const std::vector<std::string>& lines) {
    for (const std::string& words : lines) {
      number = words.starts_with("hello") ? 0 : number;
      gateway.receive(to_bytes({number++, words}), time);
    }
  }

  std::string value(const std::string& path) const {
    const auto branch = gateway.branches().find(branch_of(path));
    return branch == gateway.branches().end() ? "no branch" : std::string{branch->second.value(path)};
  }

  std::vector<std::string> said;
  std::vector<std::string> nonsense;
  Millis time = 1000;
  std::uint16_t number = 0;
  Gateway gateway{
      {"host"},
      {{"/", ""}},
      {.send = [this](const std::string& bytes) { said.emplace_back(line_from(bytes).value().words); },
       .on_nonsense = [this](const std::string& cause) { nonsense.push_back(cause); }},
      time};
};

TEST(GatewayLines, CarryTheCcittFalseCheckInEitherCaseAndWithEitherEnding) {
  EXPECT_EQ(to_bytes({0, "hello desk"}), "0 hello desk*7568\n");
  EXPECT_EQ(line_from("0 hello desk*7568\r\n").value().words, "hello desk");
  for (const char* damaged : {"0 hello dusk*7568", "0 hello desk", "*FFFF", "0 hello desk*7568 "}) {
    EXPECT_FALSE(line_from(damaged)) << damaged;
  }
}

TEST_F(OneEnd, ShowsNothingOfACatchUpUntilItIsWhole) {
  EXPECT_THAT(said, ElementsAre("hello host", "watch /", "ok"));
  hear({"hello desk key=k table=ABC", "own desk bid:dial:0:9", "set desk/bid 4"});
  EXPECT_EQ(value("desk/bid"), "no branch");
  hear({"ok"});
  EXPECT_EQ(value("desk/bid"), "4");
  EXPECT_EQ(gateway.peer(), (Greeting{"desk", "k", "ABC"}));
}

TEST_F(OneEnd, AfterALostLineOrNoiseHeedsNothingUntilItIsToldAgain) {
  hear({"hello desk", "own desk", "set desk/a 1", "ok"});
  for (const std::string& noise :
       {std::string{}, std::string{"\xff\x01 x*\n"}, std::string(5000, '7') + "\n"}) {
    said.clear();
    number += noise.empty() ? 1 : 0;
    gateway.receive(noise, time);
    hear({"set desk/a 2", "set desk/a 3"});
    EXPECT_EQ(value("desk/a"), "1");
    EXPECT_THAT(said, ElementsAre("again"));
    hear({"hello desk", "own desk", "set desk/a 1", "ok"});
  }
}

TEST_F(OneEnd, TakesNoValueOutsideTheBranchesThatTheLinkOwnsOrPastTheLimits) {
  hear({"hello desk", "own desk", "ok", "set other/a 1", "set desk/../other 1", "set desk/a \xff",
        "own x lamp:7"});
  EXPECT_EQ(gateway.branches(), (Branches{{"desk", {}}}));
  EXPECT_EQ(nonsense.size(), 4);
  EXPECT_THAT(said.back(), testing::StartsWith("wrong the port 'lamp:7'"));
  for (int more = 0; more < 300; ++more) {
    hear({"own b" + std::to_string(more), "set desk/v" + std::to_string(more) + " 1"});
  }
  EXPECT_EQ(gateway.branches().size(), most_branches);
  EXPECT_EQ(gateway.branches().at("desk").values.size(), most_values);
  EXPECT_FALSE(gateway.receive(std::string(30'000, '\n'), time));
}

TEST_F(OneEnd, SendsWhatAWatchLetsThroughAndFollowsAChangeOfItsTest) {
  const Branch own{"", {}, {{"box/a", "1"}, {"box/b/c", "5"}}};
  gateway.offer("box", &own);
  hear({"hello desk", "ok"});
  said.clear();
  hear({"watch box > 3"});
  gateway.offer_value("box/a", "2");
  gateway.offer_value("box/a", "7 more");
  hear({"watch box < 6", "unwatch box"});
  EXPECT_THAT(said, ElementsAre("own box", "set box/b/c 5", "set box/a 7 more", "set box/a", "gone box"));
}

TEST_F(OneEnd, BeatsWhileItIsQuietAndMissesAPeerThatFallsSilent) {
  hear({"hello desk", "own desk", "ok"});
  said.clear();
  gateway.tick(time + 1000);
  EXPECT_THAT(said, ElementsAre("ok"));
  gateway.tick(time + 4001);
  EXPECT_THAT(gateway.branches(), IsEmpty());
}

TEST(Ports, NameWhatIsWrongWithADeclaration) {
  EXPECT_EQ(ports_from("dial:-5:5 arm:servo:0:180").at(0).first, -5);
  for (const char* wrong :
       {"x:lever", "x:dial", "x:dial:5:5", "grid:64:64", "motion:5", "lamp lamp", "x:dial::"}) {
    EXPECT_THROW(ports_from(wrong), std::invalid_argument) << wrong;
  }
  EXPECT_THAT([] { ports_from("bid:dial:9"); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("NAME:dial:MIN:MAX")));
}

TEST(GadgetAddresses, HaveUsualRatesAndChannelsAndRefuseTheRest) {
  EXPECT_EQ(gadget_address("serial:/dev/serial/by-id/usb-x:1").baud, 115200);
  EXPECT_EQ(gadget_address("RFID:/dev/ttyUSB0").baud, 9600);
  EXPECT_EQ(gadget_address("bluetooth:00:1a:22:33:44:55@2").port, 2);
  EXPECT_EQ(gadget_address("tcp://127.0.0.1").port, 8740);
  for (const char* wrong : {"/dev/ttyUSB0", "serial:", "serial:/x@7", "bluetooth:00:11", "udp://127.0.0.1"}) {
    EXPECT_THROW(gadget_address(wrong), std::invalid_argument) << wrong;
  }
}

TEST(SerialReaders, GiveEachTagOnceFromFramesOrLinesAndDropADamagedFrame) {
  TagReader reader;
  const std::string frame =
      "\x02"
      "62E3086CED08\x03";
  EXPECT_THAT(reader.take(frame + frame.substr(0, 5), 0), ElementsAre("62E3086CED"));
  EXPECT_THAT(reader.take(frame.substr(5), 100), IsEmpty());
  EXPECT_THAT(reader.take("\x02"
                          "62E3086CED08\r\n\x03",
                          2000),
              ElementsAre("62E3086CED"));
  EXPECT_THAT(reader.take("\x02"
                          "72E3086CED08\x03",
                          4000),
              IsEmpty());
  EXPECT_THAT(reader.take("04:a3:2b\r\n\n0F0184F20B\r", 4000), ElementsAre("04A32B", "0F0184F20B"));
}

}  // namespace
}  // namespace feltwork::devices
