<?xml version="1.0" encoding="UTF-8"?>
<!-- Turn two cards. A pair is yours, and you go again; any other two are turned back. -->
<game id="pairs" name="Pairs" seats="2 4">
  <objects>
    <player each="seat" x="0" y="272" score="0"/>
    <board name="grid" columns="4" rows="4" x="0" y="0" width="300" height="400"/>
    <zone name="stock" facing="down" x="0" y="-250" angle="90"/>
    <deck ranks="J Q K A" suits="S H" packs="2"/>
  </objects>

  <LEFT list="[MAP SQUARE [WHERE S GRID [NOT [EMPTY S]]] [TOP SQUARE]]"/>

  <flow name="match" locals="ONE TWO">
    <action id="deal" do="(COLLECT) (SHUFFLE STOCK) (FOR SQUARE GRID (PUT [TOP STOCK] SQUARE))"/>
    <prompt id="first">
      <move verb="turn" CARD="LEFT" do="(SHOW CARD) (SET ONE CARD)"/>
    </prompt>
    <prompt id="second">
      <move verb="turn" CARD="[WITHOUT LEFT ONE]" do="(SHOW CARD) (SET TWO CARD)"/>
    </prompt>
    <pause id="look" timeout="1500"/>
    <predicate id="alike" if="[EQ (ONE card) (TWO card)]" yes="take"/>
    <action id="turn_back" do="(COVER [LIST ONE TWO]) (GIVE_TURN (NEXT TURN))" next="first"/>
    <action id="take" do="(PUT [LIST ONE TWO] STOCK) (UPDATE+ TURN score 1)"/>
    <predicate id="cleared" if="[EMPTY LEFT]" no="first"/>
    <action id="finish" do="(WIN [BEST PLAYER PLAYERS (PLAYER score)])"/>
  </flow>
</game>
