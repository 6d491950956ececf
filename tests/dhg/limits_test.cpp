// Code that would never end, or would fill the memory, ends with an error that says where.
#include <gmock/gmock.h>

#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (; times > 0; --times) {
    all += text;
  }
  return all;
}

TEST(Limits, EndRunawayCode) {
  const std::string elements =
      R"x(<objects><zone name="stock"/><deck ranks="2 3 4 5 6 7 8 9" suits="S H" packs="100"/></objects>
    <gid5 again="(DO (SELF again))"/><DEEPER arg0="N" integer="[ADD 1 (DEEPER N)]"/>
    <FORK arg0="N" integer="[IF N [ADD (FORK [SUB N 1]) (FORK [SUB N 1])] 0]"/>
    <LONG string="{(LET S x) (REPEAT 15 (SET S [CAT S S])) S}"/>)x";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"(WHILE TRUE (UPDATE+ GAME n 1))", "million steps"},
      {"(REPEAT 9223372036854775807 {})", "million steps"},
      {"(LET N (FORK 60))", "million steps"},
      {"(COLLECT) (WHILE TRUE (SHUFFLE STOCK))", "million steps"},
      {"(LET S LONG) (WHILE TRUE (TEXT PUBLIC S))", "million steps"},
      {"(LET S LONG) (LET N [CAT [MAP I [RANGE 1 9999] S]])", "million steps"},
      {"(WHILE TRUE (NEW STOCK pebble))", "million steps"},
      {"(LET N 0) (WHILE TRUE (SET N [ADD N 1]) (DO [CAT '(LET X ' N ')']))", "million steps"},
      {"(LET N (DEEPER 1))", "nest too deeply"},
      {"(DO (5 again))", "nest too deeply"},
      {"(LET S x) (WHILE TRUE (SET S [CAT S S]))", "past 65,536 bytes"},
      {"(LET S [REPLACE LONG x LONG])", "past 65,536 bytes"},
      {"(LET L 1) (WHILE TRUE (SET L [LIST L L]))", "past 10,000 items"},
      {"(LET L [RANGE 1 1000000000])", "past 10,000 items"},
      {"(FOR N [RANGE 1 999] (UPDATE GAME [CAT a N] 1))", "256 attributes"},
      {"(LET S LONG) (FOR N [RANGE 1 200] (UPDATE GAME [CAT a N] S))", "4 MB"},
      {repeated("{", 65) + repeated("}", 65), "brackets can nest 64 deep"},
  };
  for (const auto& [code, message] : cases) {
    const std::string flow =
        R"(<flow name="f"><action id="a" do=")" + code + R"("/><pause id="b" timeout="1"/></flow>)";
    const std::string fault = fault_of([&] { Sketch{elements + flow}; });
    EXPECT_THAT(fault, HasSubstr(message)) << code;
    EXPECT_THAT(fault, ContainsRegex("^game.xml:[2-5]:[0-9]+: ")) << code;
  }
}

TEST(Limits, HoldForAWholeMoveAndNotForEachNode) {
  EXPECT_THAT(
      fault_of([] { Sketch{R"x(<flow name="f"><action id="a" do="(REPEAT 90000 {})" next="a"/></flow>)x"}; }),
      HasSubstr("million steps"));
}

TEST(Limits, LeaveRoomForRealRecursion) {
  EXPECT_EQ(value_of("(DEPTH 400)", R"x(<DEPTH arg0="N" integer="[IF N [ADD 1 (DEPTH [SUB N 1])] 0]"/>)x"),
            "400");
}

TEST(Limits, RefuseOutsizeFilesAndTables) {
  const std::string flow = R"(<flow name="f"><action id="a" do=""/></flow>)";
  EXPECT_THAT(fault_of([&] { Sketch{flow + std::string(1 << 20, ' ')}; }), HasSubstr("can take 1 MB"));
  EXPECT_THAT(fault_of([&] { Sketch{repeated("<a>", 100'000) + repeated("</a>", 100'000)}; }),
              HasSubstr("nest 16 deep"));
  EXPECT_THAT(fault_of([&] {
                Sketch{flow + R"(<objects><zone copies="1000"><piece copies="1000"/></zone></objects>)"};
              }),
              HasSubstr("20,000 objects"));
}

}  // namespace
}  // namespace feltwork::tests
