<?xml version="1.0" encoding="UTF-8"?>
<!-- The sheet is written from the list of deals, so that any of them can be changed. A deal is the first
     team's points, or all0 or all1 for the team that took every trick, or renounce0 or renounce1. -->
<rules>
  <OUTCOME string="
    (LET SWEEPER [FIRST [WHERE TEAM TEAMS [EQ (TEAM tricks) 10]]])
    [IF SWEEPER [CAT all (SWEEPER team)] ([FIRST TEAMS] points)]"/>

  <FIRST_TEAMS arg0="SIDE" arg1="POINTS" integer="[IF (SIDE team) [SUB 120 POINTS] POINTS]"/>

  <COUNTED arg0="SIDE" arg1="POINTS" action="
    (FOR TEAM TEAMS (UPDATE TEAM points [IF [EQ TEAM SIDE] POINTS [SUB 120 POINTS]]))"/>

  <GAMES_FOR arg0="POINTS" integer="
    [IF [AND (OPTIONS all_points) [EQ POINTS 120]] 4 [IF [GT POINTS 90] 2 [GT POINTS 60]]]"/>

  <!-- For the bots. Games beyond the target are worth nothing. -->
  <GAINS arg0="SIDE" arg1="POINTS" arg2="TRICKS" integer="
    [MIN [MUL [IF [EQ TRICKS 10] 4 (GAMES_FOR POINTS)] [MAX (GAME stake) 1]] [SUB (OPTIONS target) (SIDE score)]]"/>

  <DEAL_WORTH arg0="SIDE" arg1="POINTS" arg2="TRICKS" integer="
    [IF [GE POINTS 60] (GAINS SIDE POINTS TRICKS)
      [SUB 0 (GAINS [NTH TEAMS [SUB 2 (SIDE team)]] [SUB 120 POINTS] [SUB 10 TRICKS])]]"/>

  <AWARD arg0="WINNER" arg1="GAMES" arg2="WHY" arg3="POINTS" action="
    (LET WORTH [MUL GAMES (GAME stake)])
    (SCORE [MAP TEAM TEAMS [IF [EQ (TEAM team) WINNER] WORTH 0]] WHY team WINNER points POINTS other [SUB 120 POINTS])
    (UPDATE GAME stake [IF [AND (OPTIONS tie_doubles) [EQ GAMES 0]] 2 1])"/>

  <WRITE_DEAL arg0="RESULT" action="
    [IF [IN RESULT 'all0 all1'] (AWARD [EQ RESULT all1] 4 line.all 120)
      [IF [IN RESULT 'renounce0 renounce1'] (AWARD [EQ RESULT renounce0] (OPTIONS renounce) line.renounce 0) {
        (LET MOST [MAX RESULT [SUB 120 RESULT]])
        (AWARD [LT RESULT 60] (GAMES_FOR MOST) [IF [EQ RESULT 60] line.tie line.won] MOST)}]]"/>

  <WRITE_SHEET action="
    (ERASE)
    (UPDATE GAME stake 1)
    (FOR RESULT (GAME deals) (WRITE_DEAL RESULT))"/>

  <RECORD arg0="RESULT" action="
    (UPDATE GAME deals [LIST (GAME deals) RESULT])
    (WRITE_SHEET)
    (EVENT PUBLIC deal_scored points0 ([FIRST TEAMS] points) points1 ([LAST TEAMS] points)
                              score0 ([FIRST TEAMS] score) score1 ([LAST TEAMS] score))"/>

  <CHANGE arg0="LINE" arg1="RESULT" action="
    (UPDATE GAME deals [MAP PLACE [RANGE 1 [COUNT (GAME deals)]] [IF [EQ PLACE LINE] RESULT [NTH (GAME deals) PLACE]]])
    (WRITE_SHEET)"/>

  <IS_WON bool="[ANY TEAM TEAMS [GE (TEAM score) (OPTIONS target)]]"/>

  <!-- With no camera, one device is the score sheet. LINE is the one being written: a new one, or an old one. -->
  <flow name="keep_score" locals="LINE">
    <action id="new_line" do="(SET LINE [ADD [COUNT (GAME deals)] 1])"/>
    <prompt id="enter" who="[FIRST AT_THE_TABLE]" next="new_line">
      <move verb="end_match" if="[AND IS_WON [GT LINE [COUNT (GAME deals)]]]" next="end"/>
      <move verb="enter" SIDE="TEAMS" POINTS="[BETWEEN 60 120]" do="(WRITE LINE (FIRST_TEAMS SIDE POINTS))"/>
      <move verb="all_tricks" SIDE="TEAMS" do="(WRITE LINE [CAT all (SIDE team)])"/>
      <move verb="renounced" SIDE="TEAMS" do="(WRITE LINE [CAT renounce (SIDE team)])"/>
      <move verb="edit" NUMBER="[BETWEEN 1 [COUNT (GAME deals)]]" do="(SET LINE NUMBER)" next="enter"/>
      <move verb="strike" if="[LE LINE [COUNT (GAME deals)]]" do="(CHANGE LINE '')"/>
    </prompt>
  </flow>

  <WRITE arg0="LINE" arg1="RESULT" action="[IF [GT LINE [COUNT (GAME deals)]] (RECORD RESULT) (CHANGE LINE RESULT)]"/>
</rules>
