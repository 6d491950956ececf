<?xml version="1.0" encoding="UTF-8"?>
<!-- One of each thing that a device can answer. The turn stays until its player passes. -->
<game id="workshop" name="Workshop" seats="2 3">
  <secret name="code" values="77"/>
  <objects>
    <player each="seat" x="0" y="272" code="77"/>
    <zone name="hand" each="seat" arrange="fan" x="0" y="230"/>
    <zone name="stock" facing="down" x="-250" y="0"/>
    <zone name="pile" facing="up" x="250" y="0"/>
    <zone name="tray" x="0" y="-230"><die copies="2"/></zone>
    <deck ranks="A" suits="S H"/>
    <gesture name="zed" path="0 0 100 0 0 100 100 100"/>
    <gesture name="box" path="0 0 0 100 100 100 100 0 0 0"/>
    <board name="field" columns="3" rows="3" x="0" y="0" width="300" height="300">
      <piece name="pawn" seat="0" marker="520" column="0" row="2"/>
      <piece name="pawn" seat="1" marker="521" column="2" row="0"/>
    </board>
  </objects>

  <flow name="match">
    <action id="deal" do="(COLLECT) (DEAL 1)"/>
    <prompt id="work" next="work">
      <move verb="roll" roll="TRAY" do="(UPDATE+ GAME rolls 1)"/>
      <move verb="hold" DIE="TRAY" do="(UPDATE DIE held [NOT (DIE held)])"/>
      <move verb="play" CARD="(WHO hand)" do="(PLAY CARD PILE)"/>
      <move verb="bid" SUM="[BETWEEN 10 110 10]" do="(UPDATE GAME sum SUM) (UPDATE WHO lamp SUM)"/>
      <move verb="cast" SPELL="'1 2'" POWER="[GESTURES [IF [EQ SPELL 1] zed 'zed box'] 60000]"
            do="(UPDATE GAME spell SPELL) (UPDATE GAME power POWER)"/>
      <move verb="hit" if="(GAME sum)" AT="'left right'" FORCE="SWING" do="(UPDATE GAME at AT) (UPDATE GAME force FORCE)"/>
      <move verb="walk" PIECE="[WHERE P [PIECES FIELD] [EQ (P seat) (WHO seat)]]" SQUARE="[BESIDE PIECE]" worth="1"
            do="(REMOVE SQUARE) (PUT PIECE SQUARE)" next="pass_on"/>
      <move verb="pass" next="pass_on"/>
    </prompt>
    <action id="pass_on" do="(GIVE_TURN (NEXT TURN))"/>
    <predicate id="is_over" if="[LT [COUNT [PIECES FIELD]] 2]" no="work"/>
  </flow>
</game>
