<?xml version="1.0" encoding="UTF-8"?>
<!-- Counter. The ids of these flows' nodes are stored in journals. -->
<game id="counter" name="Counter" seats="1 6" width="400" height="400">
  <objects>
    <player each="seat" x="0" y="190" score="0"/>
    <sheet width="0" height="0"/>
    <zone name="tray" arrange="row" x="0" y="138" width="260" height="64">
      <die copies="5"/>
    </zone>

    <!-- The pad shows the boxes of whoever is throwing. Each box has the code that scores it, and its `par` for the bot. -->
    <board name="pad" columns="2" rows="7" x="0" y="-30" width="260" height="245" art="pad.svg" upright="1" lettered="1">
      <square column="0" row="0" name="ones" par="2" points="(SUM_OF 1)"/>
      <square column="0" row="1" name="twos" par="4" points="(SUM_OF 2)"/>
      <square column="0" row="2" name="threes" par="7" points="(SUM_OF 3)"/>
      <square column="0" row="3" name="fours" par="9" points="(SUM_OF 4)"/>
      <square column="0" row="4" name="fives" par="11" points="(SUM_OF 5)"/>
      <square column="0" row="5" name="sixes" par="13" points="(SUM_OF 6)"/>
      <square column="0" row="6" name="total"/>
      <square column="1" row="0" name="three_alike" par="17" points="[IF [GE MOST_ALIKE 3] ALL_PIPS 0]"/>
      <square column="1" row="1" name="four_alike" par="11" points="[IF [GE MOST_ALIKE 4] ALL_PIPS 0]"/>
      <square column="1" row="2" name="full_house" par="12" points="[IF IS_FULL 25 0]"/>
      <square column="1" row="3" name="short_straight" par="19" points="[IF (RUN_OF 4) 30 0]"/>
      <square column="1" row="4" name="long_straight" par="16" points="[IF (RUN_OF 5) 40 0]"/>
      <square column="1" row="5" name="five_alike" par="7" points="[IF [EQ MOST_ALIKE 5] 50 0]"/>
      <square column="1" row="6" name="chance" par="22" points="(ALL_PIPS)"/>
    </board>
  </objects>

  <include file="bot.xml"/>
  <include file="odds.xml"/>

  <THROWN list="[MAP DIE TRAY (DIE pips)]"/>
  <ALL_PIPS integer="[SUM DIE TRAY (DIE pips)]"/>
  <SHOWING arg0="PIPS" integer="[SUM DIE TRAY [EQ (DIE pips) PIPS]]"/>
  <SUM_OF arg0="PIPS" integer="[MUL PIPS (SHOWING PIPS)]"/>
  <MOST_ALIKE integer="(SHOWING [FIRST [BEST PIPS THROWN (SHOWING PIPS)]])"/>
  <IS_FULL bool="[AND [EQ [COUNT [DISTINCT THROWN]] 2] [EQ MOST_ALIKE 3]]"/>

  <!-- The numbers of a run of this length among the dice, if there is one. -->
  <RUN_OF arg0="SIZE" list="
    (LET SEEN THROWN)
    (LET LOW [LAST [WHERE PIPS [RANGE 1 [SUB 7 SIZE]] [EMPTY [WITHOUT [RANGE PIPS [ADD PIPS SIZE -1]] SEEN]]]])
    [IF LOW [RANGE LOW [ADD LOW SIZE -1]] [LIST]]"/>

  <BOXES list="[WITHOUT [SORT BOX PAD (BOX column)] [LIST TOTAL]]"/>
  <OPEN_BOXES arg0="PLAYER" list="[WITHOUT BOXES (PLAYER filled)]"/>
  <ENTRY arg0="PLAYER" arg1="BOX" integer="(PLAYER (BOX name))"/>

  <PENCIL_IN action="(FOR BOX (OPEN_BOXES TURN) (UPDATE BOX pencil [DO (BOX points)]))"/>

  <SHOW_PAD action="
    (FOR BOX BOXES
      (UPDATE BOX pencil '')
      [IF [IN BOX (TURN filled)] (UPDATE BOX figure (ENTRY TURN BOX)) (UPDATE BOX figure '')])
    (UPDATE TOTAL figure (TURN score))"/>

  <!-- Everyone's boxes, side by side. `blank` has a bit for each seat whose box is still open. -->
  <WRITE_SHEET action="
    (ERASE)
    (FOR BOX BOXES
      (LET STILL_OPEN [SUM PLAYER SEATS [IF [IN BOX (PLAYER filled)] 0 [NTH '1 2 4 8 16 32' [ADD (PLAYER seat) 1]]]])
      (SCORE [MAP PLAYER SEATS (ENTRY PLAYER BOX)] [CAT value.name. (BOX name)] blank STILL_OPEN))"/>

  <flow name="match">
    <action id="rule_sheet" do="(WRITE_SHEET)"/>
    <subflow id="turn" flow="turn"/>
    <action id="pass_on" do="(GIVE_TURN (NEXT TURN))"/>
    <predicate id="boxes_left" if="(OPEN_BOXES TURN)" yes="turn"/>
    <action id="finish" do="(NOTICE) (WIN [BEST PLAYER PLAYERS (PLAYER score)])"/>
  </flow>

  <flow name="turn" locals="LEFT">
    <action id="take_dice" do="
      (SET LEFT 3)
      (FOR DIE TRAY (UPDATE DIE held 0))
      (SHOW_PAD)
      (NOTICE label.pad seat TURN round [ADD [COUNT (TURN filled)] 1] rounds [COUNT BOXES])"/>
    <prompt id="throw" evaluation="(LEAD WHO)">
      <move verb="roll" roll="TRAY" tap="TRAY"/>
    </prompt>
    <action id="count" do="(SET LEFT [SUB LEFT 1]) (PENCIL_IN)"/>
    <predicate id="may_throw" if="LEFT" no="enter"/>

    <prompt id="choose" default="enter">
      <move verb="hold" DIE="TRAY" if="[NOT (DIE held)]" worth="[IF (IS_WANTED DIE) 100 -100]"
            policy="[IF (IS_PLANNED DIE LEFT) 100 -100]" do="(UPDATE DIE held 1)" next="choose"/>
      <move verb="release" DIE="TRAY" if="(DIE held)" worth="[IF (IS_WANTED DIE) -100 100]"
            policy="[IF (IS_PLANNED DIE LEFT) -100 100]" do="(UPDATE DIE held 0)" next="choose"/>
      <move verb="roll_again" if="[ANY DIE TRAY [NOT (DIE held)]]" roll="TRAY" worth="50" next="count"/>
      <move verb="enter" SQUARE="(OPEN_BOXES WHO)" POINTS="[LIST (SQUARE pencil)]"
            worth="[IF (IS_MADE SQUARE) [ADD 100 POINTS] (GAIN SQUARE)]"
            policy="[ADD (GAIN SQUARE) [IF [EQ [COUNT (PLAN LEFT)] 5] 200 0]]" do="(WRITE_DOWN SQUARE POINTS)" next="look"/>
    </prompt>

    <prompt id="enter">
      <move verb="enter" SQUARE="(OPEN_BOXES WHO)" POINTS="[LIST (SQUARE pencil)]"
            worth="(GAIN SQUARE)" do="(WRITE_DOWN SQUARE POINTS)"/>
    </prompt>
    <pause id="look" timeout="1200"/>
  </flow>

  <WRITE_DOWN arg0="BOX" arg1="POINTS" action="
    (UPDATE TURN (BOX name) POINTS)
    (UPDATE TURN filled [LIST (TURN filled) BOX])
    (WRITE_SHEET)
    (SHOW_PAD)
    (TEXT PUBLIC [IF POINTS event.entered event.struck] seat TURN box BOX points POINTS)"/>
</game>
