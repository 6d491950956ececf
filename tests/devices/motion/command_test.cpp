// feltwork gesture
#include <gmock/gmock.h>

#include <boost/json/parse.hpp>
#include <sstream>

#include "tests/devices/motion/shapes.h"
#include "tests/support/programs.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;

std::string line_of(const devices::Trace& trace, const std::string& gesture = "null") {
  std::ostringstream line;
  line << R"({"gesture": )" << gesture << R"(, "hz": )" << trace.hz << R"(, "samples": [)";
  for (const devices::Sample& sample : trace.samples) {
    line << (&sample == trace.samples.data() ? "[" : ",[") << sample.x << ',' << sample.y << ',' << sample.z
         << ']';
  }
  return line.str() + "]}";
}

class GestureCommand : public testing::Test {
 protected:
  GestureCommand() {
    folder.write("learn", line_of(drawn(circle(), 50, 1), "0") + "\n" +
                              line_of(drawn(shapes()["zed"], 50, 1), R"("zed")"));
  }

  Outcome run(const std::string& traces, std::vector<std::string> options = {}) {
    folder.write("traces", traces);
    options.insert(options.begin(), {FELTWORK_PROGRAM, "gesture", "--learn", "learn", "traces"});
    return folder.run(options);
  }

  ScratchFolder folder;
  devices::Trace zed = drawn(shapes()["zed"], 100, 2);
};

TEST_F(GestureCommand, NamesEachTraceForPeopleOrAsJson) {
  EXPECT_THAT(run(line_of(zed) + "\n" + line_of(rested(1, 50))).output,
              MatchesRegex("trace 1: zed, quality 0.9., from 0... to 2... s\ntrace 2: no gesture\n"));
  const boost::json::value answer = boost::json::parse(run(line_of(zed), {"--json"}).output);
  EXPECT_EQ(answer.at("gesture").as_string(), "zed");
  EXPECT_GT(answer.at("quality").as_double(), 0.9);
  EXPECT_EQ(run(R"({"hz": 50, "samples": []})", {"--json"}).output,
            "{\"trace\":1,\"gesture\":null,\"quality\":0}\n");
}

TEST_F(GestureCommand, ListsWhatAStreamHolds) {
  const std::string stream = line_of(zed + drawn(circle(), 100, 3, 0.2));
  EXPECT_THAT(run(stream, {"--stream"}).output, MatchesRegex("trace 1: zed, .*\ntrace 1: 0, .*\n"));
  const boost::json::value answer = boost::json::parse(run(stream, {"--stream", "--json"}).output);
  EXPECT_NEAR(answer.at("found").at(1).at("start_s").as_double(), zed.samples.size() / zed.hz, 0.2);
}

TEST_F(GestureCommand, ReadsAFileAsWindowsSavesIt) {
  const std::string line = line_of(zed);
  const std::string plain = run(line + "\n" + line + "\n").output;
  EXPECT_THAT(plain, HasSubstr("trace 2: zed"));
  EXPECT_EQ(run("\xEF\xBB\xBF" + line + "\r\n\r\n \r\n" + line).output, plain);
}

TEST_F(GestureCommand, NamesTheFileTheLineAndTheCause) {
  const std::map<std::string, std::string> causes{
      {"0.1,0.2,1", "each line must be one JSON object"},
      {R"({"samples": []})", "\"hz\" must be"},
      {R"({"hz": 0, "samples": []})", "the rate must be from 10 to 1000"},
      {R"({"hz": 50})", "\"samples\" must be"},
      {R"({"hz": 50, "samples": [[0, 0, 1], [0, "1", 0]]})", "sample 2 must be three numbers"},
      {R"({"hz": 50, "samples": [[0, 0, 1e99]]})", "sample 1 is beyond 100 g"},
      {R"({"hz": 50, "samples": [[0, 0, 9.8]]})", "the samples are too large to be in g"}};
  for (const auto& [line, cause] : causes) {
    const Outcome outcome = run(line_of(zed) + "\r\n\r\n" + line);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("traces, line 3: " + cause));
  }
  EXPECT_THAT(run("\n").errors, HasSubstr("traces: there are no traces"));
  folder.write("learn", line_of(rested(2, 50), R"("nap")"));
  EXPECT_THAT(run(line_of(zed)).errors, HasSubstr("learn, line 1: the example of \"nap\" has no movement"));
}

}  // namespace
}  // namespace feltwork::tests
