// Each kind of mistake is found at its line and column, with the likely fix.
#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>

#include "tests/support/practice_table.h"
#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using Cases = std::vector<std::pair<std::string, std::string>>;

const std::string some_flow = R"(<flow name="f"><action id="a" do=""/></flow>)";

std::vector<std::string> problems_in(const rules::Files& files, const rules::Assets& assets = {}) {
  std::vector<std::string> lines;
  for (const rules::Problem& problem : table::check_draft({files, assets}, catalog().builtins).problems) {
    lines.push_back(to_text(problem));
  }
  return lines;
}

// The place of the problem is marked in the text with a caret.
void expect_problem(std::string xml, const std::string& message) {
  rules::Place place{world::Name{"game.xml"}};
  std::ranges::for_each(xml.substr(0, xml.find('^')), [&](char byte) { place.pass(byte); });
  xml.erase(xml.find('^'), 1);
  const std::string expected = to_text(rules::Problem{place, message});
  EXPECT_THAT(problems_in({{"game.xml", xml}}), ElementsAre(StartsWith(expected))) << xml;
  EXPECT_THAT(problems_in({{"game.xml", "\xEF\xBB\xBF" + boost::replace_all_copy(xml, "\n", "\r\n")}}),
              ElementsAre(StartsWith(expected)));
}

TEST(Errors, InCode) {
  const Cases cases{
      {"(^UPDAET GAME x 1)", "nothing here is called 'UPDAET'. Did you mean 'UPDATE'?"},
      {"(^update GAME x 1)", "nothing here is called 'update'. Did you mean 'UPDATE'?"},
      {"(UPDATE GAME x [^+ 1 2])", "nothing here is called '+'. Did you mean 'ADD'?"},
      {"(UPDATE GAME x ^QS)", "nothing here is called 'QS'. If you mean the text, write 'QS'."},
      {"(SHUFFLE ^HAND)", "there is one 'hand' for each seat or team. Say whose: (TURN hand)."},
      {"(GIVE_TURN ^gid9)", "there is no gid9"},
      {"(TEXT PUBLIC 'é&lt;é')\n  (TEXT PUBLIC '&amp;') ^(DRAW)",
       "DRAW takes at least 1 argument, and is given 0. Write (DRAW player count? zone?)."},
      {"^(TWICE 1 2)", "TWICE takes 1 argument, and is given 2. Write (TWICE N)."},
      {"(DEAL ^five)", "'five' is a text, where a number is needed"},
      {"(DEAL ^PLAYERS)", "'PLAYERS' is a list, where a number is needed. COUNT gives a list's length."},
      {"(SHUFFLE ^stock)",
       "'stock' is a text, where an object is needed. A bare word is a text. If you mean a name, write "
       "STOCK."},
      {"[IF ^no (HUSH)]", "'no' is a text, where a yes or no is needed"},
      {"(UPDATE GAME done ^false)", "'false' is a text, and any text counts as yes. Write FALSE."},
      {"(LET N 1) (SET ^'N' 2)", "SET changes a local"},
      {"(SAY TURN ^label.hello)", "warning: texts/en.json has no 'label.hello'"},
      {"(DEAL ^(HUSH))", "this is an action, where a number is needed"},
      {"^(TURN hand)",
       "this is a value, where an action is needed. To run code that an attribute holds, write (DO ...)"},
      {"(TEXT ^'hello' there)", "'hello' is a text, where PUBLIC, PRIVATE or a player is needed"},
      {"(TEXT PUBLIC 'hello ' ^TURN)", "this detail has no value"},
      {"^DEAL 5", "these words stand outside any bracket. Put brackets round the call: (DEAL ...)."},
      {"^((HUSH) (HUSH))",
       "a bracket starts with a function, or with an object and its attributes. To run several"},
      {"(SET ^N 1)", "SET changes a local or a flow's variable, and this is neither"},
      {"(FOR ^card STOCK (HUSH))", "a new name belongs here"},
      {"(HUSH)\n ^(DEAL [ADD 1 2]", "this '(' is never closed. Add a ')'."},
      {"(DEAL [ADD 1 2^))", "')' cannot close the '[' at line 4, column 41. Write ']' here, or before it."},
      {"(HUSH)^)", "')' closes no bracket"},
      {"(TEXT PUBLIC 'it's mine^')", "this text is never closed"},
      {"(TEXT PUBLIC ^‘hello’)", "this is a curly quote or a no-break space"},
      {"(DEAL (OPTIONS ^sise))", "there is no house rule 'sise'. Did you mean 'size'?"},
      {"(EXPOSE TURN ^guess)", "the secret 'guess' has no declared domain"},
      {"(UPDATE GAME coins (GAME ^conis))",
       "warning: nothing sets 'conis', so it is always blank. Did you mean 'coins'?"},
      {"(UPDATE GAME x ^turn)", "warning: 'turn' is a text, and not the name TURN"},
      {"(TEXT PUBLIC [CAT (TURN name) ^'has won the ' 1])",
       "warning: CAT puts no space between 'has won the ' and what comes before it"},
      {"(SOUND PUBLIC ^bell.wav)", "warning: there is no 'sounds/bell.wav'"},
  };
  for (const auto& [code, message] : cases) {
    expect_problem(game_xml(R"x(<objects><zone name="stock"/><zone name="hand" each="seat"/></objects>
<options><option name="size"/></options><TWICE arg0="N" action=""/>
<flow name="f"><action id="a" do=")x" +
                            code + "\"/></flow>"),
                   message);
  }
}

TEST(Errors, InFlows) {
  const Cases cases{
      {R"(<action id="a" do="" next="^stpo"/><action id="stop" do=""/>)",
       "this edge dangles: the flow 'f' has no node 'stpo'. Did you mean 'stop'?"},
      {R"(<action id="a" do="" next="end"/>^<action id="b" do=""/>)", "warning: the node 'b' is unreachable"},
      {R"(<prompt id="a"><move verb="go" next="end"/></prompt>^<action id="b" do=""/>)",
       "warning: the node 'b' is unreachable"},
      {R"(<action id="a" do=""/><action id="^a" do=""/>)", "'a' has a meaning in this flow already"},
      {R"(<action id="a" do="" ^nxet="end"/>)", "<action> has no attribute 'nxet'. Did you mean 'next'?"},
      {R"(<action id="a" do="" ^do=""/>)", "'do' is given twice"},
      {R"(^<action id="a"/>)", "<action> needs either do or step"},
      {R"(^<Action id="a" do=""/>)", "there is no element <Action> in <flow>. Did you mean 'action'?"},
      {R"(^<move verb="go"/>)", "<move> cannot stand in <flow>. Put it in prompt."},
      {R"x(<action id="a" do="">^(HUSH)</action>)x", "this text stands outside any attribute"},
      {R"x(<predicate id="a" if="{^(HUSH) TRUE}"/>)x",
       "HUSH changes the game, and this code may only look at it"},
      {R"(^<prompt id="a"/>)", "this prompt offers no move"},
      {R"(<prompt id="a" close="^frist"><move verb="go"/></prompt>)",
       "close cannot be 'frist'. Did you mean 'first'?"},
      {R"(<prompt id="a" default="^stay"><move verb="go"/></prompt>)", "this prompt has no move 'stay'"},
      {R"(<prompt id="a"><move verb="bid" N="[BETWEEN 1 9]" if="[LT ^N 5]"/></prompt>)",
       "N is chosen after this is worked out"},
      {R"(<subflow id="a" flow="^g"/>)", "there is no flow 'g'"},
      {R"(<subflow id="a" flow="f" ^X="1"/>)", "the flow 'f' has no parameter X"},
      {R"(<action id="a" step="^cards.colect"/>)",
       "there is no step 'cards.colect'. Did you mean 'cards.collect'?"},
      {R"(<action id="a" step="^cards.shuffle"/>)", "'cards.shuffle' is a step for another kind of element"},
      {R"(^<action id="a" step="cards.deal"/>)", "<action> needs packets"},
      {R"(<action id="a" step="^pilotta.score"/>)",
       "'pilotta.score' works only in a game with four seats and two teams"},
  };
  for (const auto& [nodes, message] : cases) {
    expect_problem(game_xml("<flow name=\"f\">\n" + nodes + "</flow>"), message);
  }
}

TEST(Errors, InDeclarations) {
  const Cases cases{
      {R"(^<secret name="bid"/>)", "the secret 'bid' has no declared domain"},
      {R"(<secret name="bid" values="^6..1"/>)", "'6..1' is not a range"},
      {R"x(<gid5 name="Hat" on="(HUSH)"^\>)x", "this tag ends with a backslash. Write /> in place of \\>."},
      {R"(^<gid5 name="Hat" worn="1">)", "<gid5> is still open on line 4. End its tag with />"},
      {R"x(<gid5 use="(^effects go here)"/><USE action="(DO (5 use))"/>)x",
       "nothing here is called 'effects'"},
      {R"x(<gid5 use="(^effects go here)"/>)x", "warning: nothing here is called 'effects'"},
      {"<gid5/>^<gid5/>", "there is a gid5 already"},
      {R"(^<F arg1="A" action=""/>)", "arg0 is missing"},
      {R"(<F ^boolean="TRUE"/>)", "a function has no attribute 'boolean'"},
      {R"(^<MOVED action=""/>)", "warning: nothing calls MOVED. Did you mean the hook 'MOVE'?"},
      {R"(<objects><zone x="^1.5"/></objects>)", "'1.5' in x is not a whole number"},
      {R"(<objects><zone ^Facing="up"/></objects>)", "'Facing' is written in small letters"},
      {R"(<objects><zone ^facng="up"/></objects>)",
       "warning: 'facng' means nothing to the table. Did you mean 'facing'?"},
      {R"(<objects><zone seat="^4"/></objects>)", "seat must be from 0 to 3"},
      {R"(<objects>^<deck ranks="1 2" suits="S"/></objects>)", "'1' is not among the ranks"},
      {R"(<objects>^<board columns="2" rows="2"><piece column="2" row="0"/></board></objects>)",
       "each piece in this board needs"},
      {R"(<include file="^game.xml"/>)", "'game.xml' is included twice"},
      {R"(<include file="^../other.xml"/>)", "the game's folder has no '../other.xml'"},
  };
  for (const auto& [elements, message] : cases) {
    expect_problem(game_xml(std::string{elements}.append("\n").append(some_flow)), message);
  }
  expect_problem("^", "this file is empty");
  expect_problem("^" + game_xml(""), "this game has no flow");
  expect_problem(game_xml(some_flow, "^6 2"), "seats takes one number, or the fewest and the most");
}

TEST(Errors, NameTheFileThatTheyAreIn) {
  const std::string main = game_xml(R"(<include file="more.xml"/>)" + some_flow);
  EXPECT_THAT(problems_in({{"game.xml", main}, {"more.xml", "<A action=\"\"/>\n<B action=\"(C)\"/>"}}),
              ElementsAre(StartsWith("more.xml:2:13: nothing here is called 'C'")));
  EXPECT_THAT(problems_in({{"game.xml", main}, {"more.xml", ""}}),
              ElementsAre(HasSubstr("'more.xml' is empty")));
  EXPECT_THAT(problems_in({{"game.xml", main}, {"More.xml", ""}}),
              ElementsAre(HasSubstr("Did you mean 'More.xml'?")));
  EXPECT_THAT(problems_in({{"game.xml", main}, {"more.xml", "<!-- caf\xE9 -->"}}),
              ElementsAre(StartsWith("more.xml:1:9: this file is not in UTF-8")));
  EXPECT_THAT(problems_in({{"game.xml", game_xml(some_flow)}, {"texts/en.json", "{\n\"a\": \"b\",\n}"}}),
              ElementsAre(StartsWith("texts/en.json:3:1: this is not a JSON object")));
}

TEST(Errors, InTextsThatNearlyNameSomething) {
  const std::string game = game_xml(
      R"(<options><option name="target"/></options><flow name="f" locals="WAY"><action id="a" do=""/></flow>)");
  EXPECT_THAT(
      problems_in({{"game.xml", game},
                   {"texts/el.json", "{\"option.targte\": \"a\",\n\"b\": \"{WHY} {WAY} {seat}\"}"}}),
      ElementsAre(
          StartsWith("texts/el.json:1:2: warning: the game has no option 'targte'. Did you mean 'target'?"),
          StartsWith("texts/el.json:2:1: warning: no flow has a variable 'WHY'. Did you mean 'WAY'?")));
}

TEST(Errors, DoNotHideOneAnother) {
  EXPECT_THAT(problems_in({{"game.xml", game_xml(R"x(<F action="(A)"/>
    <flow name="f"><action id="a" do="(B)" next="c"/></flow>)x")}}),
              ElementsAre(HasSubstr("'A'"), HasSubstr("'B'"), HasSubstr("dangles")));
}

}  // namespace
}  // namespace feltwork::tests
