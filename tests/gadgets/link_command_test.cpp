// feltwork link, as a user runs it.
#include <gmock/gmock.h>

#include <csignal>

#include "tests/devices/pseudo_terminal.h"
#include "tests/support/programs.h"
#include "tests/support/running.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;

std::vector<std::string> link(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {FELTWORK_PROGRAM, "link"});
  return arguments;
}

TEST(LinkCommand, KeepsTwoBoardsAndADieInStepAndOutlivesAnyOneOfThem) {
  Running left{link({"--own", "left grid:2:1 guide", "tcp-listen://127.0.0.1:0"})};
  const std::string to_left = door_of(left);
  Running die{link({"--own", "die pips:6", to_left, "ws-listen://127.0.0.1:0"})};
  const std::string to_die = door_of(die);
  Running right{link(
      {"--own", "right grid:2:1 guide", "--tie", "left/grid", "right/guide", to_left, to_die, "--json"})};

  left.type("set left/grid 10\r\n");
  EXPECT_EQ(right.line_with("right/guide"), R"({"path":"right/guide","value":"10"})");
  EXPECT_EQ(die.line_with("right/guide"), "set right/guide 10");
  right.type("ask left/grid 01\n");
  EXPECT_EQ(right.line_with("refused"), R"({"refused":"left/grid"})");

  left.stop(SIGKILL);
  right.line_with(R"({"branch":"left","ports":null})");
  die.type("set die/pips 1 6\n");
  right.line_with(R"({"path":"die/pips","value":"1 6"})");

  Running again{link({"--own", "left grid:2:1 guide", "tcp-listen" + to_left.substr(3)})};
  again.line_with("set die/pips 1 6");
  EXPECT_EQ(right.stop(SIGTERM), 0);
}

TEST(LinkCommand, ReadsAPlainReaderOnASerialPortThatComesAndGoes) {
  const ScratchFolder folder;
  Running running{link({"rfid:" + (folder / "port")})};
  running.line_with("will keep trying");
  for (const std::string tag : {"AB12", "CD34"}) {
    const PseudoTerminal reader{folder / "port"};
    running.line_with("own reader tag");
    reader.send(tag + "\r\n");
    running.line_with(" " + tag);
    EXPECT_EQ(reader.speed(), B9600);
  }
}

TEST(LinkCommand, NamesWhatIsWrongWithItsCall) {
  const ScratchFolder folder;
  const Outcome outcome = folder.run(link({"--own", "desk x:lever", "tcp-listen://127.0.0.1:0"}));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("the port 'x:lever'"));
  EXPECT_THAT(folder.run(link({"/dev/ttyUSB0"})).errors, HasSubstr("serial:/dev/ttyACM0"));
  EXPECT_EQ(folder.run(link({})).status, 2);
}

}  // namespace
}  // namespace feltwork::tests
