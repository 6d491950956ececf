<?xml version="1.0" encoding="UTF-8"?>
<!-- Walk your pawn about the board. Each thing that you step on runs its own code. -->
<game id="treasure-hunt" name="Treasure Hunt" seats="2 4">
  <objects>
    <player each="seat" x="0" y="272" score="0" stride="1"/>
    <board name="field" columns="7" rows="7" chequered="1" x="0" y="0" width="420" height="420">
      <piece name="pawn" seat="0" column="3" row="6"/>
      <piece name="pawn" seat="1" column="3" row="0"/>
      <piece name="pawn" seat="2" column="0" row="3"/>
      <piece name="pawn" seat="3" column="6" row="3"/>
      <gid101 name="Chest" art="chest.svg" column="3" row="3" found="(UPDATE+ TURN score 3)"/>
      <gid102 name="Boots" art="boots.svg" column="0" row="0" found="(UPDATE+ TURN stride 1)"/>
      <gid103 name="Boots" art="boots.svg" column="6" row="6" found="(UPDATE+ TURN stride 1)"/>
      <piece name="Coin" art="coin.svg" column="1" row="1" found="(UPDATE+ TURN score 1)"/>
      <piece name="Coin" art="coin.svg" column="5" row="1" found="(UPDATE+ TURN score 1)"/>
      <piece name="Coin" art="coin.svg" column="1" row="5" found="(UPDATE+ TURN score 1)"/>
      <piece name="Coin" art="coin.svg" column="5" row="5" found="(UPDATE+ TURN score 1)"/>
    </board>
  </objects>

  <TREASURES list="[WHERE THING [PIECES FIELD] (THING found)]"/>
  <PAWNS arg0="PLAYER" list="[WHERE THING [PIECES FIELD] [AND [EQ (THING name) 'pawn'] [EQ (THING seat) (PLAYER seat)]]]"/>
  <IS_FREE arg0="SQUARE" bool="[ALL THING SQUARE (THING found)]"/>

  <!-- The table calls this whenever a piece moves on a board. -->
  <MOVE arg0="PIECE" arg1="FROM" arg2="TO" action="
    (FOR THING [WITHOUT TO PIECE]
      (TEXT PUBLIC [CAT (TURN name) ' finds the ' (THING name)])
      (DO (THING found))
      (REMOVE THING))"/>

  <trigger id="all_found" if="[EMPTY TREASURES]" do="(WIN [BEST PLAYER PLAYERS (PLAYER score)])"/>

  <flow name="match">
    <prompt id="walk">
      <move verb="walk" PIECE="(PAWNS WHO)" SQUARE="FIELD"
            if="[AND [LE [DISTANCE PIECE SQUARE] (WHO stride)] (IS_FREE SQUARE)]"
            worth="[SUB 0 [FIRST [SORT STEPS [MAP THING TREASURES [DISTANCE THING SQUARE]] STEPS]]]"
            do="(PUT PIECE SQUARE)"/>
      <move verb="pass" if="STUCK"/>
    </prompt>
    <action id="pass_on" do="(GIVE_TURN (NEXT TURN))" next="walk"/>
  </flow>
</game>
