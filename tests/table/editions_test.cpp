// New rules for a table that is running, and rules that fail at one.
#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>

#include "table/recording.h"
#include "tests/support/practice_table.h"
#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;

const std::string counting = game_xml(R"x(
  <options><option name="limit" choices="50 99"/></options>
  <objects><player each="seat" x="0" y="200" coins="0"/><zone name="box" x="0" y="0"><gid9 size="1"/></zone></objects>
  <flow name="main"><subflow id="turn" flow="turn"/><action id="on" do="(GIVE_TURN (NEXT TURN))" next="turn"/></flow>
  <flow name="turn">
    <prompt id="take"><move verb="take" do="(UPDATE+ WHO coins 1)"/></prompt>
    <prompt id="rest"><move verb="rest"/></prompt>
  </flow>)x");

class Editions : public testing::Test {
 public:
  void list(const std::string& xml) { games.games["trial"] = {games.definition_from(json::value(xml))}; }

  void offer(const std::vector<std::pair<std::string, std::string>>& edits) {
    std::string xml = counting;
    for (const auto& [from, to] : edits) {
      boost::replace_all(xml, from, to);
    }
    list(xml);
    table.take(table::rules_offer(table.state, games).value());
  }

  void answer(const std::string& kind, const std::string& actor = PracticeTable::owner) {
    table::Input input{.kind = kind, .body = {{"edition", setting("offer")}}, .actor = actor};
    table::attach_rules(input, table.state, games);
    table.take(input);
  }

  std::string setting(std::string_view name) const {
    return table.state.settings().written(world::Name{name});
  }
  std::string at(std::string_view path, std::string_view name) const {
    return table.game().tree()[table.game().tree().at(path).value()].written(world::Name{name});
  }

  // Whatever has happened, the journal alone gives the same table under the same rules.
  void TearDown() override {
    const table::Catalog bare{catalog().builtins};
    for (const table::State& state :
         {table::replay(table.records, bare), table::reopen({{}, table.records}, bare).state,
          table::reopen({table::snapshot_of(table.state, {}), {}}, bare).state}) {
      EXPECT_TRUE(state.game.tree() == table.game().tree() && state.table == table.state.table);
      EXPECT_EQ(state.game.definition().files, table.game().definition().files);
      EXPECT_EQ(state.coming ? state.coming->edition : "", setting("coming"));
    }
  }

  table::Catalog games{catalog().builtins};
  PracticeTable table = [this] {
    list(counting);
    return PracticeTable{{{"game", "trial"}, {"options", {{"limit", 99}}}}, "seed", games};
  }();
};

TEST_F(Editions, TakeEffectOnlyWhenTheOwnerAcceptsAndEveryoneIsTold) {
  table.start_with(2);
  offer({{"coins 1", "coins 10"}});
  EXPECT_EQ(refusal_of([&] { answer("accept_rules", PracticeTable::person(0)); }), "owner_only");
  table.act(0, {"take"_n});
  table.act(0, {"rest"_n});
  const std::int64_t prompt = table.state.prompt_number();
  answer("accept_rules");
  EXPECT_TRUE(table.told("rules_changed"_n));
  EXPECT_GT(table.state.prompt_number(), prompt);
  EXPECT_EQ(refusal_of([&] { table.command(PracticeTable::person(0), "undo"); }), "nothing_to_undo");
  table.act(1, {"take"_n});
  EXPECT_EQ(at("player[0]", "coins") + " " + at("player[1]", "coins"), "1 10");
  EXPECT_FALSE(table::rules_offer(table.state, games));
}

TEST_F(Editions, WaitForTheMatchToLeaveANodeThatTheyLack) {
  table.start_with(2);
  table.act(0, {"take"_n});
  offer({{R"(<prompt id="rest"><move verb="rest"/></prompt>)", ""}});
  answer("accept_rules");
  EXPECT_TRUE(table.told("rules_accepted"_n));
  EXPECT_THAT(setting("blocked_by"), HasSubstr("stands at 'rest' in the flow 'turn'"));
  TearDown();
  table.act(0, {"rest"_n});
  EXPECT_TRUE(table.told("rules_changed"_n));
  table.act(1, {"take"_n});
  EXPECT_EQ(table.asked(), 0);
}

TEST_F(Editions, ChangeWhatIsDeclaredAndKeepWhatWasPlayed) {
  table.start_with(2);
  table.act(0, {"take"_n});
  offer({{R"(coins="0")", R"(coins="5")"},
         {R"(name="box" x="0")", R"(name="box" x="70")"},
         {R"(size="1")", R"(size="2")"},
         {"</objects>", R"(<zone name="bag" each="seat"><die/></zone></objects>)"},
         {"</options>", R"(<option name="fast" default="1"/></options>)"}});
  answer("accept_rules");
  EXPECT_EQ(at("player[0]", "coins") + " " + at("zone:box", "x") + " " + at("zone:box/piece", "size"),
            "1 70 2");
  EXPECT_EQ(at("zone:bag[1]/die", "sides") + " " + at("options", "limit") + " " + at("options", "fast"),
            "6 99 1");
}

TEST_F(Editions, KeepAPlayedValueWhoseStartIsNoLongerDeclaredAndHideWhatAZoneNowHides) {
  const std::pair<std::string, std::string> with_a_die{
      "</objects>", R"(<zone name="cup" each="seat" facing="up"><die pips="3"/></zone></objects>)"};
  offer({with_a_die});
  answer("accept_rules");
  table.start_with(2);
  table.act(0, {"take"_n});
  offer({with_a_die, {R"( coins="0")", ""}, {R"( facing="up")", ""}});
  answer("accept_rules");
  EXPECT_EQ(at("player[0]", "coins"), "1");
  EXPECT_EQ(table.game().tree()[*table.game().tree().at("zone:cup[1]/die")].find("pips"_n)->audience,
            world::only(1));
}

TEST_F(Editions, NeverMistakeOnePieceForAnother) {
  const std::pair<std::string, std::string> pawns{"</objects>", R"(<board name="row" columns="3" rows="1">
    <piece name="pawn" seat="0" column="0" row="0"/><piece name="pawn" seat="1" column="1" row="0"/><gid70 column="1" row="0"/></board></objects>)"};
  const std::pair<std::string, std::string> swap{
      "(UPDATE+ WHO coins 1)", "(PUT [AT ROW 0 0] [AT ROW 2 0]) (PUT [AT ROW 1 0] [AT ROW 0 0])"};
  offer({pawns, swap});
  answer("accept_rules");
  table.start_with(2);
  table.act(0, {"take"_n});
  offer({pawns, swap, {R"(seat="0" column="0")", R"(seat="0" column="2")"}});
  answer("accept_rules");
  EXPECT_THAT(setting("blocked_by"), HasSubstr("the piece 'pawn'"));
  offer({pawns, swap, {R"(<gid70 column="1")", R"(<gid70 size="4" column="2")"}});
  answer("accept_rules");
  EXPECT_EQ(at("board/square/piece[0]", "seat") + at("board/square/piece[1]", "size"), "14");
}

TEST_F(Editions, ThatCannotFitSayWhyAndChangeNothing) {
  table.start_with(2);
  const world::Tree before = table.game().tree();
  for (const auto& [from, to, reason] : std::vector<std::array<std::string, 3>>{
           {R"(seats="2 4")", R"(seats="3 4")", "another number of players"},
           {R"(name="box")", R"(name="chest")", "take away the zone 'box', which is not empty"},
           {"</objects>", R"(<deck ranks="A" suits="S"/></objects>)", "The change to the deck"},
           {R"(verb="take")", R"(verb="take" if="FALSE")", "dead end"}}) {
    offer({{from, to}});
    answer("accept_rules");
    EXPECT_THAT(setting("blocked_by"), HasSubstr(reason));
    EXPECT_TRUE(table.game().tree() == before);
  }
  table.command(PracticeTable::owner, "decline_rules", {{"edition", setting("coming")}});
  EXPECT_EQ(setting("coming") + setting("blocked_by"), "");
}

TEST_F(Editions, ThatWereDeclinedAreNotOfferedAgainAndStaleOnesCannotBeAccepted) {
  offer({{"coins 1", "coins 2"}});
  answer("decline_rules");
  EXPECT_FALSE(table::rules_offer(table.state, games));
  offer({{"coins 1", "coins 3"}});
  list(counting);
  EXPECT_EQ(refusal_of([&] { answer("accept_rules"); }), "late");
  table.take(table::rules_offer(table.state, games).value());
  EXPECT_EQ(setting("offer"), "");
}

TEST_F(Editions, LayATableThatIsWaitingAfresh) {
  offer({{"</objects>", R"(<deck ranks="A" suits="S"/></objects>)"}});
  answer("accept_rules");
  EXPECT_EQ(at("deck", "ranks") + at("options", "limit"), "A99");
}

TEST_F(Editions, AMoveThatDrawsOnChanceOrASecretIsNotUndoneWithoutAVote) {
  offer({{"<flow name=\"turn\">", R"(<secret name="size" values="1 2"/><flow name="turn">)"},
         {"</prompt>\n    <prompt", R"x(<move verb="roll" do="(UPDATE WHO coins [RANDOM 1 6])"/>
           <move verb="guess" do="[IF [EQ (9 size) 1] (UPDATE WHO coins 1)]"/></prompt><prompt)x"}});
  answer("accept_rules");
  table.start_with(2);
  for (const auto& [verb, needs_a_vote] : {std::pair{"take", false}, {"roll", true}, {"guess", true}}) {
    PracticeTable copy = table;
    copy.act(0, {world::Name{verb}});
    copy.command(PracticeTable::person(0), "undo");
    EXPECT_EQ(copy.state.vote().has_value(), needs_a_vote) << verb;
  }
}

}  // namespace
}  // namespace feltwork::tests
