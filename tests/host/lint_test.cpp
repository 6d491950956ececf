// feltwork lint
#include "store/file.h"
#include "tests/host/making.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;

Outcome lint(const std::string& xml, const std::string& flag = "--matches=100") {
  const ScratchFolder folder;
  store::write_file(folder / "mine/game.xml", xml);
  return folder.run({FELTWORK_PROGRAM, "lint", "mine", flag});
}

TEST(Lint, PassesEveryBundledGameAndTemplate) {
  const ScratchFolder folder;
  for (const char* shelf : {FELTWORK_SOURCE "/games", FELTWORK_SOURCE "/templates"}) {
    for (const std::filesystem::path& game : std::filesystem::directory_iterator{shelf}) {
      const Outcome outcome = folder.run({FELTWORK_PROGRAM, "lint", game, "--matches", "8"});
      EXPECT_EQ(outcome.status, 0) << outcome.errors;
    }
  }
}

TEST(Lint, GivesTheFileLineColumnAndFix) {
  const Outcome outcome = lint(race("(UPDTE+ WHO coins 1)"));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.errors,
            "mine/game.xml:3:34: nothing here is called 'UPDTE+'. Did you mean 'UPDATE+'?\nfeltwork: mine: 1 "
            "problem\n");
  EXPECT_EQ(json::parse(lint(race("(UPDTE+ WHO coins 1)"), "--json").output).at("fix"),
            "Did you mean 'UPDATE+'?");
}

TEST(Lint, TriesAsidesAndEverySeatThatIsAsked) {
  EXPECT_THAT(lint(race("(UPDATE+ WHO coins 1)", R"x(<aside verb="wave" do="(DEAL [DIV 1 0])"/>)x")).errors,
              HasSubstr("divide by zero"));
  EXPECT_THAT(lint(game_xml(R"x(<flow name="f"><prompt id="p" who="PLAYERS">
    <move verb="go" if="[EQ (WHO seat) (GAME n)]" do="(UPDATE+ GAME n 1)"/></prompt></flow>)x"))
                  .errors,
              HasSubstr("dead end"));
}

TEST(Lint, PlaysTheGameToFindWhatReadingCannot) {
  const std::string xml = race("(UPDATE+ WHO coins [DIV 4 [SUB 4 [COUNT PLAYERS]]])");
  EXPECT_THAT(lint(xml).errors, HasSubstr("mine/game.xml:3:52: cannot divide by zero (in a match of 4)"));
  EXPECT_EQ(lint(xml, "--matches=0").status, 0);
}

}  // namespace
}  // namespace feltwork::tests
