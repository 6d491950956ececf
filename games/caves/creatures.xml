<?xml version="1.0" encoding="UTF-8"?>
<!-- The creatures, and whose they are. One with an `aura` is a commander; one that is `swung` fights with a sword. -->
<rules>
  <objects>
    <counter name="health"/>
    <counter name="armour"/>
    <counter name="speed"/>
    <counter name="bonus"/>
    <counter name="damage"/>
    <counter name="range"/>
    <counter name="level"/>
    <counter name="mana"/>
    <counter name="warded" art="warded.svg"/>
    <counter name="snared"/>
    <counter name="weapon"/>
    <counter name="garb"/>
    <counter name="charm"/>
    <counter name="role" art="wyrm.svg"/>

    <zone name="reserve" boxed="1">
      <!-- The Lantern Company -->
      <gid101 name="captain" seat="0" marker="520" art="captain.svg" level="3"
              health_max="15" armour="15" speed="4" bonus="5" damage="4" range="1" aura="bonus" swung="1"/>
      <gid102 name="lamplighter" seat="0" marker="521" art="lamplighter.svg" level="2"
              health_max="9" armour="12" speed="4" bonus="2" damage="2" range="1" mana="3" spells="gid201 gid202"/>
      <gid103 name="pikeman" seat="0" marker="522" art="pikeman.svg" level="1"
              health_max="10" armour="14" speed="4" bonus="4" damage="4" range="1"/>
      <gid104 name="pikeman" seat="0" marker="523" art="pikeman.svg" level="1"
              health_max="10" armour="14" speed="4" bonus="4" damage="4" range="1"/>

      <!-- The Deepdelvers -->
      <gid111 name="thane" seat="1" marker="524" art="thane.svg" level="3"
              health_max="18" armour="15" speed="3" bonus="5" damage="5" range="1" aura="armour"/>
      <gid112 name="runesmith" seat="1" marker="525" art="runesmith.svg" level="2"
              health_max="10" armour="13" speed="3" bonus="3" damage="3" range="1" mana="3" spells="gid203 gid201"/>
      <gid113 name="arbalist" seat="1" marker="526" art="arbalist.svg" level="1"
              health_max="10" armour="12" speed="3" bonus="4" damage="3" range="4"/>
      <gid114 name="arbalist" seat="1" marker="527" art="arbalist.svg" level="1"
              health_max="10" armour="12" speed="3" bonus="4" damage="3" range="4"/>

      <!-- The Toadstool Court -->
      <gid121 name="queen" seat="2" marker="528" art="queen.svg" level="3"
              health_max="15" armour="14" speed="4" bonus="5" damage="4" range="1" aura="speed"/>
      <gid122 name="seer" seat="2" marker="529" art="seer.svg" level="2"
              health_max="9" armour="12" speed="4" bonus="2" damage="2" range="1" mana="3" spells="gid204 gid202"/>
      <gid123 name="newt" seat="2" marker="530" art="newt.svg" level="1"
              health_max="12" armour="14" speed="4" bonus="5" damage="4" range="1"/>
      <gid124 name="newt" seat="2" marker="531" art="newt.svg" level="1"
              health_max="12" armour="14" speed="4" bonus="5" damage="4" range="1"/>

      <!-- The Barrow Host -->
      <gid131 name="king" seat="3" marker="532" art="king.svg" level="3"
              health_max="15" armour="15" speed="4" bonus="5" damage="4" range="1" aura="damage" swung="1"/>
      <gid132 name="wraith" seat="3" marker="533" art="wraith.svg" level="2"
              health_max="9" armour="13" speed="4" bonus="2" damage="2" range="1" mana="3" spells="gid205 gid206"/>
      <gid133 name="bonebow" seat="3" marker="534" art="bonebow.svg" level="1"
              health_max="8" armour="12" speed="4" bonus="3" damage="3" range="5"/>
      <gid134 name="bonebow" seat="3" marker="535" art="bonebow.svg" level="1"
              health_max="8" armour="12" speed="4" bonus="3" damage="3" range="5"/>

      <!-- The keeper's horde. Each comes out against so many `rivals` or more, and goes to the keeper's seat. -->
      <gid151 name="wyrm" seat="1" marker="536" art="wyrm.svg" colour="#c9b8f5" level="5"
              health_max="10" armour="16" speed="3" bonus="6" damage="5" range="1" aura="bonus" nerve="20"
              mana="1" spells="gid206" rivals="1"/>
      <gid152 name="spider" seat="1" marker="537" art="spider.svg" colour="#c9b8f5" level="1"
              health_max="8" armour="13" speed="5" bonus="4" damage="3" range="1" rivals="1"/>
      <gid153 name="spider" seat="1" marker="538" art="spider.svg" colour="#c9b8f5" level="1"
              health_max="8" armour="13" speed="5" bonus="4" damage="3" range="1" rivals="1"/>
      <gid154 name="troll" seat="1" marker="539" art="troll.svg" colour="#c9b8f5" level="3"
              health_max="20" armour="14" speed="3" bonus="6" damage="6" range="1" rivals="2"/>
      <gid155 name="spider" seat="1" marker="540" art="spider.svg" colour="#c9b8f5" level="1"
              health_max="8" armour="13" speed="5" bonus="4" damage="3" range="1" rivals="2"/>
      <gid156 name="spider" seat="1" marker="541" art="spider.svg" colour="#c9b8f5" level="1"
              health_max="8" armour="13" speed="5" bonus="4" damage="3" range="1" rivals="2"/>
      <gid157 name="troll" seat="1" marker="542" art="troll.svg" colour="#c9b8f5" level="3"
              health_max="20" armour="14" speed="3" bonus="6" damage="6" range="1" rivals="3"/>
      <gid158 name="spider" seat="1" marker="543" art="spider.svg" colour="#c9b8f5" level="1"
              health_max="8" armour="13" speed="5" bonus="4" damage="3" range="1" rivals="3"/>
    </zone>
  </objects>

  <!-- With that house rule, the last seat. -->
  <KEEPER object="[IF (OPTIONS keeper) [LAST SEATS] '']"/>
  <ADVENTURERS list="[WITHOUT SEATS [LIST KEEPER]]"/>

  <AFOOT list="(GAME afoot)"/>
  <IS_AFOOT arg0="CREATURE" bool="[EQ (CREATURE parent parent) CAVE]"/>
  <OWNER arg0="CREATURE" object="[SEAT (CREATURE seat)]"/>
  <BAND arg0="PLAYER" list="[WHERE CREATURE AFOOT [EQ (CREATURE seat) (PLAYER seat)]]"/>
  <READY arg0="PLAYER" list="[WHERE CREATURE (BAND PLAYER) [NOT (CREATURE dimmed)]]"/>
  <ARE_FOES arg0="ONE" arg1="OTHER" bool="[NE (ONE side) (OTHER side)]"/>
  <FOES arg0="CREATURE" list="[WHERE OTHER AFOOT [NE (OTHER side) (CREATURE side)]]"/>
  <UNDER arg0="CREATURES" list="[MAP CREATURE CREATURES (CREATURE parent)]"/>

  <!-- Whether its own commander is within six squares. -->
  <IS_LED arg0="CREATURE" bool="
    (LET CHIEF (CREATURE commander))
    [AND (IS_AFOOT CHIEF) [LE [DISTANCE CHIEF CREATURE] 6]]"/>

  <!-- What the commander adds to one of a follower's numbers. -->
  <COMMAND arg0="CREATURE" arg1="NUMBER" integer="
    [IF [AND [EQ (CREATURE commander aura) NUMBER] [NOT (CREATURE aura)] (IS_LED CREATURE)] 1 0]"/>

  <MUSTER action="
    (FOR PLAYER ADVENTURERS
      (LET TROOPS [WHERE CREATURE RESERVE [AND [EQ (CREATURE seat) (PLAYER seat)] [NOT (CREATURE rivals)]]])
      (DEPLOY PLAYER TROOPS (CAMP PLAYER) [IF KEEPER adventurers (PLAYER seat)]))
    [IF KEEPER {
      (LET RIVALS [COUNT ADVENTURERS])
      (UPDATE WYRM health_max [ADD (WYRM health_max) [MUL 22 RIVALS]])
      (UPDATE+ WYRM mana RIVALS)
      (UPDATE KEEPER role 'keeper')
      (DEPLOY KEEPER [WHERE CREATURE RESERVE [IN (CREATURE rivals) [RANGE 1 RIVALS]]] [AT CAVE 4 4] horde)}]"/>

  <!-- The first of the troops is their commander. -->
  <DEPLOY arg0="PLAYER" arg1="TROOPS" arg2="CENTRE" arg3="SIDE" action="
    (LET GROUND [SORT SQUARE FREE_GROUND [DISTANCE SQUARE CENTRE]])
    (UPDATE GAME afoot [LIST AFOOT TROOPS])
    (FOR CREATURE TROOPS
      (UPDATE CREATURE seat (PLAYER seat))
      (UPDATE CREATURE side SIDE)
      (UPDATE CREATURE commander [FIRST TROOPS])
      (UPDATE CREATURE health (CREATURE health_max))
      (PUT CREATURE [NTH GROUND [POSITION CREATURE TROOPS]]))"/>
</rules>
